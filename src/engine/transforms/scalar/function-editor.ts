import type { AnalysisManager } from '../../analysis/analysis-manager.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Block } from '../../ir/block.ts';
import { Dominance } from '../../ir/dominance.ts';
import { DebugRecord, isRemovable } from '../../ir/interfaces/conduct.ts';
import { knownConstant } from '../../ir/interfaces/evaluation.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import type { SymbolTables } from '../../ir/symbols.ts';
import { Value } from '../../ir/value.ts';
import type { DominatorTree } from '../../support/dominator-tree.ts';
import { always, sameAs } from '../reason-texts.ts';

export interface FunctionSetting {
  readonly func: Operation;
  readonly analyses: AnalysisManager;
  /** Shared by all functions of the module. */
  readonly symbols: SymbolTables;
  /** The constant of the function's dialect that stands for a value which is gone. */
  readonly poison: Attribute;
}

/** A rewriter for the body of one function, with the steps that all scalar optimizations take. */
export class FunctionEditor extends Rewriter {
  readonly func: Operation;
  readonly body: Region;
  readonly analyses: AnalysisManager;
  readonly symbols: SymbolTables;
  readonly poison: Attribute;

  constructor({ func, analyses, symbols, poison }: FunctionSetting) {
    super(func.context);
    this.func = func;
    this.body = func.regions[0];
    this.analyses = analyses;
    this.symbols = symbols;
    this.poison = poison;
  }

  /** A constant that can take the place of `value` anywhere in the function. */
  constantFor(value: Value, constant: Attribute): Value | undefined {
    return this.aside(() => {
      this.atStart(this.body.first!).origin = value.definingOp ?? value;
      return this.materialize(this.func.definition.dialect, constant, value.type);
    });
  }

  /** Puts a constant or another value in the place of `value`, and says so. Its definition stays. */
  substitute(value: Value, replacement: Value | Attribute, reason?: string): boolean {
    const made = replacement instanceof Value ? replacement : this.constantFor(value, replacement);
    if (!made) return false;
    const constant = knownConstant(made);
    const text = reason ?? (constant ? always(constant) : sameAs(made));
    this.explain(value.definingOp ?? value, text, constant ? undefined : (made.definingOp ?? made));
    this.replaceAllUses(value, made);
    return true;
  }

  /** Likewise for the one result of an operation, which goes. */
  supersede(op: Operation, replacement: Value | Attribute, reason?: string): boolean {
    if (!this.substitute(op.results[0], replacement, reason)) return false;
    this.erase(op);
    return true;
  }

  get dominatorTree(): DominatorTree<Block> {
    return this.analyses.get(Dominance, this.func).treeOf(this.body);
  }

  isDead(op: Operation): boolean {
    return !(op.has('constant') ? op.isUsed : op.results.some(isNeeded)) && isRemovable(op, this.symbols);
  }

  /** Lets the debug records that still use a value which is about to go say that it is gone. */
  abandon(value: Value): void {
    const records = value.uses().filter(({ owner }) => DebugRecord.of(owner));
    const poison = records.length > 0 ? this.constantFor(value, this.poison) : undefined;
    for (const { owner, index } of records) {
      if (poison) this.modify(owner, () => owner.setOperand(index, poison));
      else this.erase(owner);
    }
  }

  /** Erases those of the candidates that are dead, and all that dies with them. */
  eraseDead(candidates: readonly Operation[]): void {
    const pending = [...candidates];
    for (let op; (op = pending.pop());) {
      if (op.isErased || !this.func.contains(op) || !this.isDead(op)) continue;
      for (const { definingOp } of op.operands) if (definingOp) pending.push(definingOp);
      this.eraseUnused(op);
    }
  }

  eraseAllDead(): void {
    this.eraseDead(this.body.blocks().flatMap((block) => block.operations()));
  }

  eraseUnused(op: Operation): void {
    for (const result of op.results) this.abandon(result);
    this.explain(op, 'never used');
    this.erase(op);
  }
}

/** Whether anything but a debugger uses it. */
function isNeeded(value: Value): boolean {
  for (let use = value.firstUse; use; use = use.next) if (!DebugRecord.of(use.owner)) return true;
  return false;
}
