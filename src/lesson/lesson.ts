// A lesson, once its Markdown has been read. It is plain data, fit to post to the worker. docs/lessons.md has the format.
import type { Workspace } from '../link/index.ts';

export const FORMAT_VERSION = 4;
/** Some Markdown takes time by the square of its length to read, and a lesson can come from anyone. */
export const MAX_PROSE_LENGTH = 5000;

export interface Lesson {
  readonly title: string;
  /** The text before the first step, without its formatting. */
  readonly summary: string;
  readonly steps: readonly Step[];
  /** What could not be understood. The rest of the lesson is still there. */
  readonly faults: readonly Fault[];
}

export interface Fault {
  /** In the lesson's Markdown, counted from 1. */
  readonly line: number;
  readonly message: string;
}

export interface Step {
  readonly title: string;
  readonly line: number;
  /** Markdown. */
  readonly prose: string;
  readonly workspace: Workspace;
  readonly pointers: readonly Pointer[];
  /** How many errors the step means to show. */
  readonly errors: number;
  readonly task: Task | undefined;
}

/** The side files that a task can be to write. */
export const DEFINITIONS = ['dialects', 'rules'] as const;
export type Definitions = (typeof DEFINITIONS)[number];

export interface Pointer {
  readonly line: number;
  readonly pane: Workspace['language'] | Definitions;
  /** As written: line numbers, a piece of text, or two pieces with ` .. ` between them. */
  readonly target: string;
}

export interface Task {
  readonly line: number;
  readonly goal: string;
  readonly hint: string | undefined;
  readonly checks: readonly Check[];
  readonly solution: Solution | undefined;
}

export interface Solution {
  readonly line: number;
  readonly workspace: Workspace;
}

export interface Call {
  readonly entry: string;
  readonly arguments: readonly string[];
  /** Those of the step. */
  readonly sideFiles?: Workspace['sideFiles'];
}

/** A workspace is there to be compared with, and is the one that the step starts with. */
export type Check = (
  | { readonly kind: 'verifies' }
  | { readonly kind: 'keeps-source' | 'reorders-source' | 'reorders-passes'; readonly start: Workspace }
  | { readonly kind: 'keeps-file'; readonly file: Definitions; readonly start: Workspace }
  | RunCheck
  | { readonly kind: 'accepts' | 'refuses'; readonly module: string }
  | { readonly kind: 'takes'; readonly name: string; readonly types: string }
  | RefinementCheck
  | CostCheck
  | TextCheck
  | OperationCheck
) & {
  /** The author's words for it, where the usual ones would give the answer away. */
  readonly label?: string;
};

export interface RunCheck {
  readonly kind: 'returns' | 'prints';
  /** Whether it is the module after the passes that runs, and not the source. */
  readonly isOfResult?: boolean;
  readonly call: Call;
  readonly expected: string;
}

export interface RefinementCheck {
  readonly kind: 'refines';
  /** A function of `start`. */
  readonly source: string;
  /** A function of the student's text. */
  readonly target: string;
  readonly start: Workspace;
}

/** How a lesson names each count, and how it is worded after a number. */
export const COUNT_NOUNS = {
  operations: 'operations',
  loads: 'loads',
  stores: 'stores',
  allocated: 'bytes allocated',
  copied: 'bytes copied',
  misses: 'misses',
} as const;

export interface CostCheck {
  readonly kind: 'costs';
  readonly place: 'source' | 'result';
  readonly call: Call;
  readonly count: keyof typeof COUNT_NOUNS;
  /** The count has to be less. */
  readonly bound: number;
  readonly cacheBytes: number;
  /** The call has to do what it does in this one's source. */
  readonly start: Workspace;
}

export interface TextCheck {
  readonly kind: 'has' | 'lacks';
  readonly place: 'source' | 'result' | Definitions;
  readonly text: string;
  /** The one that the author wrote the text for, whichever the student is in. */
  readonly view: Workspace['view'];
}

export interface OperationCheck {
  readonly kind: 'uses' | 'avoids';
  /** `source`, `result`, or a function of the source with its `@`. */
  readonly place: string;
  /** Any one of them counts. In a chain, each operation depends on the one before it. */
  readonly chains: readonly (readonly string[])[];
}
