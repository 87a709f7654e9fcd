import { defineOp } from '../../../ir/definition/op-definition.ts';
import { storedDefault } from '../../../ir/definition/property.ts';
import { booleanProperty, i64Property, stringProperty } from '../../../syntax/declare/properties.ts';
import { handleTo, OpHandle } from '../types.ts';

const FORMAT = `$target attr-dict ':' functional-type(operands, results)`;

export const Unroll = defineOp({
  name: 'transform.loop.unroll',
  summary:
    'Has each scf.for or affine.for do this many iterations in one. A second loop does those that are left over, and a loop that runs once is replaced with its body.',
  operands: { target: OpHandle },
  properties: { factor: i64Property },
  format: `$target attr-dict ':' type($target)`,
  verify: ({ factor }) =>
    factor > 0
      ? undefined
      : "attribute 'factor' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive",
});

export const Peel = defineOp({
  name: 'transform.loop.peel',
  summary:
    'Moves the last iteration of each scf.for, where that is not a whole step, or else its first into a loop of its own. Gives the main loop, and the other.',
  operands: { target: handleTo('scf.for') },
  results: { main: OpHandle, peeled: OpHandle },
  properties: {
    peel_front: storedDefault(booleanProperty, false),
    fail_if_already_divisible: storedDefault(booleanProperty, false),
  },
  format: FORMAT,
  resultNames: () => ['peeled_loop', 'remainder_loop'],
});

export const Outline = defineOp({
  name: 'transform.loop.outline',
  summary: 'Moves each loop into a new function, and calls that in its place. Gives the functions, and the calls.',
  operands: { target: OpHandle },
  results: { function: OpHandle, call: OpHandle },
  properties: { func_name: stringProperty },
  format: FORMAT,
  resultNames: () => ['function', 'call'],
});
