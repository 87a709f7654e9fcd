// What to tell someone whose module has not reached the LLVM dialect: one message a cause, with a pipeline that works.
import { UnrealizedCast } from '../../dialects/builtin/builtin.ts';
import { cloneOperation } from '../../ir/clone.ts';
import type { Operation } from '../../ir/operation.ts';
import { Diagnostics, type Fix, type Note } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { NATIVE_FLOAT8 } from '../llvm/lower-to-llvm.ts';
import { Pipeline, runPlan, type Plan } from '../manager/pipeline.ts';
import { isFloat8Arithmetic } from './auto-lowering.ts';
import { RECONCILE, passThatLowers, rankOf, unloweredOperations } from './lowering-order.ts';
import { whyStuck } from './obstacles.ts';

/** Reports what keeps the module from being exported. `completion` plans the lowerings that would follow `pipeline`. */
export function adviseOnLowering(
  module: Operation,
  pipeline: Pipeline,
  completion: Plan,
  diagnostics: Diagnostics,
): void {
  const left = unloweredOperations(module);
  if (left.length === 0) return;
  // Trying the rest of the way on a copy tells a pass that is missing from one that would not help.
  const trial = runPlan(cloneOperation(module), completion, new Diagnostics());
  const remaining = trial.module ? unloweredOperations(trial.module) : [];
  const stuck = withoutConsequences(remaining);
  for (const ops of groupBy(stuck, (op) => whyStuck(op).cause).values()) {
    const fixes = ops[0].definition === UnrealizedCast ? agreementFix(pipeline) : [];
    diagnostics.error('no-lowering', ops[0].span, whyStuck(ops[0]).message, { notes: countNote(ops), fixes });
  }

  const stuckPlaces = new Set(remaining.map(({ name, span }) => `${name} ${span.start}`));
  const curable = withoutConsequences(left).filter(({ name, span }) => !stuckPlaces.has(`${name} ${span.start}`));
  const flags = merged(pipeline, new Pipeline(pipeline.catalog, trial.flags));
  const rest: Note[] =
    trial.flags.length > 1 ? [{ message: `from here, these reach LLVM IR: ${trial.flags.join(' ')}` }] : [];
  for (const [pass, ops] of groupBy(curable, passThatLowers)) {
    if (pass === undefined || (pass === RECONCILE && stuck.length > 0)) continue;
    const { code, message, title } = diagnose(ops[0], pass, pipeline);
    const fix = { title: trial.flags.length > 1 ? 'Complete the lowering' : title, edits: [], pipeline: flags };
    diagnostics.error(code, ops[0].span, message, {
      notes: [...countNote(ops), ...(stuck.length > 0 ? [] : rest)],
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

function diagnose(op: Operation, pass: string, { names }: Pipeline): { code: string; message: string; title: string } {
  const position = names.lastIndexOf(pass);
  const title = position < 0 ? `Add --${pass}` : `Move --${pass}`;
  if (pass === RECONCILE) {
    const when = position < 0 ? 'removes it' : 'removes it, but has to come after the last lowering';
    return {
      code: 'leftover-cast',
      title,
      message: `a lowering left an unrealized_conversion_cast here: '--${pass}' ${when}`,
    };
  }
  const start = `'${op.name}' cannot be exported to LLVM IR`;
  if (isFloat8Arithmetic(op) && !names.includes(NATIVE_FLOAT8.name) && names.some((name) => rankOf(name) >= 0)) {
    const message = `${start}: stock LLVM cannot compute with Float8, and '--${NATIVE_FLOAT8.name}' lowers to the types that can`;
    return { code: 'missing-pass', title: `Add --${NATIVE_FLOAT8.name}`, message };
  }
  if (position < 0) return { code: 'missing-pass', title, message: `${start}: '--${pass}' has to lower it first` };
  const later = names.slice(position + 1);
  const maker =
    later.findLast((name) => rankOf(name) >= 0 && rankOf(name) < rankOf(pass)) ??
    later.find((name) => rankOf(name) < 0);
  const why =
    maker === undefined ? 'did not reach it where it stands' : `runs too early, and has to come after '--${maker}'`;
  return { code: 'misplaced-pass', title, message: `${start}: '--${pass}' ${why}` };
}

/** The pipeline with the additions worked in: its lowerings move only as far as the order needs, and keep their options. */
function merged(pipeline: Pipeline, additions: Pipeline): string[] {
  const firstRank = Math.min(...additions.names.map(rankOf).filter((rank) => rank >= 0));
  const end = pipeline.names.findLastIndex((name) => rankOf(name) >= 0) + 1 || pipeline.items.length;
  const before = pipeline.items.slice(0, end);
  const moved = before.filter(({ request }) => rankOf(request.name) >= firstRank);
  // A pass that was nested is taken as the addition has it, for the whole module.
  const candidates = [
    ...moved.filter(({ flag }) => flag.startsWith('--pass-pipeline')),
    ...additions.items,
    ...moved.filter(({ flag }) => !flag.startsWith('--pass-pipeline')),
  ];
  const tail = [...new Map(candidates.map((item) => [item.request.name, item])).values()];
  tail.sort((left, right) => rankOf(left.request.name) - rankOf(right.request.name));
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
