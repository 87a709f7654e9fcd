// Calls of intrinsics. Some have an operation of their own, whose declaration says where each argument goes.
import { CallIntrinsic } from '../dialects/llvm/intrinsics/call-intrinsic.ts';
import type { IntrinsicArgument } from '../dialects/llvm/intrinsics/define-intrinsic.ts';
import { keep } from '../dialects/llvm/kept.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { Operation } from '../ir/operation.ts';
import { integerAttr } from '../ir/attributes/builtin-attributes.ts';
import { I32 } from '../ir/types/builtin-types.ts';
import { findIntrinsic } from '../llvm-ir/intrinsics/lookup.ts';
import { integerAttribute, parameterAttributes } from '../llvm-ir/model/attributes.ts';
import { argumentCount, calleeOf, type CallInstruction } from '../llvm-ir/model/instructions.ts';
import { stringIn, type Metadata } from '../llvm-ir/model/metadata.ts';
import type { LlvmFunction, LlvmModule } from '../llvm-ir/model/module.ts';
import { isConstant, type Value as LlvmValue } from '../llvm-ir/model/values.ts';
import { bundlesOf, resultTypesOf, settleCallAttributes } from './calls.ts';
import { importCallingConvention } from './attributes/function-attributes.ts';
import { constantAttribute } from './constant-attributes.ts';
import type { ModuleImporter } from './module-importer.ts';
import type { RegionImporter } from './region-importer.ts';

export function isIntrinsic(callee: LlvmValue): callee is LlvmFunction {
  return callee.kind === 'function' && callee.name.startsWith('llvm.');
}

/** Knows the operation for each of a module's intrinsics. */
export class Intrinsics {
  private readonly operations = new Map<LlvmValue, OpDefinition>();
  private readonly invoked = new Set<LlvmValue>();

  constructor({ registry }: Context, { functions }: LlvmModule) {
    const byName = new Map(
      [...registry.operations.values()].map((definition) => [definition.spec.intrinsic?.name, definition]),
    );
    for (const declared of functions) {
      const intrinsic = findIntrinsic(declared.name, declared.type.pointee ? 15 : 22);
      const definition = intrinsic && byName.get(intrinsic.name);
      if (definition && definition.spec.intrinsic!.isImported !== false) this.operations.set(declared, definition);
      for (const { instructions } of declared.blocks) {
        const terminator = instructions[instructions.length - 1];
        if (terminator.opcode === 'invoke') this.invoked.add(calleeOf(terminator));
      }
    }
  }

  operationFor(callee: LlvmFunction): OpDefinition | undefined {
    return this.operations.get(callee);
  }

  /** An intrinsic with an operation goes undeclared, unless an `llvm.invoke` has to name it. */
  needsDeclaration(declared: LlvmFunction): boolean {
    return !this.operations.has(declared) || this.invoked.has(declared);
  }
}

export function importIntrinsicCall(region: RegionImporter, call: CallInstruction, callee: LlvmFunction): Operation {
  const { module } = region;
  const definition = module.intrinsics.operationFor(callee);
  const op = (definition && asOwnOperation(region, call, definition)) ?? asCallByName(region, call, callee);
  const { tail, callingConvention, attributes } = call.details;
  importCallingConvention(op, callingConvention);
  settleCallAttributes(module, op, attributes.function);
  if (tail === 'musttail') keep(op, 'musttail');
  else if (tail) module.dropped.add(`'${tail}' on an intrinsic`, call.span);
  return op;
}

/** Nothing where the call has something that the operation cannot hold. */
function asOwnOperation(
  region: RegionImporter,
  call: CallInstruction,
  definition: OpDefinition,
): Operation | undefined {
  const { builder, module } = region;
  const places = definition.spec.intrinsic!.arguments;
  const alignedArgument = definition.owns('alignment') ? definition.spec.intrinsic!.alignedArgument : undefined;
  const { attributes, bundles } = call.details;
  if (places.length !== argumentCount(call) || (bundles.length > 0 && !definition.owns('op_bundle_tags')))
    return undefined;

  const properties = new Map<string, Attribute>();
  const positions: number[] = [];
  for (const [position, place] of places.entries()) {
    const argument = call.operands[position];
    if (place.kind === 'operand') {
      if (!definition.slots.get(place.name)!.constraint.accepts(module.type(argument.type))) return undefined;
      positions.push(position);
      continue;
    }
    const value = propertyValue(module, definition, place, argument);
    if (!value) return undefined;
    properties.set(place.name, value);
  }
  if (alignedArgument !== undefined) {
    const alignment = integerAttribute(parameterAttributes(attributes, alignedArgument), 'align');
    properties.set('alignment', integerAttr(module.context, I32, alignment ?? 1));
  }

  const parts: Record<string, unknown> = { attributes: properties };
  for (const position of positions) parts[places[position].name] = region.operand(call, position);
  // Upstream hoists the constant arguments of these too, and leaves them unused.
  if (definition.name.startsWith('llvm.intr.matrix.')) region.operands(call, positions.length, places.length);
  if (definition.owns('op_bundle_tags')) {
    const imported = bundlesOf(region, call);
    parts.bundles = imported.bundles;
    parts.op_bundle_tags = imported.op_bundle_tags ?? [];
  }
  // `coro.end` has a result in MLIR even where the call has none.
  const op = builder.create(definition, parts, definition.resultSlots.length > 0 ? [module.type(call.type)] : []);
  if (definition.owns('arg_attrs')) module.valueAttributes.attachToCall(op, attributes, positions);
  else {
    const isPlaced = ({ name }: { name: string }, position?: number): boolean =>
      name === 'align' && position !== undefined && position === alignedArgument;
    module.valueAttributes.settleRest(op, attributes, isPlaced);
  }
  return op;
}

function propertyValue(
  { context, aliasing }: ModuleImporter,
  definition: OpDefinition,
  place: Exclude<IntrinsicArgument, { kind: 'operand' }>,
  argument: LlvmValue,
): Attribute | undefined {
  const property = definition.properties.get(place.name)!;
  const metadata = argument.kind === 'metadata' ? argument.metadata : undefined;
  switch (place.kind) {
    case 'immediate': {
      const value = isConstant(argument) ? constantAttribute(context, argument) : undefined;
      return value && property.accepts(value) ? value : undefined;
    }
    case 'keyword':
      return property.write(context, stringIn(metadata)?.slice(place.prefix.length));
    case 'scope-list': {
      const scopes = aliasing.scopes(metadata);
      return scopes?.length === 1 ? scopes[0] : undefined;
    }
  }
}

function asCallByName(region: RegionImporter, call: CallInstruction, callee: LlvmFunction): Operation {
  const { builder, module } = region;
  const metadata = new Map<number, Metadata>();
  const positions: number[] = [];
  for (let position = 0; position < argumentCount(call); position++) {
    const argument = call.operands[position];
    if (argument.kind === 'metadata') metadata.set(position, argument.metadata);
    else positions.push(position);
  }
  const inputs = positions.map((position) => region.operand(call, position));
  const op = builder.create(
    CallIntrinsic,
    { intrin: callee.name, inputs, ...bundlesOf(region, call) },
    resultTypesOf(module, call),
  );
  module.valueAttributes.attachToCall(op, call.details.attributes, positions);
  module.keeper.metadataArguments(op, metadata);
  return op;
}
