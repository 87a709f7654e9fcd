// The words in which passes say why they change something.
import type { Attribute } from '../ir/attributes/attributes.ts';
import { symbolText } from '../ir/text/names.ts';
import { attributeText } from '../ir/text/style.ts';
import { bitWidth } from '../ir/types/queries.ts';
import type { Value } from '../ir/value.ts';
import { floatToNumber } from '../support/float/convert.ts';

export function always(constant: Attribute): string {
  return `always ${constantText(constant)}`;
}

export function sameAs({ name, definingOp }: Value): string {
  if (name !== undefined) return `same as %${name}`;
  return definingOp ? `same as an earlier ${definingOp.name.replace(/^\w+\./, '')}` : 'same as an earlier value';
}

export function constantText(constant: Attribute): string {
  switch (constant.kind) {
    case 'integer':
      return bitWidth(constant.type) === 1 ? String(constant.value !== 0n) : String(constant.value);
    case 'float': {
      const number = floatToNumber(constant.type.format, constant.bits);
      return Object.is(number, -0) ? '-0' : String(number);
    }
    case 'symbol':
      return symbolText(constant.path[0]);
    case 'dialect':
      return constant.definition.name.replace(/^\w+\./, '');
    default: {
      const text = attributeText(constant);
      return text.length <= 40 ? text : 'the same constant';
    }
  }
}
