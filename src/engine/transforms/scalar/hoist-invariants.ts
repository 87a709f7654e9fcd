// Loop-invariant code motion for the natural loops among blocks.
import { AliasAnalysis } from '../../analysis/alias-analysis.ts';
import { Loops } from '../../analysis/control-flow.ts';
import type { LoopForest, NaturalLoop } from '../../analysis/loop-forest.ts';
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands } from '../../ir/branches.ts';
import { isSpeculatable } from '../../ir/effects.ts';
import { conductOf } from '../../ir/interfaces/conduct.ts';
import { Hints } from '../../ir/interfaces/evaluation.ts';
import { findHazard } from '../../ir/interfaces/hazards.ts';
import { Jump, markerOf } from '../../ir/interfaces/jumps.ts';
import { ObjectAddress, PlainAccess } from '../../ir/interfaces/pointers.ts';
import type { Operation } from '../../ir/operation.ts';
import { typesOf } from '../../ir/value.ts';
import { changePassedValues, hasKnownBranches } from '../../rewrite/block-arguments.ts';
import { countLeading } from '../../support/bisect.ts';
import { createJump } from './branches.ts';
import type { FunctionEditor } from './function-editor.ts';

type Loop = NaturalLoop<Block>;

/** In a loop with more, only constant memory is taken to stay as it is, so that the time stays linear. */
const MOST_WRITERS = 250;

export class InvariantHoister {
  private readonly editor: FunctionEditor;
  private readonly speculates: boolean;
  private readonly forest: LoopForest<Block>;
  private readonly aliases: AliasAnalysis;
  private readonly preheaders = new Map<Loop, Block>();
  /** The loop of each preheader that was made, which the forest does not know. */
  private readonly enteredFrom = new Map<Block, Loop>();
  private readonly writers = new Map<Loop, Operation[]>();

  constructor(editor: FunctionEditor, speculates: boolean) {
    this.editor = editor;
    this.speculates = speculates;
    this.forest = editor.analyses.get(Loops, editor.func).of(editor.body);
    this.aliases = new AliasAnalysis(editor.symbols);
  }

  run(): void {
    const certain = new Set(this.forest.loops.flatMap((loop) => this.certainToRun(loop)));
    const closedDepths = this.closedDepths();
    for (const loop of this.forest.loops.toReversed()) this.writers.set(loop, this.findWriters(loop));
    /** The loops around the block at hand, from the outermost. */
    const nest: Loop[] = [];
    // Definitions come before their uses, so one walk lets a whole expression rise.
    for (const block of this.editor.dominatorTree.nodes) {
      const innermost = this.forest.loopOf(block);
      if (!innermost || closedDepths.get(innermost) === innermost.depth) continue;
      nest.length = innermost.depth;
      for (let loop: Loop | undefined = innermost; loop && nest[loop.depth - 1] !== loop; loop = loop.parent)
        nest[loop.depth - 1] = loop;
      for (const op of block.operations()) {
        if (!this.isInvariant(op, innermost)) continue;
        if (this.speculates && this.isSafeAnywhere(op)) {
          // What is invariant in a loop is so in those inside it.
          const holdsBack = (loop: Loop): boolean =>
            loop.depth <= closedDepths.get(innermost)! || !this.isInvariant(op, loop);
          const outermost = nest[countLeading(nest, holdsBack)];
          this.hoist(op, outermost, outermost === innermost && certain.has(op));
        } else if (certain.has(op)) this.hoist(op, innermost, true);
      }
    }
  }

  /** For each loop, the depth of the nearest one, itself or around it, that can have no preheader. 0 where all can. */
  private closedDepths(): Map<Loop | undefined, number> {
    const depths = new Map<Loop | undefined, number>([[undefined, 0]]);
    for (const loop of this.forest.loops) {
      const isOpen = hasKnownBranches(loop.header) && !markerOf(loop.header);
      depths.set(loop, isOpen ? depths.get(loop.parent)! : loop.depth);
    }
    return depths;
  }

