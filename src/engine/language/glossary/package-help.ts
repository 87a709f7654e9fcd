// Looks words up in the help that an Environment's packages give.
import { WRITTEN_IN_PLACE, type Help, type LlvmCounterpart } from '../../dialects/help.ts';
import type { Environment } from '../../driver/environment.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { glossary } from '../../support/glossary.ts';

/** The help of the packages that define the dialect or add to it. */
function helpOn(dialect: string | undefined, { packages }: Environment): Help[] {
  return packages.flatMap(({ dialects, help }) => (help && dialects.some(({ name }) => name === dialect) ? help : []));
}

/**
 * `owner` is the operation in which the word stands, and its dialect is asked first. The word may be another dialect's,
 * as a discardable attribute is, unless the operation declares it.
 */
export function describeWord(
  kind: 'properties' | 'keywords',
  word: string,
  owner: OpDefinition | undefined,
  environment: Environment,
): string | undefined {
  const others = owner?.properties.has(word) ? [] : environment.packages.flatMap(({ help }) => help ?? []);
  return [...helpOn(owner?.dialect, environment), ...helpOn('builtin', environment), ...others]
    .map((help) => glossary(help[kind] ?? {}).get(word))
    .find(Boolean);
}

/** With `op`, a valid instance, it names the pass for that one: a matmul on tensors goes another way than on buffers. */
export function llvmCounterpartOf(definition: OpDefinition, environment: Environment, op?: Operation): LlvmCounterpart {
  const { name, dialect, spec, traits } = definition;
  const mnemonic = name.slice(dialect.length + 1);
  const stated = helpOn(dialect, environment).find(({ inLlvm = {} }) => Object.hasOwn(inLlvm, mnemonic));
  if (stated) return stated.inLlvm![mnemonic];
  if (spec.intrinsic) return `@${spec.intrinsic.name}`;
  if (traits.constant) return WRITTEN_IN_PLACE;
  const order = environment.catalog.loweringOrder;
  const pass = op ? order.passFor(op) : order.passForDialect(dialect);
  return { prose: pass === undefined ? 'no instruction' : `no single instruction. \`--${pass}\` takes it a step down` };
}
