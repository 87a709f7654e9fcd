import { fromByteString } from '../../support/byte-string.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { NO_SPAN } from '../../support/span.ts';
import type { Attribute } from '../attributes/attributes.ts';
import type { Block } from '../block.ts';
import { isKnownBranch } from '../branches.ts';
import type { DetailedProblem, Problem } from '../definition/op-spec.ts';
import { ScratchDominance, type Dominance } from '../dominance.ts';
import type { Operation } from '../operation.ts';
import type { Region } from '../region.ts';
import type { Dialect } from '../registry.ts';
import { SymbolTables, symbolNameOf } from '../symbols.ts';
import { Contents, holdsInvalid } from '../uniqued.ts';
import type { Value } from '../value.ts';
import { checkDeclaredShape } from './declared-shape.ts';
import { checkBranch, checkPlacement, checkTypeTraits } from './trait-checks.ts';

/**
 * Reports everything that is wrong with `root`, at most one fault for each operation, and says whether it is sound.
 * It passes over what the parser has already reported.
 */
export function verify(root: Operation, diagnostics: Diagnostics): boolean {
  return new Verification('all').finish(root, diagnostics);
}

/** `operations` is for a module whose control flow and dominance are known to hold, as after the import of LLVM IR. */
export type Extent = 'all' | 'operations';

/** Verifies a module as it is built: a function is checked fastest while it is still in the processor's cache. */
export class Verification {
  private readonly extent: Extent;
  /** Runs for `ahead`, and its diagnostics are dropped. */
  private readonly early: Verifier;
  /** The functions in which nothing is wrong, each with its operations that refer to symbols. */
  private readonly verifiedAhead = new Map<Operation, readonly Operation[]>();

  constructor(extent: Extent) {
    this.extent = extent;
    this.early = new Verifier(new Diagnostics(), extent, new Map());
  }

  /** For a function that is already in its module, and will not change again. Its faults are reported by `finish`. */
  ahead(func: Operation): void {
    const symbolUsers = this.verifiedAhead.has(func) ? undefined : this.early.verifyFunction(func);
    if (symbolUsers) this.verifiedAhead.set(func, symbolUsers);
  }

  finish(root: Operation, diagnostics: Diagnostics): boolean {
    return new Verifier(diagnostics, this.extent, this.verifiedAhead).run(root);
  }
}

/** Reports a problem in the form that MLIR's verifiers use. */
function reportProblem(diagnostics: Diagnostics, code: string, op: Operation, problem: Problem): void {
  const { message, at = op, span = at.span, ...details } = typeof problem === 'string' ? { message: problem } : problem;
  // What a pass or the parser made up has no text of its own.
  const shown = span === NO_SPAN ? (at.enclosing((parent) => parent.span !== NO_SPAN)?.span ?? span) : span;
  diagnostics.error(code, shown, `'${at.name}' op ${message}`, details);
}

class Verifier {
  private readonly diagnostics: Diagnostics;
  private readonly dominance: Dominance | undefined;
  private readonly verifiedAhead: ReadonlyMap<Operation, readonly Operation[]>;
  private readonly symbols = new SymbolTables();
  /** Operations whose views cannot be trusted, so that nothing is checked against them. */
  private readonly malformed = new Set<Operation>();
  private readonly symbolUsers: Operation[] = [];
  /** A misplaced definition is one slip, however many uses it has. */
  private readonly unavailable = new Set<Value>();
  /** For each region around the operation at hand, the one in it that holds that. It spares each use a climb. */
  private readonly holders = new Map<Region | undefined, { op: Operation; scope: Operation }>();
  private readonly missingSymbols = new Set<Attribute>();
  /** Whether a symbol table holds something that could not be read, not even its name. */
  private mayHaveLostSymbol = false;
  private faults = 0;

  constructor(diagnostics: Diagnostics, extent: Extent, verifiedAhead: Verifier['verifiedAhead']) {
    this.diagnostics = diagnostics;
    this.dominance = extent === 'all' ? new ScratchDominance() : undefined;
    this.verifiedAhead = verifiedAhead;
  }

  /** Checks all but the uses of symbols, and gives the operations that have those. Nothing where `func` has a fault. */
  verifyFunction(func: Operation): Operation[] | undefined {
    const faultsBefore = this.faults;
    this.verifyOperation(func, func, true);
    const symbolUsers = this.symbolUsers.splice(0);
    return this.faults === faultsBefore ? symbolUsers : undefined;
  }

