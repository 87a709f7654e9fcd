// Removes a load whose value is known on every path to it, from an earlier load or store.
import { AliasAnalysis, type LocatedAccess } from '../../analysis/alias-analysis.ts';
import { Block } from '../../ir/block.ts';
import { conductOf } from '../../ir/interfaces/conduct.ts';
import { weakenHints } from '../../ir/interfaces/evaluation.ts';
import { PlainAccess } from '../../ir/interfaces/pointers.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { changePassedValues, hasKnownBranches } from '../../rewrite/block-arguments.ts';
import type { DominatorTree } from '../../support/dominator-tree.ts';
import type { FunctionEditor } from './function-editor.ts';
import type { MemoryTracker } from './value-numbering.ts';

/** How far back one load looks, so that the time stays linear. */
const MOST_ACCESSES = 200;
const MOST_BLOCKS = 100;

/** What memory holds after a load or a store. */
export function contentAt(witness: Operation): Value {
  return PlainAccess.of(witness)?.stored ?? witness.results[0];
}

/** Replaces a read of memory with what an earlier read or store has seen there. */
export function replaceRead(editor: FunctionEditor, read: Operation, witness: Operation): boolean {
  if (witness.soleResult) weakenHints(witness, read);
  return editor.supersede(read, contentAt(witness));
}

/** Where a value comes from: a load or a store, or the join at the start of a block. */
type Source = Operation | Block;

export class RedundantLoads implements MemoryTracker {
  private readonly editor: FunctionEditor;
  private readonly tree: DominatorTree<Block>;
  private readonly aliases: AliasAnalysis;
  /** The loads of each block, and all that may write. In the block being visited, those up to here. */
  private readonly accesses = new Map<Block, Operation[]>();
  private passed: Operation[] = [];

  constructor(editor: FunctionEditor) {
    this.editor = editor;
    this.tree = editor.dominatorTree;
    this.aliases = new AliasAnalysis(editor.symbols);
  }

  enter(): void {
    this.passed = [];
  }

  visit(op: Operation): void {
    const access = this.aliases.accessBy(op);
    if (access && !access.isStore && this.eliminate(op, access)) return;
    if (this.isAccess(op)) this.passed.push(op);
  }

  private isAccess(op: Operation): boolean {
    return PlainAccess.isImplementedBy(op) || conductOf(op, this.editor.symbols).writes !== 'nothing';
  }

  private accessesOf(block: Block): Operation[] {
    if (!this.accesses.has(block))
      this.accesses.set(
        block,
        block.operations().filter((op) => this.isAccess(op)),
      );
    return this.accesses.get(block)!;
  }

  private eliminate(load: Operation, { type, location }: LocatedAccess): boolean {
    const home = load.block!;
    let budget = MOST_ACCESSES;
    /** The last of these to show what the location holds, unless something after it may write there. */
    const lookBack = (accesses: readonly Operation[], block: Block): Operation | 'unknown' | 'further' => {
      for (let index = accesses.length - 1; index >= 0; index--) {
        const op = accesses[index];
        if (op.isErased) continue;
        const other = this.aliases.accessBy(op);
        if (other?.type === type && this.aliases.alias(other.location, location) === 'must') return op;
        if (budget-- === 0 || this.aliases.mayWrite(op, location)) return 'unknown';
      }
      // Above its definition, the address is that of an earlier iteration.
      const isDefinedHere = location.base.block === block && !location.base.definingOp?.has('constant');
      return isDefinedHere || block.isEntry ? 'unknown' : 'further';
    };

    const local = lookBack(this.passed, home);
    if (local !== 'further') return local !== 'unknown' && replaceRead(this.editor, load, local);

    /** For the blocks on the paths to the load, where the value at their end comes from. */
    const atEnd = new Map<Block, Source>();
    const joins = new Set([home]);
    for (const join of joins) {
      if (!hasKnownBranches(join)) return false;
      for (const block of join.predecessors()) {
        if (atEnd.has(block)) continue;
        const found = this.tree.isReachable(block) ? lookBack(this.accessesOf(block), block) : 'unknown';
        if (found === 'unknown' || atEnd.size === MOST_BLOCKS) return false;
        if (found === 'further') joins.add(block);
        atEnd.set(block, found === 'further' || found === load ? block : found);
      }
    }
    return this.joinSources(load, joins, atEnd);
  }

  /** Builds SSA form: an argument at each join, but for those that would get only one value. */
  private joinSources(load: Operation, joins: Set<Block>, atEnd: ReadonlyMap<Block, Source>): boolean {
    const { editor } = this;
    const trivial = new Map<Source, Source>();
    const resolve = (source: Source): Source => {
      while (trivial.has(source)) source = trivial.get(source)!;
      return source;
    };
    for (let count = Infinity; joins.size < count;) {
      count = joins.size;
      for (const join of [...joins].reverse()) {
        const sources = new Set(join.predecessors().map((block) => resolve(atEnd.get(block)!)));
        sources.delete(join);
        if (sources.size === 1 && joins.delete(join)) trivial.set(join, [...sources][0]);
      }
    }
    const source = resolve(load.block!);
    if (!(source instanceof Block)) return replaceRead(editor, load, source);

    const [result] = load.results;
    const added = new Map([...joins].map((join) => [join, join.addArgument(result.type, load)]));
    const valueOf = (from: Source): Value => (from instanceof Block ? added.get(from)! : contentAt(from));
    for (const branch of new Set([...joins].flatMap((join) => join.users()))) {
      const value = valueOf(resolve(atEnd.get(branch.block!)!));
      changePassedValues(branch, editor, (values, target) => (joins.has(target) ? [...values, value] : values));
    }
    for (const witness of atEnd.values())
      if (!(witness instanceof Block) && witness.soleResult) weakenHints(witness, load);
    valueOf(source).name = result.name;
    return editor.supersede(load, valueOf(source), 'loaded or stored before, on every path');
  }
}
