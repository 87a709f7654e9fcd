// The promises that an import drops: `samesign`, `nofpclass` and metadata such as `!range`. To drop one is safe for a
// compiler, but a run is there to tell where it is broken, so it puts them back.
import { ConstantRange } from '../dialects/llvm/attributes.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import { promisesOn, RESTORED_PROMISES } from '../dialects/llvm/semantics/promises.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import { arrayAttr, dictionaryAttr, integerAttr, UNIT } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { I64 } from '../ir/types/builtin-types.ts';
import { bitWidth, scalarOf } from '../ir/types/queries.ts';
import type { AttributeList, AttributeSet } from '../llvm-ir/model/attributes.ts';
import { Flag, type Instruction } from '../llvm-ir/model/instructions.ts';
import { integerIn, operandsOf } from '../llvm-ir/model/metadata.ts';
import { parseLlvm } from '../llvm-ir/parser/parse-llvm.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { toSigned } from '../support/integers.ts';
import { withPlainSpaces } from '../support/plain-spaces.ts';

/** Only a text with one of these is worth parsing again. */
const DROPPED = /samesign|nofpclass|!(range|nonnull|noundef|align)/;

/** An operation is matched with its instruction or function by its span. */
export function restorePromises(module: Operation, text: string): void {
  if (!DROPPED.test(text)) return;
  const { context } = module;
  const { functions } = parseLlvm(withPlainSpaces(text), new Diagnostics()).module;
  const signatures = new Map(functions.map(({ span, attributes }) => [span.start, attributes]));
  const bodies = functions.flatMap(({ blocks }) => blocks.flatMap((block) => block.instructions));
  const instructions = new Map(bodies.map((instruction) => [instruction.span.start, instruction]));
  module.walk((op) => {
    const signature = op.definition === llvm.Func && signatures.get(op.span.start);
    if (signature) restoreFloatClasses(op, signature);
    const instruction = instructions.get(op.span.start);
    if (!instruction) return;
    if (instruction.opcode === 'call' && op.definition === llvm.Call)
      restoreFloatClasses(op, instruction.details.attributes);
    const promises = promisesOf(context, instruction);
    if (promises.size > 0) op.setAttribute(RESTORED_PROMISES, dictionaryAttr(context, promises));
  });
}

/** Spelled as the attributes of a result are. */
function promisesOf(context: Context, { flags, attachments, type }: Instruction): Map<string, Attribute> {
  const promises = new Map<string, Attribute>();
  if (flags & Flag.samesign) promises.set('llvm.samesign', UNIT);
  for (const { name, node } of attachments) {
    const numbers = (): bigint[] => operandsOf(node).flatMap((operand) => integerIn(operand) ?? []);
    if (name === 'nonnull' || name === 'noundef') promises.set(`llvm.${name}`, UNIT);
    if (name === 'align') promises.set('llvm.align', integerAttr(context, I64, numbers()[0] ?? 1n));
    if (name === 'range') promises.set('llvm.range', rangesOf(context, bitWidth(scalarOf(type)), numbers()));
  }
  return promises;
}

function rangesOf(context: Context, width: number, bounds: readonly bigint[]): Attribute {
  const ranges: Attribute[] = [];
  for (let i = 0; i + 1 < bounds.length; i += 2)
    ranges.push(
      ConstantRange.create(context, {
        width,
        lower: toSigned(bounds[i], width),
        upper: toSigned(bounds[i + 1], width),
      }),
    );
  return arrayAttr(context, ranges);
}

function restoreFloatClasses(op: Operation, { parameters, result }: AttributeList): void {
  const { context } = op;
  const restore = (list: 'arg_attrs' | 'res_attrs', sets: readonly AttributeSet[]): void => {
    const classes = sets.map((set) => set.find(({ name }) => name === 'nofpclass'));
    if (!classes.some(Boolean)) return;
    const dictionaries = classes.map((attribute, index) => {
      const promises = new Map(promisesOn(op, list, index));
      if (attribute?.kind === 'integer') promises.set('llvm.nofpclass', integerAttr(context, I64, attribute.value));
      return dictionaryAttr(context, promises);
    });
    op.setAttribute(list, arrayAttr(context, dictionaries));
  };
  restore('arg_attrs', parameters);
  restore('res_attrs', [result]);
}
