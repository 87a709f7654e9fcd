import type { Attribute, AttributeClass } from './attributes/attributes.ts';
import type { Builder } from './builder.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { Problem } from './definition/op-spec.ts';
import type { Model } from './interfaces/op-interface.ts';
import type { Operation } from './operation.ts';
import type { Rulebook } from './types/rules.ts';
import type { Type, TypeClass } from './types/types.ts';
import type { Value } from './value.ts';

/** The syntax adds its hooks to this by declaration merging. */
export interface Dialect {
  readonly name: string;
  readonly operations: readonly OpDefinition[];
  readonly attributes?: readonly AttributeClass[];
  readonly types?: readonly TypeClass[];
  /** How its operations implement interfaces, folding among them. */
  readonly models?: readonly Model[];
  /** No stock pass takes it towards LLVM, so a module that still has it is not at fault for having no LLVM IR. */
  readonly lacksLowering?: boolean;
  /** Makes the operation that stands for a folded constant. */
  materializeConstant?(builder: Builder, constant: Attribute, type: Type): Value | undefined;
  /** Checks a discardable attribute that is named after this dialect, on whichever operation. */
  verifyAttribute?(op: Operation, name: string, value: Attribute): Problem | undefined;
}

/** What a version does in its own way, outside of any dialect. The syntax adds its hooks by declaration merging. */
export interface RegistryHooks {}

/** What one version of MLIR knows. */
export class Registry {
  readonly rulebook: Rulebook;
  readonly hooks: RegistryHooks;
  readonly dialects = new Map<string, Dialect>();
  readonly operations = new Map<string, OpDefinition>();
  readonly attributes = new Map<string, AttributeClass>();
  readonly types = new Map<string, TypeClass>();
  private readonly models = new Map<object, Map<OpDefinition, Model>>();

  /** A dialect may come more than once: the later entry adds to the earlier, and overrides what it names again. */
  constructor(rulebook: Rulebook, dialects: readonly Dialect[], hooks: RegistryHooks = {}) {
    this.hooks = hooks;
    this.rulebook = rulebook;
    for (const dialect of dialects) {
      const earlier = this.dialects.get(dialect.name);
      const operations = [...(earlier?.operations ?? []), ...dialect.operations];
      this.dialects.set(dialect.name, { ...earlier, ...dialect, operations });
      for (const operation of dialect.operations) this.operations.set(operation.name, operation);
      for (const attribute of dialect.attributes ?? []) this.attributes.set(attribute.name, attribute);
      for (const type of dialect.types ?? []) this.types.set(type.name, type);
      for (const model of dialect.models ?? []) this.attach(model);
    }
  }

  modelOf(opInterface: object, definition: OpDefinition): Model | undefined {
    return this.models.get(opInterface)?.get(definition);
  }

  private attach(model: Model): void {
    const { opInterface, definition } = model;
    this.models.set(
      opInterface,
      (this.models.get(opInterface) ?? new Map<OpDefinition, Model>()).set(definition, model),
    );
  }
}