  run(root: Operation): boolean {
    this.verifyOperation(root, root, true);
    for (const user of this.symbolUsers) {
      if (this.refersToMalformed(user)) continue;
      const problem = user.definition.spec.verifySymbols!(user.definition.view(user), this.symbols);
      if (problem !== undefined && !this.missesKnownSymbol(user)) this.report('symbol-use', user, problem);
    }
    return this.faults === 0;
  }

  private report(code: string, op: Operation, problem: Problem | undefined): boolean {
    if (problem === undefined) return false;
    this.faults++;
    if (!involvesDisputed(op)) reportProblem(this.diagnostics, code, op, problem);
    return true;
  }

  /** `scope` is the nearest operation that is isolated from above. */
  private verifyOperation(op: Operation, scope: Operation, isReachable: boolean): void {
    const verifiedUsers = op.regions.length > 0 ? this.verifiedAhead.get(op) : undefined;
    if (verifiedUsers) {
      for (const user of verifiedUsers) this.symbolUsers.push(user);
      return;
    }
    const faultsBefore = this.faults;
    const { definition } = op;
    const { spec } = definition;
    const { signature } = op;
    if (definition.traits.broken || signature.contents & Contents.Invalid) {
      this.faults++;
      this.malformed.add(op);
      this.mayHaveLostSymbol ||= op.has('broken') && op.parentOp!.has('symbolTable') && symbolNameOf(op) === undefined;
    } else if (!definition.traits.unregistered && this.report('malformed-operation', op, checkDeclaredShape(op))) {
      this.malformed.add(op);
      return;
    } else {
      const problem = signature.isVerified ? checkPlacement(op) : checkAll(op);
      if (!this.report('invalid-operation', op, problem ?? (this.dominance && checkSuccessors(op)))) {
        if (isReachable) this.verifyOperandsAvailable(op, scope);
        if (spec.verifySymbols) this.symbolUsers.push(op);
      }
    }
    if (op.regions.length === 0) return;

    const innerScope = op.has('isolatedFromAbove') ? op : scope;
    if (op !== scope) this.holders.set(op.block!.region, { op, scope });
    for (const region of op.regions) {
      if (region.first?.isUsed) this.report('entry-block', op, 'entry block of region may not have predecessors');
      for (let block = region.first; block; block = block.next) this.verifyBlock(block, innerScope);
    }
    this.holders.delete(op.block?.region);
    for (const region of op.regions) this.dominance?.forget(region);
    if (op.has('symbolTable')) this.verifyUniqueSymbols(op);
    if (this.faults === faultsBefore) this.report('invalid-region', op, spec.verifyRegions?.(definition.view(op)));
    if (spec.doubt && this.faults === faultsBefore) this.warn(op, spec.doubt(definition.view(op)));
  }

  private warn(op: Operation, doubt: DetailedProblem | undefined): void {
    if (doubt)
      this.diagnostics.warning('doubtful-operation', doubt.span ?? op.span, `'${op.name}' op ${doubt.message}`, doubt);
  }

  private verifyBlock(block: Block, scope: Operation): void {
    const owner = block.parentOp!;
    const isReachable = this.dominance?.isReachable(block) ?? false;
    let hasTerminator = false;
    for (const { type } of block.arguments) if (holdsInvalid(type)) this.faults++;
    for (let op = block.first; op; op = op.next) {
      if (op.definition.standsAnywhere && op.signature.isVerified) {
        if (isReachable) this.verifyOperandsAvailable(op, scope);
        continue;
      }
      // A terminator is checked against the operation around it.
      const { traits } = op.definition;
      if (traits.returnLike && this.malformed.has(owner)) this.faults++;
      else this.verifyOperation(op, scope, isReachable);
      hasTerminator ||= traits.terminator || traits.broken;
    }
    if (hasTerminator || block.last?.has('unregistered')) return;
    if (block.region!.hasOneBlock && (owner.has('noTerminator') || owner.has('unregistered'))) return;
    this.faults++;
    const notes = [
      { message: 'a block ends in an operation that says where to go next: a branch, a return or a yield' },
    ];
    if (block.last)
      this.diagnostics.error('missing-terminator', block.last.span, 'block with no terminator', { notes });
    else {
      const span = block.span === NO_SPAN ? owner.span : block.span;
      this.diagnostics.error('missing-terminator', span, 'empty block: expect at least a terminator', { notes });
    }
  }

