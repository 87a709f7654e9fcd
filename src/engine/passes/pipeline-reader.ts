// What the pipeline strings of MLIR and LLVM have in common.
import { MAX_NESTING } from '../support/limits.ts';

/** A pass as it was asked for, which need not exist. */
export interface PassRequest {
  readonly name: string;
  /** `key=value` with spaces between. */
  readonly options: string;
  /** The operations that it is nested under, below the top module and outermost first. */
  readonly anchors: readonly string[];
}

export class PipelineSyntaxError extends Error {}

export class PipelineReader {
  protected readonly requests: PassRequest[] = [];
  private readonly text: string;
  private position = 0;

  constructor(text: string) {
    this.text = text;
  }

  protected checkDepth(depth: number): void {
    if (depth > MAX_NESTING) throw new PipelineSyntaxError(`the pipeline is nested more than ${MAX_NESTING} deep`);
  }

  /** What stands between the brackets, if they come next. */
  protected bracketed([opener, closer]: '{}' | '<>'): string {
    if (!this.accept(opener)) return '';
    const start = this.position;
    for (let depth = 1; depth > 0; this.position++) {
      const character = this.text[this.position];
      if (character === undefined) throw this.expected(`'${closer}'`);
      if (character === opener) depth++;
      else if (character === closer) depth--;
    }
    return this.text
      .slice(start, this.position - 1)
      .trim()
      .replace(/\s+/g, ' ');
  }

  protected name(wanted: string): string {
    const name = this.take(/\s*[\w.-]+/y);
    if (name === undefined) throw this.expected(wanted);
    return name;
  }

  protected accept(punctuation: string): boolean {
    return this.take(new RegExp(`\\s*\\${punctuation}`, 'y')) !== undefined;
  }

  protected finish(): PassRequest[] {
    if (this.rest !== '') throw this.expected('the end of the pipeline');
    return this.requests;
  }

  protected expected(wanted: string): PipelineSyntaxError {
    const found = this.rest === '' ? 'its end' : `'${this.rest.slice(0, 20)}'`;
    return new PipelineSyntaxError(`expected ${wanted} in the pass pipeline, found ${found}`);
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text)?.[0];
    this.position += match?.length ?? 0;
    return match?.trim();
  }

  private get rest(): string {
    return this.text.slice(this.position).trim();
  }
}
