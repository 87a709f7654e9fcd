// What to tell someone whose module has not reached the LLVM dialect: one message a cause, with a pipeline that works.
import { whyStuck } from '../../dialects/llvm/conversion/why-stuck.ts';
import { cloneOperation } from '../../ir/clone.ts';
import type { Operation } from '../../ir/operation.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import { unloweredOperations } from '../../passes/lowering-order.ts';
import { flagOf } from '../../passes/pipeline-syntax.ts';
import { Pipeline, runPlan, type Plan } from '../../passes/pipeline.ts';
import { Diagnostics, type Fix, type Note } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { reconcileUnrealizedCasts } from '../../transforms/reconcile-casts.ts';
import { placeOf, type MakerOf } from './makers.ts';

const RECONCILE = reconcileUnrealizedCasts.name;

/**
 * Reports what keeps the module from being exported. `completion` plans the lowerings that would follow `pipeline`.
 * `makerOf` is costly, and is asked only about a pass that has run and left work undone.
 */
export function adviseOnLowering(
  module: Operation,
  pipeline: Pipeline,
  completion: Plan,
  makerOf: MakerOf,
  diagnostics: Diagnostics,
): void {
  const order = pipeline.catalog.loweringOrder;
  const left = unloweredOperations(module);
  if (left.length === 0) return;
  // Trying the rest of the way on a copy tells a pass that is missing from one that would not help.
  const trial = runPlan(cloneOperation(module), completion, new Diagnostics());
  const remaining = trial.module ? unloweredOperations(trial.module) : [];
  const stuck = withoutConsequences(remaining);
  for (const ops of groupBy(stuck, (op) => whyStuck(op, order).cause).values()) {
    const fixes = ops[0].definition === UnrealizedCast ? agreementFix(pipeline) : [];
    diagnostics.error('no-lowering', ops[0].span, whyStuck(ops[0], order).message, { notes: countNote(ops), fixes });
  }

  const stuckPlaces = new Set(remaining.map(placeOf));
  const curable = withoutConsequences(left).filter((op) => !stuckPlaces.has(placeOf(op)));
  const flags = merged(pipeline, new Pipeline(pipeline.catalog, trial.flags));
  const rest: Note[] =
    trial.flags.length > 1 ? [{ message: `from here, these reach LLVM IR: ${trial.flags.join(' ')}` }] : [];
  const { names } = pipeline;
  for (const [pass, ops] of groupBy(curable, (op) => order.passFor(op, names))) {
    if (pass === undefined || (pass === RECONCILE && stuck.length > 0)) continue;
    const { op, code, message, title, notes = countNote(ops) } = diagnose(ops, pass, pipeline, makerOf);
    const fix = { title: trial.flags.length > 1 ? 'Complete the lowering' : title, edits: [], pipeline: flags };
    diagnostics.error(code, op.span, message, {
      notes: [...notes, ...(stuck.length > 0 ? [] : rest)],
      fixes: [fix],
    });
  }
}

/** Casts stay for as long as anything else is left, and so do the terminators of what is left. */
function withoutConsequences(ops: readonly Operation[]): readonly Operation[] {
  const all = new Set<Operation | undefined>(ops);
  const causes = ops.filter(
    (op) => op.definition !== UnrealizedCast && !(op.has('returnLike') && all.has(op.parentOp)),
  );
  return causes.length > 0 ? causes : ops;
}

function countNote({ length }: readonly Operation[]): Note[] {
  return length === 1 ? [] : [{ message: `the same holds for ${length - 1} more operation${length > 2 ? 's' : ''}` }];
}

interface Diagnosis {
  /** The one that stands for all. */
  readonly op: Operation;
  readonly code: string;
  readonly message: string;
  /** Of the fix. */
  readonly title: string;
  readonly notes?: readonly Note[];
}

/** Why `pass`, which could lower these operations, has not. */
function diagnose(ops: readonly Operation[], pass: string, { names, catalog }: Pipeline, makerOf: MakerOf): Diagnosis {
  const order = catalog.loweringOrder;
  const [op] = ops;
  const position = names.lastIndexOf(pass);
  const title = position < 0 ? `Add --${pass}` : `Move --${pass}`;
  if (pass === RECONCILE) {
    const when = position < 0 ? 'removes it' : 'removes it, but has to come after the last lowering';
    const message = `a lowering left an unrealized_conversion_cast here: '--${pass}' ${when}`;
    return { op, code: 'leftover-cast', title, message };
  }
  const hasLowerings = names.some((name) => order.rankOf(name) >= 0);
  for (const item of catalog.switches.values()) {
    const reason = hasLowerings && !names.includes(item.name) && item.whyNeededFor?.(op);
    if (reason) return { op, code: 'missing-pass', title: `Add --${item.name}`, message: `${refusal(op)}: ${reason}` };
  }
  if (position < 0) {
    const flag = flagOf({ name: pass, options: order.optionNeededFor(op) ?? '', anchors: [] });
    return { op, code: 'missing-pass', title, message: `${refusal(op)}: '${flag}' has to lower it first` };
  }

  // The last maker is the one to name: a pass that follows it follows the others too.
  const [last, ...others] = [...groupBy(ops, makerOf)]
    .filter(([maker]) => maker > position)
    .sort(([left], [right]) => right - left);
  if (!last) {
    const message = `${refusal(op)}: '--${pass}' did not reach it where it stands`;
    return { op, code: 'misplaced-pass', title, message };
  }
  const [maker, made] = last;
  return {
    op: made[0],
    code: 'misplaced-pass',
    title,
    message: `${refusal(made[0])}: '--${pass}' runs too early, and has to come after '--${names[maker]}', which makes it`,
    notes: [
      ...countNote(made),
      ...others.map(([other, [{ name, span }]]) => ({ message: `'--${names[other]}' makes '${name}' as well`, span })),
    ],
  };
}

export function refusal({ name }: Operation): string {
  return `'${name}' cannot be exported to LLVM IR`;
}

/** The pipeline with the additions worked in: its lowerings move only as far as the order needs, and keep their options. */
export function merged(pipeline: Pipeline, additions: Pipeline): string[] {
  const order = pipeline.catalog.loweringOrder;
  const firstRank = Math.min(...additions.names.map((name) => order.rankOf(name)).filter((rank) => rank >= 0));
  const end = pipeline.names.findLastIndex((name) => order.rankOf(name) >= 0) + 1 || pipeline.items.length;
  const before = pipeline.items.slice(0, end);
  const moved = before.filter(({ request }) => order.rankOf(request.name) >= firstRank);
  // A pass that was nested is taken as the addition has it, for the whole module.
  const candidates = [
    ...moved.filter(({ flag }) => flag.startsWith('--pass-pipeline')),
    ...additions.items,
    ...moved.filter(({ flag }) => !flag.startsWith('--pass-pipeline')),
  ];
  const tail = [...new Map(candidates.map((item) => [item.request.name, item])).values()];
  tail.sort((left, right) => order.rankOf(left.request.name) - order.rankOf(right.request.name));
  return [...before.filter((item) => !moved.includes(item)), ...tail, ...pipeline.items.slice(end)].map(
    ({ flag }) => flag,
  );
}

/** Lowerings that disagree on the width of `index` leave casts between their integers. */
function agreementFix(pipeline: Pipeline): Fix[] {
  const width = pipeline.indexWidth;
  if (width === undefined) return [];
  const flags = pipeline.flags.map((flag) => flag.replace(/index-bitwidth=\d+ ?/, '').replace(/=$|\{\}/, ''));
  return [{ title: `Remove index-bitwidth=${width}, which not every lowering has`, edits: [], pipeline: flags }];
}
