// Whether rules are right where they apply: each shape of rewrite is run before and after, as `compare` does it.
import type { Side } from '../../../interpreter/refinement/caller.ts';
import { RefinementCheck } from '../../../interpreter/refinement/refinement.ts';
import { nothingCompared, verdictOf, type Comparison, type Wording } from '../../../interpreter/refinement/verdict.ts';
import { MAX_SECONDS } from '../../../interpreter/stops.ts';
import { typeText } from '../../../ir/text/style.ts';
import { counted } from '../../../support/counted.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';
import type { Span } from '../../../support/span.ts';
import { excerptsOf, shapeOf } from './excerpt.ts';
import type { Match } from './matcher.ts';
import type { Rule } from './rule.ts';

export interface RuleVerdict {
  /** It `agrees` only where every rewrite was compared. */
  readonly verdict: Comparison['verdict'];
  /** Whether it agrees, and every input was tried. */
  readonly isExhaustive?: boolean;
  /** Completes "the rule ...". */
  readonly summary: string;
  readonly remarks: readonly string[];
  /** Of the operation at which it goes wrong, or could not be checked. */
  readonly site: Span | undefined;
}

interface Shape {
  readonly site: Span;
  rewrites: number;
  comparison: Comparison;
}

interface Task {
  readonly rule: Rule;
  readonly shape: Shape;
  readonly sides: readonly [Side, Side];
  readonly isLlvm: boolean;
  check?: RefinementCheck;
  milliseconds: number;
}

const [MOST_SHAPES, MOST_SHAPES_OF_A_RULE] = [512, 32];
const MILLISECONDS_A_SHAPE = 500;
const WORDING: Wording = { source: 'the original', target: 'the replacement', spell: typeText };

export class RuleChecks {
  private readonly shapes = new Map<Rule, Map<string, Shape>>();
  /** By how many shapes of their rule came before, so that each rule has a turn before any has its second. */
  private readonly rounds: Task[][] = [];
  private taskCount = 0;
  private millisecondsLeft = MAX_SECONDS * 1000;

  /** Before its rewrite. */
  add(match: Match): void {
    const { rule, root } = match;
    const shapes = this.shapes.get(rule) ?? new Map<string, Shape>();
    this.shapes.set(rule, shapes);
    const isFull = shapes.size >= MOST_SHAPES_OF_A_RULE || this.taskCount >= MOST_SHAPES;
    const own = shapeOf(match);
    const key = isFull && !shapes.has(own) ? '' : own;
    if (!shapes.has(key)) {
      const sides = isFull ? 'there are too many different rewrites' : excerptsOf(match);
      const reason = typeof sides === 'string' ? sides : 'time ran out';
      const shape = { site: root.span, rewrites: 0, comparison: nothingCompared(reason) };
      if (typeof sides !== 'string') {
        const isLlvm = root.definition.dialect === 'llvm';
        (this.rounds[shapes.size] ??= []).push({ rule, shape, sides, isLlvm, milliseconds: MILLISECONDS_A_SHAPE });
        this.taskCount++;
      }
      shapes.set(key, shape);
    }
    shapes.get(key)!.rewrites++;
  }

  /** Works for about `milliseconds` at most, and says whether it is done. */
  advance(milliseconds: number = Infinity): boolean {
    const deadline = performance.now() + milliseconds;
    for (let tasks; this.millisecondsLeft > 0 && (tasks = this.rounds.find((round) => round?.length > 0));) {
      const start = performance.now();
      if (start >= deadline) return false;
      const [task] = tasks;
      if (this.verdictOn(task.rule)!.verdict === 'differs' && !task.check) tasks.shift();
      else {
        task.check ??= new RefinementCheck(...task.sides, { distinguishesUndef: task.isLlvm });
        const isDone = task.check.advance(Math.min(task.milliseconds, deadline - start));
        const spent = performance.now() - start;
        task.milliseconds -= spent;
        this.millisecondsLeft -= spent;
        task.shape.comparison = verdictOf(task.check, WORDING);
        if (isDone || task.milliseconds <= 0) tasks.shift();
      }
    }
    return true;
  }

  /** On what has been tried so far. Nothing for a rule that never fired. */
  verdictOn(rule: Rule): RuleVerdict | undefined {
    const shapes = [...(this.shapes.get(rule)?.values() ?? [])];
    if (shapes.length === 0) return undefined;
    const having = (verdict: Comparison['verdict']): Shape[] =>
      shapes.filter(({ comparison }) => comparison.verdict === verdict);
    const [[wrong], unknown] = [having('differs'), having('unknown')];
    if (wrong) {
      const { sentence, remarks } = wrong.comparison.counterexample!;
      return { verdict: 'differs', summary: `is wrong: ${sentence}`, remarks, site: wrong.site };
    }
    if (unknown.length > 0) {
      const [{ comparison, site }] = unknown;
      const { summary, details, counterexample } = comparison;
      const part =
        unknown.length < shapes.length ? ` in ${rewritesOf(unknown)} of ${counted(rewritesOf(shapes), 'rewrite')}` : '';
      const remarks = [
        summary,
        ...details,
        ...(counterexample ? [counterexample.sentence, ...counterexample.remarks] : []),
      ];
      return { verdict: 'unknown', summary: `could not be checked${part}`, remarks, site };
    }
    const inputs = counted(
      shapes.reduce((sum, { comparison }) => sum + comparison.tried, 0),
      'input',
    );
    const isExhaustive = shapes.every(({ comparison }) => comparison.isExhaustive);
    const summary = isExhaustive
      ? `is right where it fired, on every input`
      : `has no counterexample in ${inputs}, which is not a proof`;
    return { verdict: 'agrees', isExhaustive, summary, remarks: [], site: undefined };
  }

  report(diagnostics: Diagnostics): void {
    for (const rule of this.shapes.keys()) {
      const { verdict, summary, remarks, site } = this.verdictOn(rule)!;
      const notes = [
        ...remarks.map((message) => ({ message })),
        ...(site ? [{ message: 'where it fired', span: site }] : []),
      ];
      const severity = ({ differs: 'error', unknown: 'warning', agrees: 'remark' } as const)[verdict];
      diagnostics[severity]('rule-check', rule.span, `the rule ${rule.name} ${summary}`, { notes });
    }
  }
}

function rewritesOf(shapes: readonly Shape[]): number {
  return shapes.reduce((sum, { rewrites }) => sum + rewrites, 0);
}
