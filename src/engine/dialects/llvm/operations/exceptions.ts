// Where an exception from an `llvm.invoke` arrives, and how it goes on.
import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import { flag } from '../../../syntax/declare/properties.ts';
import { AnyLlvmType } from '../constraints.ts';
import { Func } from './functions.ts';

export const LandingPad = defineOp({
  name: 'llvm.landingpad',
  summary: 'Where an exception arrives. Its clauses say which exceptions stop here, and it gives the one that did.',
  operands: { clauses: variadic(AnyLlvmType) },
  results: { result: AnyLlvmType },
  properties: { cleanup: flag },
  syntax: {
    parse(parser, draft) {
      draft.setProperty('cleanup', parser.accept('cleanup'));
      const clauses = [];
      while (parser.accept('(')) {
        if (!parser.accept('catch') && !parser.accept('filter')) throw parser.expected("'catch' or 'filter'");
        clauses.push({ operand: parser.operand(), type: parser.colonType() });
        parser.expect(')');
      }
      draft.setOperands(
        'clauses',
        clauses.map(({ operand }) => operand),
        clauses.map(({ type }) => type),
      );
      draft.readAttributes();
      draft.setTypes('result', [parser.colonType()]);
    },
    print: ({ operation, cleanup, clauses, result }, printer) =>
      `${cleanup ? ' cleanup' : ''} ` +
      clauses
        .map((clause) => `(${clause.type.kind === 'array' ? 'filter' : 'catch'} ${printer.typedValues([clause])}) `)
        .join('') +
      `${printer.attributesOf(operation, ['cleanup'])}: ${printer.type(result.type)}`,
  },
  verify: (op) => verifyLandingPad(op, Func.match(op.operation.parentOp), 'llvm.mlir.zero'),
  cachedBySignature: ['print'],
});

/** `nullName` is that of the operation for a null pointer. */
export function verifyLandingPad(
  { cleanup, clauses }: { readonly cleanup: boolean; readonly clauses: readonly Value[] },
  func: { readonly personality: ByteString | undefined } | undefined,
  nullName: string,
): Problem | undefined {
  if (func && func.personality === undefined) return 'needs to be in a function with a personality';
  if (!cleanup && clauses.length === 0)
    return 'landingpad instruction expects at least one clause or cleanup attribute';
  const known = ['llvm.mlir.addressof', nullName, 'llvm.bitcast'];
  const wrong = clauses.findIndex(
    ({ type, definingOp }) => type.kind !== 'array' && definingOp && !known.includes(definingOp.name),
  );
  return wrong < 0 ? undefined : `clause #${wrong} is not a known constant - null, addressof, bitcast`;
}

export const Resume = defineOp({
  name: 'llvm.resume',
  summary: 'Sends an exception that a landing pad has caught on to the caller.',
  operands: { value: AnyLlvmType },
  traits: ['terminator'],
  format: `$value attr-dict ':' type($value)`,
});
