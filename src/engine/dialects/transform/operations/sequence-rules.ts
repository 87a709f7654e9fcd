// What the verifier asks of sequences: types that fit, and honest marks on the arguments that they consume.
import type { Block } from '../../../ir/block.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import type { FunctionView } from '../../shared/function-syntax.ts';
import { WITH_NAMED_SEQUENCE } from '../attributes.ts';
import { Transform } from '../interfaces.ts';
import { payloadKindOf } from '../types.ts';

export function isMarked({ arg_attrs }: FunctionView, index: number, mark: 'consumed' | 'readonly'): boolean {
  return arg_attrs?.[index]?.entries.has(`transform.${mark}`) ?? false;
}

/** The step that consumes the handle, if one does. */
export function consumerOf(handle: Value, symbols: SymbolTables): Operation | undefined {
  return handle.users().find((user) => Transform.of(user)?.consumed(symbols).includes(handle));
}

export function verifyPlacement(sequence: Operation): Problem | undefined {
  if (sequence.parentOp?.definition.dialect === 'transform') return 'cannot be defined inside another transform op';
  if (!sequence.parentOp || sequence.parentOp.attribute(WITH_NAMED_SEQUENCE)) return undefined;
  return {
    message: `expects the parent symbol table to have the '${WITH_NAMED_SEQUENCE}' attribute`,
    notes: [{ message: `write 'module attributes {${WITH_NAMED_SEQUENCE}} { ... }' around it` }],
  };
}

function mismatch(
  noun: string,
  found: readonly Type[],
  wanted: readonly Type[],
  fits: (found: Type, wanted: Type) => boolean = Object.is,
): string | undefined {
  if (found.length !== wanted.length) return `expects ${wanted.length} ${noun}s, but has ${found.length}`;
  const i = found.findIndex((type, index) => !fits(type, wanted[index]));
  return i < 0 ? undefined : `expects ${noun} #${i} to be ${quotedType(wanted[i])}, but it is ${quotedType(found[i])}`;
}

export function verifyBody(
  block: Block,
  inputs: readonly Type[],
  results: readonly Type[],
  terminator: string = 'transform.yield',
): Problem | undefined {
  if (block.last?.name !== terminator) return `expected '${terminator}' as terminator`;
  const stranger = block.arguments.find(({ type }) => !payloadKindOf(type) && type.kind !== 'opaque');
  if (stranger) return `expects argument #${stranger.index} to be a handle or a parameter`;
  const wrongYield = mismatch('operand', typesOf(block.last.operands), results);
  if (wrongYield) return { message: wrongYield, at: block.last };
  return mismatch('block argument', typesOf(block.arguments), inputs);
}

/** A sequence that is called has to say of each argument whether it consumes it. */
export function verifyHasMarks(sequence: FunctionView): Problem | undefined {
  const index = sequence.function_type.inputs.findIndex(
    (_, i) => !isMarked(sequence, i, 'consumed') && !isMarked(sequence, i, 'readonly'),
  );
  if (index < 0) return undefined;
  return {
    message: 'must provide consumed/readonly status for arguments of external or called ops',
    notes: [
      {
        message: `mark argument #${index} with {transform.readonly} or {transform.consumed}`,
        span: sequence.operation.span,
      },
    ],
  };
}

export function verifyMarksAreTrue(sequence: FunctionView, symbols: SymbolTables): Problem | undefined {
  for (const index of sequence.function_type.inputs.keys()) {
    const [isConsumed, isReadOnly] = [isMarked(sequence, index, 'consumed'), isMarked(sequence, index, 'readonly')];
    if (isConsumed && isReadOnly) return `argument #${index} cannot be both readonly and consumed`;
    const consumer = isReadOnly && sequence.body.first && consumerOf(sequence.body.first.arguments[index], symbols);
    if (consumer) {
      const notes = [{ message: 'consumed here', span: consumer.span }];
      return { message: `argument #${index} is consumed in the body but is not marked as such`, notes };
    }
  }
  return undefined;
}

export function verifyCall(
  callee: FunctionView,
  inputs: readonly Type[],
  results: readonly Type[],
): Problem | undefined {
  const signature = callee.function_type;
  return (
    mismatch('operand', inputs, signature.inputs) ??
    mismatch('result', results, signature.results, isSameKind) ??
    verifyHasMarks(callee)
  );
}

export function verifyMatcher(
  matcher: FunctionView,
  inputs: readonly Type[],
  results: readonly Type[],
): Problem | undefined {
  const signature = matcher.function_type;
  const wrong =
    mismatch('argument', signature.inputs, inputs, isSameKind) ??
    mismatch('result', signature.results, results, isSameKind);
  if (wrong) return problemWith(matcher, wrong);
  const consumed = inputs.findIndex((_, index) => isMarked(matcher, index, 'consumed'));
  if (consumed >= 0) return problemWith(matcher, `does not expect a matcher to consume its operand #${consumed}`);
  return verifyHasMarks(matcher);
}

export function verifyAction(action: FunctionView, results: readonly Type[]): Problem | undefined {
  const wrong = mismatch('result', action.function_type.results, results, isSameKind);
  return wrong ? problemWith(action, wrong) : verifyHasMarks(action);
}

function problemWith({ sym_name, operation }: FunctionView, fault: string): Problem {
  return {
    message: `cannot use ${symbolText(sym_name)}: it ${fault}`,
    notes: [{ message: 'defined here', span: operation.span }],
  };
}

function isSameKind(first: Type, second: Type): boolean {
  return payloadKindOf(first) === payloadKindOf(second);
}
