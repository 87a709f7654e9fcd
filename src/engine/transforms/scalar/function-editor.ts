import type { AnalysisManager } from '../../analysis/analysis-manager.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { DebugRecord, isRemovable } from '../../ir/interfaces/conduct.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import type { SymbolTables } from '../../ir/symbols.ts';
import type { Value } from '../../ir/value.ts';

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

  isDead(op: Operation): boolean {
    return !op.results.some(isNeeded) && isRemovable(op, this.symbols);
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
      for (const result of op.results) this.abandon(result);
      this.explain(op, 'never used');
      this.erase(op);
    }
  }
}

/** Whether anything but a debugger uses it. */
export function isNeeded(value: Value): boolean {
  for (let use = value.firstUse; use; use = use.next) if (!DebugRecord.of(use.owner)) return true;
  return false;
}
