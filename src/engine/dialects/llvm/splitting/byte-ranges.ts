// LLVM's scalar replacement, which goes by the bytes that are accessed, whatever the alloca's type says.
import { locationOf } from '../../../analysis/alias-analysis.ts';
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { ObjectAddress } from '../../../ir/interfaces/pointers.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I32, I8, integerType } from '../../../ir/types/builtin-types.ts';
import { arrayType } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import { hasKept } from '../kept.ts';
import * as llvm from '../operations.ts';
import { integerConstant } from '../promotion/reinterpret.ts';
import { alignmentAt, memberHolding } from './accesses.ts';
import { splitComposites } from './composites.ts';
import { declareFragments } from './fragments.ts';
import { isScalar, rewriteAccess, type Part } from './pieces.ts';
import { partitionsOf, usersOf, type Partition, type Range, type Slice, type SlotUsers } from './slices.ts';

type Alloca = ViewOf<typeof llvm.Alloca>;

interface TypedPartition extends Partition {
  readonly type: Type;
}

export class AllocaSplitter {
  private readonly editor: FunctionEditor;
  private readonly layout: DataLayout;
  private readonly pending = new Set<Operation>();
  private readonly made = new Set<Operation>();

  constructor(editor: FunctionEditor) {
    this.editor = editor;
    this.layout = targetLayoutAround(editor.func);
  }

  /** Splits the entry block's allocas as far as it can. */
  run(): void {
    for (const op of this.editor.body.first!.operations()) this.pending.add(op);
    for (const op of this.pending) {
      this.pending.delete(op);
      const alloca = op.block?.isEntry ? llvm.Alloca.match(op) : undefined;
      if (alloca && !alloca.inalloca && !hasKept(op)) this.visit(alloca);
    }
  }

  private visit(alloca: Alloca): void {
    const { editor, layout } = this;
    const { size, alignment } = ObjectAddress.of(alloca.operation, editor.symbols)!;
    let users;
    do users = size > 0 && !alloca.operation.isErased ? usersOf(alloca.result, size) : undefined;
    while (users && splitComposites(users.slices, layout, editor));
    const all = users && partitionsOf(users.slices, layout);
    if (!users || !all) return;
    const partitions = all
      .map((partition) => ({ ...partition, type: this.typeOf(partition, alloca.elem_type) }))
      // A scalar that is only written is left to promotion, which tells a debugger of its values.
      .filter(({ slices, type }) => slices.some(observes) || isScalar(type, layout));
    if (all.length === 1 && partitions.length === 1 && !this.gainsByRewriting(alloca, partitions[0])) return;
    this.split(alloca, alignment, users, partitions);
  }

  /** Of an alloca that stays in one piece: whether it then can be promoted, and cannot as it is. */
  private gainsByRewriting(
    { operation, result, elem_type }: Alloca,
    { start, end, slices, type }: TypedPartition,
  ): boolean {
    const isDirect = ({ op, operand, type: moved }: Slice): boolean =>
      moved !== undefined && op.operand(operand) === result;
    if (type === elem_type && (this.made.has(operation) || slices.every(isDirect))) return false;
    return (
      slices.every((slice) => slice.isPlain && slice.start === start && slice.end === end) &&
      (isScalar(type, this.layout) || slices.every((slice) => slice.type === type))
    );
  }

  private split(
    { operation, result }: Alloca,
    alignment: number,
    { slices, others }: SlotUsers,
    partitions: readonly TypedPartition[],
  ): void {
    const { editor, layout } = this;
    const partsOf = new Map(slices.map((slice): [Slice, Part[]] => [slice, []]));
    editor.startAt(operation);
    const parts = partitions.map(({ start, end, type, slices: touching }) => {
      const settings = {
        count: integerConstant(editor, I32, 1),
        elem_type: type,
        alignment: alignmentAt(alignment, start),
      };
      const pointer = editor.value(llvm.Alloca, settings, result.type);
      pointer.name = result.name && (partitions.length > 1 ? `${result.name}.${start}` : result.name);
      this.made.add(pointer.definingOp!);
      const part = { start, end, type, pointer, alignment: settings.alignment };
      for (const slice of touching) partsOf.get(slice)!.push(part);
      return part;
    });
    declareFragments(result, parts, editor);
    const inputs = slices.flatMap(({ op }) => op.operands.flatMap(({ definingOp }) => definingOp ?? []));
    for (const [slice, touched] of partsOf) {
      this.revisitOtherEnd(slice);
      rewriteAccess(slice, touched, layout, editor);
    }
    editor.explain(
      operation,
      parts.length > 1 ? `split into ${parts.length} parts` : parts.length > 0 ? 'used as one value' : 'never read',
    );
    for (const op of [...others.toReversed(), operation]) {
      for (const pointer of op.results) editor.abandon(pointer);
      editor.erase(op);
    }
    editor.eraseDead(inputs);
  }

  /** The pieces of a copy cut the alloca at its other end too. */
  private revisitOtherEnd({ op, operand, kind }: Slice): void {
    if (kind !== 'copy-in' && kind !== 'copy-out') return;
    const source = locationOf(op.operand(1 - operand), undefined, this.editor.symbols).root?.definingOp;
    if (source) this.pending.add(source);
  }

  /** The type in which it is accessed. A pointer or a vector says more than an integer of the same bytes. */
  private typeOf(partition: Partition, whole: Type): Type {
    const { layout } = this;
    const { start, end, slices } = partition;
    const exact = slices.flatMap((slice) => (slice.start === start && slice.end === end && slice.type) || []);
    const scalars = exact.filter((type) => isScalar(type, layout));
    const chosen =
      scalars.find(({ kind }) => kind === 'pointer') ?? scalars.find(({ kind }) => kind !== 'integer') ?? scalars.at(0);
    const isCutFromNumber = slices.some((slice) => slice.type && slice.size > end - start);
    if (chosen || isCutFromNumber) return chosen ?? integerType(8 * (end - start));
    return exact.at(0) ?? typeFilling(whole, partition, layout) ?? arrayType(this.editor.context, end - start, I8);
  }
}

function observes({ kind, isPlain }: Slice): boolean {
  return kind === 'load' || kind === 'copy-out' || !isPlain;
}

/** The innermost member of `whole` that has just these bytes. */
function typeFilling(whole: Type, { start, end }: Range, layout: DataLayout): Type | undefined {
  let found: Type | undefined;
  for (let type: Type | undefined = whole, offset = start; type;) {
    if (offset === 0 && Number(layout.storeSize(type)) === end - start) found = type;
    const member = memberHolding(type, offset, layout);
    [type, offset] = [member?.type, offset - (member?.start ?? 0)];
  }
  return found;
}