  private verifyOperandsAvailable(op: Operation, scope: Operation): void {
    for (let index = 0, count = op.operandCount; index < count; index++) {
      const operand = op.operand(index);
      const home = operand.block;
      if (home === op.block && isDefinedEarlier(operand, op)) continue;
      if (!home) continue;
      const isInSameRegion = home.region === op.block?.region;
      const holder = isInSameRegion ? undefined : this.holders.get(home.region);
      const isInScope = holder ? holder.scope === scope : isInSameRegion || scope.contains(home.parentOp);
      if ((isInScope && this.dominance!.isAvailable(operand, holder?.op ?? op)) || this.unavailable.has(operand))
        continue;
      this.unavailable.add(operand);
      const notes = [{ message: 'operand defined here', span: operand.span }];
      if (isInScope) {
        this.faults++;
        this.diagnostics.error('dominance', op.span, `operand #${index} does not dominate this use`, { notes });
      } else {
        this.report('isolation', op, { message: 'using value defined outside the region', notes });
      }
    }
  }

  private verifyUniqueSymbols(table: Operation): void {
    const symbols = this.symbols.symbolsIn(table);
    table.forEachChild((child) => {
      const name = symbolNameOf(child);
      const first = name === undefined ? child : symbols.get(name)!;
      if (first === child || first.has('broken') || child.has('broken') || child.has('opaque')) return;
      this.faults++;
      this.diagnostics.error('redefinition', child.span, `redefinition of symbol named '${fromByteString(name!)}'`, {
        notes: [{ message: 'see existing symbol definition here', span: first.span }],
      });
    });
  }

  /** A missing symbol is one slip, however many uses it has. */
  private missesKnownSymbol(user: Operation): boolean {
    const missing = [...user.attributes.values()].find(
      (attribute) => attribute.kind === 'symbol' && !this.symbols.lookup(user, attribute.path),
    );
    if (!missing) return false;
    const isKnown = this.mayHaveLostSymbol || this.missingSymbols.has(missing);
    this.missingSymbols.add(missing);
    return isKnown;
  }

  private refersToMalformed(user: Operation): boolean {
    if (this.malformed.size === 0) return false;
    return [...user.attributes.values()].some((attribute) => {
      const target = attribute.kind === 'symbol' ? this.symbols.lookup(user, attribute.path) : undefined;
      return target !== undefined && this.malformed.has(target);
    });
  }
}

function checkAll(op: Operation): Problem | undefined {
  const { definition, signature } = op;
  const problem = checkTypeTraits(op) ?? checkPlacement(op) ?? definition.spec.verify?.(definition.view(op));
  if (problem !== undefined) return problem;
  let isVerifiedEachTime = definition.isVerifiedEachTime || op.regions.length > 0;
  if (op.attributes.hasDialectNames) {
    for (const [name, value] of op.attributes) {
      const dialect = dialectOfAttribute(op, name);
      if (!dialect?.verifyAttribute) continue;
      isVerifiedEachTime = true;
      const objection = dialect.verifyAttribute(op, name, value);
      if (objection !== undefined) return objection;
    }
  }
  signature.isVerified = !isVerifiedEachTime;
  return undefined;
}

function dialectOfAttribute({ context }: Operation, name: string): Dialect | undefined {
  const dot = name.indexOf('.');
  return dot > 0 ? context.registry.dialects.get(name.slice(0, dot)) : undefined;
}

function isDefinedEarlier({ definingOp }: Value, user: Operation): boolean {
  return !definingOp || user.block!.isBefore(definingOp, user);
}

function involvesDisputed({ context, results, successors }: Operation): boolean {
  return [...results, ...successors.flatMap((block) => block.arguments)].some((value) =>
    context.disputedValues.has(value),
  );
}

function checkSuccessors(op: Operation): Problem | undefined {
  const { successors, next, block } = op;
  if (successors.length === 0) return undefined;
  if (next && !next.has('broken')) return 'has successors, so it must terminate its parent block';
  let argumentCount = 0;
  for (const target of successors) {
    if (target.region && target.region !== block!.region) return 'branching to block of a different region';
    argumentCount += target.arguments.length;
  }
  const passesNothing = argumentCount === 0 && op.operandCount === op.definition.leastOperands;
  return !passesNothing && isKnownBranch(op) ? checkBranch(op) : undefined;
}
