// What becomes of the things that MLIR 22 has a place for and 15 has not: a hint is dropped, and the rest is kept.
import * as llvm from '../../dialects/llvm/operations.ts';
import { parameterAttributes } from '../../dialects/shared/function-signature.ts';
import { DroppedHints } from '../../import/dropped-hints.ts';
import { VALUE_HINTS } from '../../import/fates/attributes.ts';
import type { Attribute, DictionaryAttr } from '../../ir/attributes/attributes.ts';
import { arrayAttr, dictionaryAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { DataLayout } from '../../ir/data-layout/data-layout.ts';
import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import type { Entry } from '../../syntax/printer/op-printer.ts';
import { keepProperty } from '../kept-properties.ts';
import { recast, type Overrides } from '../recast.ts';

export type Downgrade = (op: Operation, downgrader: Downgrader) => void;

/** The properties that only widen what an optimizer may do, each by what LLVM IR calls it. */
const HINTS = new Map(
  Object.entries({
    overflowFlags: "'nsw' or 'nuw'",
    noWrapFlags: "'inbounds'",
    isExact: "'exact'",
    isDisjoint: "'disjoint'",
    nonNeg: "'nneg'",
    fastmathFlags: "a fast-math flag on 'select' or an intrinsic",
    unnamed_addr: "'unnamed_addr'",
    tbaa: "'!tbaa'",
    access_groups: "'!llvm.access.group'",
    alias_scopes: "'!alias.scope'",
    noalias_scopes: "'!noalias'",
    loop_annotation: "'!llvm.loop'",
    branch_weights: "'!prof'",
    function_entry_count: "'!prof'",
    invariant: "'!invariant.load'",
    invariantGroup: "'!invariant.group'",
    dereferenceable: "'!dereferenceable'",
    'llvm.mmra': "'!mmra'",
    memory_effects: "'memory' on a call",
    no_unwind: "'nounwind' on a call",
    will_return: "'willreturn' on a call",
    inline_hint: "'inlinehint' on a call",
  }),
);

/** These share their names with properties of 15 that hold something else. */
const UNRELATED = ['access_groups', 'alias_scopes', 'noalias_scopes', 'llvm.mmra'];

export const NO_FORM = { code: 'no-older-form', prefix: 'MLIR 15 has no form for ' };

export class Downgrader {
  readonly module: Operation;
  readonly layout: DataLayout;
  readonly dropped = new DroppedHints();
  /** As the importer has made them, by name. */
  readonly symbols = new Map<ByteString | undefined, Operation>();
  private readonly diagnostics: Diagnostics;

  constructor(module: Operation, layout: DataLayout, diagnostics: Diagnostics) {
    this.module = module;
    this.layout = layout;
    this.diagnostics = diagnostics;
    module.forEachChild((op) => this.symbols.set(symbolNameOf(op), op));
  }

  /** `name` is that of the operation to make, where it is another. Nothing where MLIR 15 lacks it. */
  recast(op: Operation, overrides?: Overrides, name: string = op.name): Operation | undefined {
    const target = op.context.registry.operations.get(name);
    if (!target) return this.refuse(op, `'${op.name.split('.').at(-1)}'`);
    for (const unrelated of UNRELATED) this.dropHint(op, unrelated);
    const { definition } = op;
    return recast(op, target, overrides, (made, property, value) => {
      const hint = value.kind === 'dialect' && value.params === 'tail' ? "'tail'" : HINTS.get(property);
      if (hint) this.dropped.add(hint, made.span);
      else keepProperty(made, property, value, definition.properties.get(property));
    });
  }

  dropHint(op: Operation, property: string): void {
    if (op.attribute(property)) this.dropped.add(HINTS.get(property)!, op.span);
    op.setAttribute(property, undefined);
  }

  refuse({ span }: Operation, what: string): undefined {
    this.diagnostics.error(NO_FORM.code, span, NO_FORM.prefix + what, {
      notes: [{ message: 'MLIR 22 has one: choose that version, or Auto' }],
    });
    return undefined;
  }

  /** Of the attributes on parameters or results, leaves on `op` those that are `native`. The others are kept or dropped. */
  siftParameters(op: Operation, native: readonly string[]): void {
    for (const name of ['arg_attrs', 'res_attrs']) {
      const list = op.attribute(name);
      if (list?.kind !== 'array') continue;
      const sets = list.elements.map((element) => [...(element as DictionaryAttr).entries]);
      const isNative = ([key]: Entry): boolean => name === 'arg_attrs' && native.includes(key);
      const kept = sets.map((set) => set.filter((entry) => !isNative(entry) && !this.dropsParameter(op, entry, set)));
      op.setAttribute(
        name,
        dictionaryList(
          op.context,
          sets.map((set) => set.filter(isNative)),
        ),
      );
      const keptList = dictionaryList(op.context, kept);
      if (keptList) keepProperty(op, name, keptList);
    }
  }

  /** An alignment says how a `byval` copy or an intrinsic accesses memory. Anywhere else it is a promise. */
  private dropsParameter(op: Operation, [key]: Entry, set: readonly Entry[]): boolean {
    const name = key.slice('llvm.'.length);
    const isAccess = set.some(([other]) => other === 'llvm.byval') || llvm.Call.match(op)?.callee?.startsWith('llvm.');
    const isHint = name === 'align' ? !isAccess : VALUE_HINTS.has(name);
    if (isHint) this.dropped.add(`the attribute '${name}'`, op.span);
    return isHint;
  }
}

/** Nothing where all are empty. */
export function dictionaryList(context: Context, sets: readonly (readonly Entry[])[]): Attribute | undefined {
  const dictionaries = parameterAttributes(sets.map((set) => dictionaryAttr(context, set)));
  return dictionaries && arrayAttr(context, dictionaries);
}
