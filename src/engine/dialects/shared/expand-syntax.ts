// The custom form of `expand_shape`, on buffers and on tensors.
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { hasStaticShape, isShaped } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import { mixedListSyntax, type StaticList } from './mixed-values.ts';

interface Expansion extends AnyView {
  readonly src: Value;
  readonly result: Value;
  readonly output_shape: readonly Value[];
  readonly static_output_shape: StaticList;
}

const OUTPUT_SHAPE = mixedListSyntax('output_shape', 'static_output_shape');

/** Before MLIR 19 there was no `output_shape`. It belongs at offset `at`. */
function impliedOutputShape(parser: OpParser, type: Type, at: number): StaticList {
  const span = { start: at - 1, end: at };
  if (!isShaped(type) || !hasStaticShape(type))
    throw parser.failure("expected 'output_shape' after this list, with a value for each ? of the result", span);
  const text = `output_shape [${type.shape.join(', ')}]`;
  const fixes = [replacementFix({ start: at, end: at }, ` ${text}`, `Add '${text}'`)];
  parser.diagnostics.remark('old-syntax', span, `this is older syntax, and is read with '${text}'`, { fixes });
  return type.shape;
}

export const EXPAND_SYNTAX: Syntax<Expansion> = {
  parse(parser, draft) {
    draft.setOperands('src', [parser.operand()]);
    const { start } = parser;
    draft.attributes.set('reassociation', parser.attribute());
    const { end } = parser.spanFrom(start);
    const isStated = parser.accept('output_shape');
    if (isStated) OUTPUT_SHAPE.parse(parser, draft);
    draft.readAttributes();
    parser.expect(':');
    draft.setTypes('src', [parser.type()]);
    parser.expect('into');
    const type = parser.type();
    draft.setTypes('result', [type]);
    if (!isStated) draft.setProperty('static_output_shape', impliedOutputShape(parser, type, end));
  },
  print(op, printer) {
    const { operation, src, result } = op;
    const groups = printer.attribute(operation.attribute('reassociation')!);
    const attributes = printer.attributesOf(operation, ['reassociation', 'static_output_shape']);
    const types = `${printer.type(src.type)} into ${printer.type(result.type)}`;
    return ` ${printer.value(src)} ${groups} output_shape ${OUTPUT_SHAPE.print(op, printer)}${attributes} : ${types}`;
  },
};
