import { SAME_LANES, type UnaryOp } from '../../dialects/arith/families.ts';
import { NegF } from '../../dialects/arith/operations.ts';
import { IntegerOrVector } from '../../dialects/llvm/constraints.ts';
import { emitBinary } from '../../export/operations/arithmetic.ts';
import { SignlessIntegerLike } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { quotedType } from '../../ir/text/style.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import { replacementFix } from '../../support/diagnostics.ts';

export const NegI: UnaryOp = defineOp({
  name: 'arith.negi',
  nameInStd: 'negi',
  summary: 'Negates an integer. The least value wraps around to itself. A proposal: stock MLIR subtracts from zero.',
  operands: { operand: SignlessIntegerLike },
  results: { result: SignlessIntegerLike },
  traits: SAME_LANES,
  format: `$operand attr-dict ':' custom<NotFloat>(type($result))`,
  directives: {
    // Only the parser knows where the name stands, which the fix replaces.
    NotFloat: {
      parse(parser, draft) {
        const type = parser.type();
        draft.setTypes('result', [type]);
        if (scalarOf(type).kind !== 'float') return;
        const message = `'arith.negi' op operand #0 must be ${SignlessIntegerLike.summary}, but got ${quotedType(type)}`;
        throw parser.failure(message, draft.span, {
          notes: [{ message: `floats are negated with '${NegF.name}'` }],
          fixes: [replacementFix(draft.span, NegF.name)],
        });
      },
      print: ({ result }, printer) => printer.type(result.type),
    },
  },
});

export const Neg: UnaryOp = defineOp({
  name: 'llvm.neg',
  summary: 'Negates an integer, and is exported as a subtraction from zero. A proposal: stock MLIR has only llvm.sub.',
  operands: { operand: IntegerOrVector },
  results: { result: IntegerOrVector },
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$operand attr-dict ':' type($result)`,
  toLlvm({ operand }, emitter) {
    const value = emitter.lookUp(operand);
    return emitBinary(emitter, 'sub', emitter.pool.zero(value.type), value, 0);
  },
});
