// One walk of value numbering, without alias analysis: any write ends all that is known of memory.
import type { Block } from '../../ir/block.ts';
import { conductOf } from '../../ir/interfaces/conduct.ts';
import { PlainAccess, type Access } from '../../ir/interfaces/pointers.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import type { FunctionEditor } from './function-editor.ts';
import { contentAt, replaceRead } from './redundant-loads.ts';
import { identityOf } from './simplify.ts';
import { ScopedTable, ValueNumbering, type MemoryTracker } from './value-numbering.ts';

export function eliminateCommonSubexpressions(editor: FunctionEditor): void {
  const numbering = new ValueNumbering(editor);
  numbering.run(new Generations(editor, numbering));
  editor.eraseAllDead();
}

/** An operation that has read or written memory, and the generation for which its value holds. */
interface Witness {
  readonly op: Operation;
  readonly generation: number;
}

/** Memory has a new generation after each write, and at each join. */
class Generations implements MemoryTracker {
  private readonly editor: FunctionEditor;
  private readonly numbering: ValueNumbering;
  private readonly witnesses: ScopedTable<Witness>;
  private readonly atEnd = new Map<Block, number>();
  private generation = 0;
  private newest = 0;
  /** The latest store of this block, while nothing can have seen what it wrote. */
  private unseenStore: Operation | undefined;

  constructor(editor: FunctionEditor, numbering: ValueNumbering) {
    this.editor = editor;
    this.numbering = numbering;
    this.witnesses = new ScopedTable(editor.dominatorTree);
  }

  enter(block: Block): void {
    this.generation = (block.hasOneUse ? this.atEnd.get(block.predecessors()[0]) : undefined) ?? ++this.newest;
    this.unseenStore = undefined;
  }

  visit(op: Operation): void {
    const access = PlainAccess.of(op);
    const { reads, writes, returns } = conductOf(op, this.editor.symbols);
    if (access?.stored) return this.visitStore(op, access, access.stored);
    if (writes !== 'nothing') this.generation = ++this.newest;
    else if (reads !== 'nothing' && op.soleResult && this.reuse(op, access ? keyOf(access) : this.numbering.keyOf(op)))
      return;
    if (reads !== 'nothing' || writes !== 'nothing' || !returns) this.unseenStore = undefined;
    if (op.has('terminator')) this.atEnd.set(op.block!, this.generation);
  }

  private reuse(op: Operation, key: readonly unknown[]): boolean {
    const earlier = this.witnessOf(key, op);
    if (earlier) return replaceRead(this.editor, op, earlier);
    this.witnesses.set(key, op.block!, { op, generation: this.generation });
    return false;
  }

  private visitStore(op: Operation, access: Access, stored: Value): void {
    const { editor, unseenStore } = this;
    const key = keyOf(access);
    const earlier = this.witnessOf(key, op);
    if (earlier && identityOf(contentAt(earlier)) === identityOf(stored)) {
      editor.explain(op, 'stores what is already there', earlier);
      return editor.erase(op);
    }
    if (earlier && earlier === unseenStore) {
      editor.explain(earlier, 'overwritten before it is read', op);
      editor.erase(earlier);
    }
    this.generation = ++this.newest;
    this.witnesses.set(key, op.block!, { op, generation: this.generation });
    this.unseenStore = op;
  }

  private witnessOf(key: readonly unknown[], { block }: Operation): Operation | undefined {
    const witness = this.witnesses.get(key, block!);
    return witness?.generation === this.generation ? witness.op : undefined;
  }
}

function keyOf({ address, type }: Access): unknown[] {
  return [identityOf(address), type];
}
