// Calls of each kind, and the casts around them.
import { returning, type Family } from '../../../testing/refinement/programs.ts';

export const FAMILIES: Family[] = [
  {
    name: 'casts that a lowering has left',
    passes: ['--canonicalize', '--reconcile-unrealized-casts'],
    program: () =>
      returning(
        '%x: index',
        'index',
        `%a = builtin.unrealized_conversion_cast %x : index to i64
      %r = builtin.unrealized_conversion_cast %a : i64 to index`,
      ),
  },
  {
    name: 'calls',
    passes: ['--canonicalize', '--convert-func-to-llvm'],
    program: (pick) => `func.func @swap(%a: i2, %b: index) -> (index, i2) { return %b, %a : index, i2 }
      ${returning(
        '%x: i2, %y: index',
        'i2',
        `%callee = func.constant @swap : (i2, index) -> (index, i2)
        %other, %r = ${pick(['call @swap', 'call_indirect %callee'])}(%x, %y) : (i2, index) -> (index, i2)`,
      )}`,
  },
];
