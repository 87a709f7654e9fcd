// MLIR 15's operations are declared by how they differ from those of 22.
import { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { PropertySpecs } from '../../ir/definition/op-spec.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';

type Spec = OpDefinition['spec'];

/** The properties stay behind, unless `changes` names them again. */
export function revise(today: OpDefinition, changes: Partial<Spec> = {}): OpDefinition {
  // What was promised of today's hooks says nothing of others.
  const hasNewHooks = changes.verify || changes.syntax || changes.directives || changes.needsGenericForm;
  const cachedBySignature = hasNewHooks ? undefined : today.spec.cachedBySignature;
  return new OpDefinition({ ...today.spec, properties: {}, cachedBySignature, ...changes });
}

/** Those of today's properties that the operation had then. */
export function propertiesOf(today: OpDefinition, ...names: string[]): PropertySpecs {
  return Object.fromEntries(names.map((name) => [name, today.properties.get(name)!]));
}

/** To spread into a declaration that has little else in common with today's. */
export function identityOf({
  spec: { name, summary, traits },
}: OpDefinition): Pick<Spec, 'name' | 'summary' | 'traits'> {
  return { name, summary, traits };
}

/** `custom<Gap>()` prints the stray space that MLIR 15 has before some dictionaries. */
export const GAP: Readonly<Record<string, Syntax>> = { Gap: { parse() {}, print: () => '' } };
