// What an analysis finds in a function, and in which order, as plain data for the graph and the editors.
import type { FlowGraph } from '../graph/flow-graph.ts';

export type AnalysisName = 'post-dominators' | 'frontiers' | 'loops' | 'liveness' | 'constants' | 'phis';

/** A few words about a block, or about a line of it. */
export interface Fact {
  /** A later fact about the same block with the same key takes its place. */
  readonly key: string;
  /** Its position in the graph. */
  readonly block: number;
  /** The start of the block, its end, or the number of a line. */
  readonly place: 'start' | 'end' | number;
  readonly text: string;
  /** `minor` is for the absence of a finding, and `dead` for a block that is not reached. */
  readonly tone?: 'minor' | 'dead';
}

export interface AnalysisStep {
  /** What to ask a class before it sees the answer. */
  readonly question: string;
  readonly answer: string;
  /** Those that it looks at. */
  readonly blocks: readonly number[];
  readonly facts: readonly Fact[];
}

export interface Findings {
  /** One, for an analysis that is not stepped through. The last sums up. */
  readonly steps: readonly AnalysisStep[];
  /** For each block, its immediate post-dominator. */
  readonly postDominators?: readonly (number | undefined)[];
  /** Each loop comes after the one that it is in. */
  readonly loops?: readonly { readonly parent: number | undefined }[];
  /** For each block, the innermost of `loops` that it is in. */
  readonly loopOf?: readonly (number | undefined)[];
}

const MOST_LISTED = 24;
const MOST_STEPS = 1000;

export function listed(names: readonly string[], none: string = 'nothing'): string {
  const rest = names.length - MOST_LISTED;
  return rest > 0 ? `${names.slice(0, MOST_LISTED).join(', ')} and ${rest} more` : names.join(', ') || none;
}

/** In a sentence, a bare number would not read as a block. */
export function labelIn({ blocks }: FlowGraph, position: number): string {
  return blocks[position].label.replace(/^\d/, '%$&');
}

export function sentences(...parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Keeps the first steps apart, and of the rest only what they come to. */
export class Trace {
  private readonly steps: AnalysisStep[] = [];
  private readonly later = new Map<string, Fact>();
  private skipped = 0;

  add(step: AnalysisStep): void {
    if (this.steps.length < MOST_STEPS) return void this.steps.push(step);
    this.skipped++;
    for (const fact of step.facts) this.later.set(`${fact.block} ${fact.key}`, fact);
  }

  finish(question: string, answer: string, facts: readonly Fact[] = []): Findings {
    const last = {
      question,
      answer: sentences(this.skipped > 0 && `${this.skipped} more steps are taken at once.`, answer),
      blocks: [],
      facts: [...this.later.values(), ...facts],
    };
    return { steps: [...this.steps, last] };
  }
}

/** For where an analysis has nothing to work on. */
export function onlySaying(answer: string): Findings {
  return new Trace().finish('', answer);
}
