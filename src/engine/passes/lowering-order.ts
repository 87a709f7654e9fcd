// Which pass lowers what, and in which order they work together.
import type { Operation } from '../ir/operation.ts';
import { groupBy } from '../support/group-by.ts';
import type { Lowering, Pass } from './pass.ts';

type LoweringPass = Pass & { readonly lowering: Lowering };

export class LoweringOrder {
  /** No pass makes an operation that is left to an earlier one. */
  readonly passes: readonly LoweringPass[];
  private readonly byDialect: ReadonlyMap<string | undefined, readonly LoweringPass[]>;
  private readonly claimants: readonly LoweringPass[];

  /** Passes keep the order given, but for those that have to run before one, which move up. */
  constructor(all: readonly Pass[]) {
    const lowerings = all.filter((pass): pass is LoweringPass => pass.lowering !== undefined);
    const [entered, ordered] = [new Set<Pass>(), [] as LoweringPass[]];
    const place = (pass: LoweringPass): void => {
      if (entered.has(pass)) return;
      entered.add(pass);
      const { dialect, isNeededFor } = pass.lowering;
      for (const [index, other] of lowerings.entries()) {
        const feedsIt = !isNeededFor && dialect !== undefined && other.lowering.produces.includes(dialect);
        const isEarlierSibling = other.lowering.dialect === dialect && index < lowerings.indexOf(pass);
        if (feedsIt || isEarlierSibling) place(other);
      }
      ordered.push(pass);
    };
    lowerings.forEach(place);
    this.passes = ordered;
    this.byDialect = groupBy(ordered, ({ lowering }) => lowering.dialect);
    this.claimants = ordered.filter(({ lowering }) => lowering.claims);
  }

  /** Its place in the order, or -1 for a pass that lowers nothing. */
  rankOf(name: string): number {
    return this.passes.findIndex((pass) => pass.name === name);
  }

  /** The name of the pass that takes the operation one step down, if there is one, after the `earlier` passes. */
  passFor(op: Operation, earlier: readonly string[] = []): string | undefined {
    if (op.has('unregistered')) return undefined;
    const { dialect } = op.definition;
    const special =
      this.claimants.find(({ lowering }) => lowering.claims!(op)) ??
      this.byDialect
        .get(dialect)
        ?.find(({ name, lowering }) => lowering.isNeededFor?.(op) && !(lowering.runsOnce && earlier.includes(name)));
    return special?.name ?? this.passForDialect(dialect);
  }

  /** The first pass after that rank which one of the operations is for. */
  nextAfter(rank: number, pending: readonly Operation[], earlier: readonly string[]): LoweringPass | undefined {
    // `passFor` on every operation would take a tenth of the whole lowering, so each pass first picks its candidates.
    const byDialect = groupBy(pending, (op): string | undefined => op.definition.dialect);
    return this.passes.slice(rank + 1).find(({ name, lowering: { dialect, claims, isNeededFor } }) => {
      const isItsOwn = (op: Operation): boolean => this.passFor(op, earlier) === name;
      if (claims && pending.some((op) => claims(op) && isItsOwn(op))) return true;
      return byDialect.get(dialect)?.some((op) => (!isNeededFor || isNeededFor(op)) && isItsOwn(op));
    });
  }

  /** The option without which the pass for the operation would leave it as it is. */
  optionNeededFor(op: Operation): string | undefined {
    return this.passes[this.rankOf(this.passFor(op) ?? '')]?.lowering.optionNeededFor?.(op);
  }

  passForDialect(dialect: string): string | undefined {
    return this.byDialect.get(dialect)?.find(({ lowering }) => !lowering.isNeededFor)?.name;
  }
}

/** Whether it can be exported to LLVM IR as it is. */
export function isLowered(op: Operation): boolean {
  return op.definition.dialect === 'llvm' || op.name === 'builtin.module';
}

export function unloweredOperations(module: Operation): Operation[] {
  const found: Operation[] = [];
  module.walk((op) => isLowered(op) || found.push(op));
  return found;
}
