// Ends each block with a `bufferization.dealloc` of what it owns. Ownership travels with a buffer along branches and
// out of regions, but never into one. A function does not own its arguments, and its caller owns its results.
import { Liveness } from '../../../analysis/liveness.ts';
import { arrayAttr, dictionaryAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../../ir/block.ts';
import { allSuccessorOperands, setAllSuccessorOperands } from '../../../ir/branches.ts';
import { setOperandGroup, update } from '../../../ir/definition/assemble.ts';
import { groupValues } from '../../../ir/definition/value-groups.ts';
import { Call } from '../../../ir/interfaces/call.ts';
import { RegionBranch } from '../../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { SymbolTables, visibilityOf } from '../../../ir/symbols.ts';
import { functionType, I1 } from '../../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { booleanOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { eraseUnreachableBlocks } from '../../../rewrite/greedy/dead-code.ts';
import { preorder } from '../../../support/flow-order.ts';
import * as arith from '../../arith/operations.ts';
import * as cf from '../../cf/operations.ts';
import { Func } from '../../func/operations.ts';
import * as memref from '../../memref/operations.ts';
import { rebuild } from '../../shared/region-rewrites.ts';
import { BlockOwnership } from './block-ownership.ts';
import { createDealloc, frees, isAllocation, isBuffer, truth } from './buffers.ts';
import { whereTaken } from './edges.ts';
import { isManual, reportObstacles } from './obstacles.ts';

class Deallocation {
  private readonly rewriter: Rewriter;
  private readonly symbols = new SymbolTables();
  /** The functions that return an indicator with each buffer, in place of a clone. */
  private readonly handingOver: ReadonlySet<Operation>;
  /** The indicator of a buffer from the end of the block that defines it. */
  private readonly handedOn = new Map<Value, Value>();

  constructor(rewriter: Rewriter, handingOver: ReadonlySet<Operation>) {
    this.rewriter = rewriter;
    this.handingOver = handingOver;
  }

  function(func: Operation): void {
    eraseUnreachableBlocks(func, this.rewriter);
    this.region(func.regions[0]);
    if (this.handingOver.has(func)) declareIndicators(func);
  }

  private region(region: Region): void {
    if (!region.first) return;
    const blocks = preorder(region.first, (block) => block.successors);
    // This replaces values, so it comes before their liveness is found.
    for (const op of blocks.flatMap((block) => block.operations())) {
      if (op.has('isolatedFromAbove')) continue;
      for (const inner of op.regions) this.region(inner);
      if (this.givesIndicators(op)) this.addIndicatorResults(op);
    }
    const liveness = region.hasOneBlock ? undefined : new Liveness(region.parentOp!);
    const places = new Map(blocks.flatMap(buffersDefinedIn).map((buffer, place) => [buffer, place]));
    const liveInto = (block: Block): Value[] =>
      [...(liveness?.liveIn(block) ?? [])]
        .filter((value) => places.has(value))
        .sort((a, b) => places.get(a)! - places.get(b)!);
    for (const block of blocks) if (block.last?.has('terminator')) this.block(block, liveInto);
  }

  private givesIndicators(op: Operation): boolean {
    const callee = Call.of(op)?.callee;
    if (!callee) return op.regions.length > 0;
    return 'path' in callee && this.handingOver.has(this.symbols.lookup(op, callee.path)!);
  }

  private addIndicatorResults(op: Operation): void {
    const { rewriter } = this;
    const indicators = op.results.filter(isBuffer).map(() => I1);
    if (indicators.length === 0) return;
    const { results } = rebuild(op, op.operands, [...typesOf(op.results), ...indicators], rewriter.startAt(op));
    rewriter.replace(op, results);
  }

  private block(block: Block, liveInto: (block: Block) => Value[]): void {
    const { rewriter } = this;
    const [operations, terminator] = [block.operations(), block.last!];
    const ownership = new BlockOwnership(rewriter.startAt(block.first!));
    for (const buffer of capturedBuffers(block)) ownership.borrow(buffer, truth(rewriter, false));
    for (const buffer of liveInto(block)) ownership.take(buffer, this.handedOn.get(buffer)!);
    const isFunctionEntry = block.isEntry && block.parentOp!.has('function');
    for (const buffer of block.arguments.filter(isBuffer))
      ownership.take(buffer, isFunctionEntry ? truth(rewriter, false) : block.addArgument(I1, buffer));
    for (const op of operations) this.operation(op, ownership);
    if (terminator.successors.length > 0) this.branch(terminator, ownership, liveInto);
    else this.leave(terminator, ownership);
  }

  private operation(op: Operation, ownership: BlockOwnership): void {
    const rewriter = this.rewriter.startAt(op);
    const atTop = (isTrue: boolean): Value => rewriter.aside(() => truth(rewriter.atStart(op.block!), isTrue));
    if (isManual(op)) this.guardManualFree(op, ownership);
    if (RegionBranch.isImplementedBy(op)) lendInits(op, atTop(false));
    const buffers = op.results.filter(isBuffer);
    if (this.givesIndicators(op))
      return buffers.forEach((buffer, i) => ownership.take(buffer, op.results[op.resultCount - buffers.length + i]));
    const fromCallee = Call.of(op) && atTop(true);
    for (const buffer of buffers) {
      if (fromCallee) ownership.take(buffer, fromCallee);
      else if (!isAllocation(buffer)) ownership.derive(buffer);
      else if (op.definition === memref.Alloca || isManual(op)) ownership.borrow(buffer, atTop(false));
      else ownership.take(buffer, atTop(true));
    }
  }

  private guardManualFree(op: Operation, ownership: BlockOwnership): void {
    const { rewriter } = this;
    for (const buffer of op.operands) {
      const lhs = frees(op, buffer) ? ownership.indicatorOf(buffer) : undefined;
      const condition = lhs && rewriter.value(arith.XOrI, { lhs, rhs: truth(rewriter, true) });
      if (condition) rewriter.create(cf.Assert, { condition, msg: 'expected that the block does not have ownership' });
    }
  }

  private leave(terminator: Operation, ownership: BlockOwnership): void {
    const owner = terminator.parentOp!;
    const mustOwn = owner.has('function') && !this.handingOver.has(owner);
    const operands = terminator.operands.map((value) =>
      mustOwn && isBuffer(value) ? ownership.surelyOwned(value) : value,
    );
    const [owned, retained] = [ownership.toFree(), operands.filter(isBuffer)];
    if (owned.memrefs.length + retained.length === 0) return;
    const indicators = createDealloc(this.rewriter, { ...owned, retained });
    if (retained.length > 0) terminator.setOperands(mustOwn ? operands : [...operands, ...indicators]);
  }

  /** What is still needed differs from edge to edge, so each gets a dealloc that only acts where it is taken. */
  private branch(terminator: Operation, ownership: BlockOwnership, liveInto: (block: Block) => Value[]): void {
    const { rewriter } = this;
    const { memrefs, conditions } = ownership.toFree();
    const indicators = new Map<Value, Value[]>();
    const passed = allSuccessorOperands(terminator).map((operands, edge) => {
      const buffers = operands.filter(isBuffer);
      const retained = [...buffers, ...liveInto(terminator.successors[edge])];
      const onEdge = conditions.map((condition) => whereTaken(terminator, edge, condition, rewriter));
      const results = createDealloc(rewriter, { memrefs, conditions: onEdge, retained });
      for (const [buffer, indicator] of new Map(retained.map((buffer, i) => [buffer, results[i]])))
        indicators.set(buffer, [...(indicators.get(buffer) ?? []), indicator]);
      return [...operands, ...results.slice(0, buffers.length)];
    });
    setAllSuccessorOperands(terminator, passed);
    const test = cf.CondBranch.match(terminator);
    const either = (lhs: Value, rhs: Value): Value =>
      test
        ? rewriter.value(arith.Select, { condition: test.condition, trueValue: lhs, falseValue: rhs })
        : rewriter.value(arith.OrI, { lhs, rhs });
    for (const [buffer, byEdge] of indicators) {
      const indicator = byEdge.reduce(either);
      if (buffer.block === terminator.block) this.handedOn.set(buffer, indicator);
    }
  }
}

/** A loop does not own the buffers that it starts with. */
function lendInits(op: Operation, no: Value): void {
  const slot = op.definition.slots.get('inits');
  const inits = slot ? groupValues(op, slot) : [];
  if (inits.some(isBuffer)) setOperandGroup(op, slot!, [...inits, ...inits.filter(isBuffer).map(() => no)]);
}

function buffersDefinedIn(block: Block): Value[] {
  return [...block.arguments, ...block.operations().flatMap(({ results }) => results)].filter(isBuffer);
}

/** Those from around the block's region. */
function capturedBuffers(block: Block): Set<Value> {
  const captured = new Set<Value>();
  if (block.parentOp!.has('isolatedFromAbove')) return captured;
  for (const op of block.operations()) {
    op.walk(({ operands }) => {
      for (const value of operands)
        if (isBuffer(value) && !block.region!.contains(value.block!.region)) captured.add(value);
    });
  }
  return captured;
}

function declareIndicators(func: Operation): void {
  const { context, function_type: type } = Func.view(func);
  const indicators = type.results.filter(({ kind }) => kind === 'memref').map(() => I1);
  update(Func, func, { function_type: functionType(context, type.inputs, [...type.results, ...indicators]) });
  const described = func.attribute('res_attrs');
  if (described?.kind !== 'array') return;
  const blanks = indicators.map(() => dictionaryAttr(context, []));
  func.setAttribute('res_attrs', arrayAttr(context, [...described.elements, ...blanks]));
}

/** The private ones that are only ever called by name, so that all their callers can be changed with them. */
function withKnownCallers(functions: readonly Operation[], root: Operation): Set<Operation> {
  const known = new Set(root.has('symbolTable') ? functions.filter((func) => visibilityOf(func) === 'private') : []);
  const symbols = new SymbolTables();
  root.walk((op) => {
    for (const [, value] of Call.of(op) ? [] : op.attributes)
      if (value.kind === 'symbol') known.delete(symbols.lookup(op, value.path)!);
  });
  return known;
}

export const OWNERSHIP_OPTIONS = {
  'private-function-dynamic-ownership': booleanOption(
    'Whether a private function says which of the buffers that it returns it owns, so that it need not clone the others.',
  ),
};

export const ownershipBasedBufferDeallocation = definePass({
  name: 'ownership-based-buffer-deallocation',
  className: 'OwnershipBasedBufferDeallocationPass',
  summary: 'Ends each block with a bufferization.dealloc of the buffers that it owns and does not hand on.',
  options: OWNERSHIP_OPTIONS,
  run(root, options, { diagnostics }) {
    const functions: Operation[] = [];
    root.walk((op) => Func.match(op)?.body.first && functions.push(op));
    if (functions.map((func) => reportObstacles(func, diagnostics)).includes(true)) return false;
    const rewriter = new Rewriter(root.context);
    const isDynamic = options['private-function-dynamic-ownership'];
    const deallocation = new Deallocation(rewriter, isDynamic ? withKnownCallers(functions, root) : new Set());
    for (const func of functions) deallocation.function(func);
    return rewriter.hasChanged;
  },
});
