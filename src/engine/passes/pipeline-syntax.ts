// Flags and `--pass-pipeline` strings, as mlir-opt reads them.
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

const TOP_ANCHORS = ['builtin.module', 'any'];

/** One request for a pass's own flag, and any number for `--pass-pipeline=...`. */
export function parseFlag(flag: string): PassRequest[] {
  const [, name, value = ''] = /^-{0,2}([^=]*)(?:=(.*))?$/s.exec(flag.trim())!;
  if (name === 'pass-pipeline') return new PipelineReader(value).all();
  return [{ name, options: unwrap(value.trim()), anchors: [] }];
}

/** The flag that asks for just this. */
export function flagOf({ name, options, anchors }: PassRequest): string {
  if (anchors.length === 0) return options ? `--${name}=${options}` : `--${name}`;
  const element = options ? `${name}{${options}}` : name;
  return `--pass-pipeline=builtin.module(${anchors.reduceRight((inner, anchor) => `${anchor}(${inner})`, element)})`;
}

/** Each option's key, and its value where it has one. */
export function splitOptions(options: string): [key: string, value: string | undefined][] {
  return [...options.matchAll(/([^\s=]+)(?:\s*=\s*((?:\{[^}]*\}|"[^"]*"|'[^']*'|\S)*))?/g)].map(([, key, value]) => [
    key,
    value === undefined ? undefined : unwrap(value),
  ]);
}

function unwrap(text: string): string {
  return /^(\{.*\}|".*"|'.*')$/s.test(text) ? text.slice(1, -1).trim() : text;
}

class PipelineReader {
  private readonly text: string;
  private readonly requests: PassRequest[] = [];
  private position = 0;

  constructor(text: string) {
    this.text = text;
  }

  all(): PassRequest[] {
    const anchor = this.name();
    if (!this.accept('(')) {
      throw new PipelineSyntaxError(
        "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'",
      );
    }
    if (!TOP_ANCHORS.includes(anchor)) {
      throw new PipelineSyntaxError(
        `can't run '${anchor}' pass manager on 'builtin.module' op: write 'builtin.module(${anchor}(...))'`,
      );
    }
    this.elements([]);
    if (this.rest !== '') throw this.expected('the end of the pipeline');
    return this.requests;
  }

  /** Up to and with the closing parenthesis. */
  private elements(anchors: readonly string[]): void {
    if (anchors.length > MAX_NESTING)
      throw new PipelineSyntaxError(`the pipeline is nested more than ${MAX_NESTING} deep`);
    if (this.accept(')')) return;
    do {
      const name = this.name();
      if (this.accept('(')) this.elements([...anchors, name]);
      else this.requests.push({ name, options: this.accept('{') ? this.options() : '', anchors });
    } while (this.accept(','));
    if (!this.accept(')')) throw this.expected("',' or ')'");
  }

  private options(): string {
    const start = this.position;
    for (let depth = 1; depth > 0; this.position++) {
      const character = this.text[this.position];
      if (character === undefined) throw this.expected("'}'");
      if (character === '{') depth++;
      else if (character === '}') depth--;
    }
    return this.text
      .slice(start, this.position - 1)
      .trim()
      .replace(/\s+/g, ' ');
  }

  private name(): string {
    const name = this.take(/\s*[\w.-]+/y);
    if (name === undefined) throw this.expected('the name of a pass or an operation');
    return name;
  }

  private accept(punctuation: string): boolean {
    return this.take(new RegExp(`\\s*\\${punctuation}`, 'y')) !== undefined;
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

  private expected(wanted: string): PipelineSyntaxError {
    const found = this.rest === '' ? 'its end' : `'${this.rest.slice(0, 20)}'`;
    return new PipelineSyntaxError(`expected ${wanted} in the pass pipeline, found ${found}`);
  }
}