  /** What runs whenever the loop is entered: all up to the first choice, or to something that may not return. */
  private certainToRun(loop: Loop): Operation[] {
    const operations: Operation[] = [];
    for (let op = loop.header.first; op;) {
      if (Jump.of(op)) {
        const [next]: readonly Block[] = op.successors;
        op = next !== loop.header && this.forest.loopOf(next) === loop && next.hasOneUse ? next.first : undefined;
      } else {
        operations.push(op);
        op = conductOf(op, this.editor.symbols).returns ? op.next : undefined;
      }
    }
    return operations;
  }

  private isSafeAnywhere(op: Operation): boolean {
    const access = PlainAccess.of(op);
    return access ? this.aliases.isSafeToLoad(access) : isSpeculatable(op) && !findHazard(op);
  }

  private isInvariant(op: Operation, loop: Loop): boolean {
    if (!op.soleResult || op.has('terminator') || op.has('constant') || ObjectAddress.isImplementedBy(op)) return false;
    if (op.operands.some((operand) => !operand.definingOp?.has('constant') && this.contains(loop, operand.block!)))
      return false;
    const { reads, writes, returns } = conductOf(op, this.editor.symbols);
    if (writes !== 'nothing' || !returns) return false;
    if (reads === 'nothing') return true;
    const [access, writers] = [PlainAccess.of(op), this.writers.get(loop)!];
    if (!access) return writers.length === 0;
    const location = this.aliases.locationOf(access);
    if (writers.length > MOST_WRITERS) return location.object?.kind === 'constant';
    return !writers.some((writer) => this.aliases.mayWrite(writer, location));
  }

  private contains(loop: Loop, block: Block): boolean {
    const entered = this.enteredFrom.get(block);
    return entered ? entered !== loop && this.forest.contains(loop, entered.header) : this.forest.contains(loop, block);
  }

  /** Up to one more than the most. Those of the loops inside it are known. */
  private findWriters({ ownNodes, children }: Loop): Operation[] {
    const operations = ownNodes.flatMap((block) => block.operations());
    const own = operations.filter((op) => conductOf(op, this.editor.symbols).writes !== 'nothing');
    return [...own, ...children.flatMap((child) => this.writers.get(child)!)].slice(0, MOST_WRITERS + 1);
  }

  private hoist(op: Operation, loop: Loop, wasCertain: boolean): void {
    const { editor } = this;
    if (!this.preheaders.has(loop)) this.preheaders.set(loop, this.preheaderOf(loop));
    const preheader = this.preheaders.get(loop)!;
    for (const { definingOp, block } of op.operands)
      if (this.contains(loop, block!)) editor.move(definingOp!, editor.body.first!, editor.body.first!.first);
    editor.explain(op, 'the same in every iteration', loop.header);
    editor.move(op, preheader, preheader.last);
    // What a load promises may hold only where it was. Flags can stay, since poison that is not used does no harm.
    if (!wasCertain && PlainAccess.of(op))
      for (const name of Hints.of(op)?.keys() ?? []) op.setAttribute(name, undefined);
  }

  /** The one block from which the loop is entered, and which leads nowhere else. It is made where there is none. */
  private preheaderOf(loop: Loop): Block {
    const { editor } = this;
    const { header } = loop;
    const entries = header.uses().filter(({ owner }) => !this.contains(loop, owner.block!));
    const [{ owner: first, index: firstIndex }] = entries;
    if (entries.length === 1 && Jump.of(first)) return first.block!;

    // With one way in, the values need no join of their own.
    const passed = entries.length === 1 ? allSuccessorOperands(first)[firstIndex] : undefined;
    editor.origin = { span: header.span, loc: first.loc };
    const preheader = editor.createBlock(editor.body, passed ? [] : typesOf(header.arguments), header);
    preheader.name = header.name && `${header.name}.preheader`;
    for (const argument of preheader.arguments) argument.name = header.arguments[argument.index].name?.concat('.ph');
    createJump(editor, header, passed ?? preheader.arguments);
    for (const { owner, index } of entries) editor.modify(owner, () => owner.setSuccessor(index, preheader));
    if (passed) changePassedValues(first, editor, (values, target) => (target === preheader ? [] : values));
    this.enteredFrom.set(preheader, loop);
    return preheader;
  }
}
