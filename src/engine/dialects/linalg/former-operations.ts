// Operations that tutorials still show, and that MLIR has since replaced. Each is read as its successor.
import { dictionaryAttr } from '../../ir/attributes/builtin-attributes.ts';
import { attributeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { NamedOperation } from '../../syntax/op-syntax.ts';
import { hintAtPresent } from '../../syntax/parser/old-syntax.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import { parseMixedList } from '../shared/mixed-values.ts';
import { Empty } from '../tensor/operations.ts';
import { BinaryFnAttr, ElementwiseKindAttr, UnaryFnAttr, type ScalarFn } from './attributes.ts';
import { elementwiseIndexing } from './named/from-formula.ts';
import { NAMED_OPS } from './named/operations.ts';
import { parseOperandsOfNamed } from './named/syntax.ts';
import type { Indexing } from './structured.ts';

/** Reads the rest of a named operation whose maps were implied, and gives them as they are now written. */
function parseWithMaps(parser: OpParser, draft: OpDraft, indexing: (types: readonly Type[]) => Indexing): string {
  const spec = NAMED_OPS.get(draft.definition.name)!;
  parseOperandsOfNamed(parser, draft as OpDraft<never>, { ...spec, indexing: (_, types) => indexing(types) });
  return `indexing_maps = ${attributeText(draft.attributes.get('indexing_maps')!)}`;
}

/** A product in which the last two dimensions of one input are swapped. */
function transposedProduct(name: string, input: number): NamedOperation {
  const { definition, indexing } = NAMED_OPS.get(name)!;
  const usual = indexing(new Map(), []);
  const map = usual.indexingMaps[input];
  const results = [...map.results.slice(0, -2), ...map.results.slice(-2).reverse()];
  const transposed = { ...usual, indexingMaps: usual.indexingMaps.with(input, { ...map, results }) };
  return {
    definition,
    parse(parser, draft) {
      const maps = parseWithMaps(parser, draft as OpDraft, () => transposed);
      hintAtPresent(parser, draft.span, name, [{ span: endOf(draft.span), text: ` ${maps}` }]);
    },
  };
}

/** The function stood in the dictionary, as `fun`, and an operand without dimensions was broadcast. */
function elementwise(fallback: ScalarFn): NamedOperation {
  const { definition } = NAMED_OPS.get('linalg.elementwise')!;
  return {
    definition,
    parse(parser, draft) {
      const { attributes } = draft;
      draft.readAttributes();
      const dictionary = { start: draft.span.end, end: parser.previousEnd };
      const written = attributes.get('fun');
      const kind = written ? (UnaryFnAttr.match(written) ?? BinaryFnAttr.match(written)) : fallback;
      if (!kind) throw parser.failure("expected 'fun' to be a #linalg.unary_fn or a #linalg.binary_fn", dictionary);
      attributes.delete('fun');
      const others = attributes.size > 0 ? ` ${attributeText(dictionaryAttr(parser.context, attributes))}` : '';
      attributes.set('kind', ElementwiseKindAttr.create(parser.context, kind));
      const maps = parseWithMaps(parser, draft as OpDraft, elementwiseIndexing);
      const text = ` kind=${attributeText(attributes.get('kind')!)} ${maps}${others}`;
      hintAtPresent(parser, draft.span, definition.name, [{ span: dictionary, text }]);
    },
  };
}

/** Every size was listed, the known ones too. */
const initTensor: NamedOperation = {
  definition: Empty,
  parse(parser, draft) {
    const { operands } = parseMixedList(parser);
    const list = { start: draft.span.end, end: parser.previousEnd };
    (draft as OpDraft).setOperands('dynamicSizes', operands);
    draft.readAttributes();
    (draft as OpDraft).setTypes('result', [parser.colonType()]);
    const names = operands.map(({ span }) => parser.text.slice(span.start, span.end));
    hintAtPresent(parser, draft.span, Empty.name, [{ span: list, text: `(${names.join(', ')})` }]);
  },
};

function endOf({ end }: Span): Span {
  return { start: end, end };
}

export const FORMER_OPERATIONS: ReadonlyMap<string, NamedOperation> = new Map([
  ['init_tensor', initTensor],
  ['elemwise_unary', elementwise('exp')],
  ['elemwise_binary', elementwise('add')],
  ['matmul_transpose_a', transposedProduct('linalg.matmul', 0)],
  ['matmul_transpose_b', transposedProduct('linalg.matmul', 1)],
  ['batch_matmul_transpose_a', transposedProduct('linalg.batch_matmul', 0)],
  ['batch_matmul_transpose_b', transposedProduct('linalg.batch_matmul', 1)],
]);
