import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { defineAttribute } from '../../syntax/declare/define-attribute.ts';

export const WITH_NAMED_SEQUENCE = 'transform.with_named_sequence';
export const TARGET_TAG = 'transform.target_tag';
export const SILENCE_TRACKING_FAILURES = 'transform.silence_tracking_failures';
const MARKS = [WITH_NAMED_SEQUENCE, SILENCE_TRACKING_FAILURES, 'transform.consumed', 'transform.readonly'];

export const ParamOperand = defineAttribute<number>({
  name: 'transform.param_operand',
  summary: 'Among the options of a pass, stands for the parameter at this position.',
  body: {
    parse: (parser) =>
      parser.inside('<>', () => {
        parser.expect('index');
        parser.expect('=');
        const index = parser.attribute();
        if (index.kind !== 'integer') throw parser.failure('expected an integer');
        return Number(index.value);
      }),
    print: (index) => `<index = ${index} : i64>`,
  },
});

export function verifyTransformAttribute(op: Operation, name: string, value: Attribute): string | undefined {
  if (name === TARGET_TAG) return value.kind === 'string' ? undefined : `"${name}" attribute must be a string`;
  if (!MARKS.includes(name)) return `unknown attribute: "${name}"`;
  if (name !== WITH_NAMED_SEQUENCE || op.has('symbolTable') || op.has('unregistered')) return undefined;
  return `"${name}" attribute can only be attached to operations with symbol tables`;
}
