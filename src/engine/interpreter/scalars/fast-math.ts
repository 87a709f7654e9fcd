// Makes poison of a NaN or an infinity that an operation's fast-math flags rule out.
import type { Type } from '../../ir/types/types.ts';
import { classify } from '../../support/float/classify.ts';
import { bitsOf, type Scalar } from '../values/datum.ts';
import type { ScalarFunction, Site } from './scalar-op.ts';

function breach({ fastMath }: Site, type: Type, value: Scalar): string | undefined {
  if (type.kind !== 'float' || Number.isFinite(value)) return undefined;
  const kind = typeof value === 'number' ? 'infinity' : classify(type.format, value);
  if (kind === 'nan' && fastMath.nnan) return "a NaN, which 'nnan' rules out";
  return kind === 'infinity' && fastMath.ninf ? "infinite, which 'ninf' rules out" : undefined;
}

export function withFastMath(compute: ScalarFunction, site: Site): ScalarFunction {
  if (!site.fastMath.nnan && !site.fastMath.ninf) return compute;
  return (...operands) => {
    const result = compute(...operands);
    const bits = bitsOf(result);
    for (const [index, operand] of operands.entries()) {
      const fault = breach(site, site.operandTypes[index] ?? site.type, operand);
      if (fault) return site.poison(bits, `an operand is ${fault}`);
    }
    const fault = breach(site, site.resultType, bits);
    return fault ? site.poison(bits, `the result is ${fault}`) : result;
  };
}
