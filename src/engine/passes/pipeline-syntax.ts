// Flags and `--pass-pipeline` strings, as mlir-opt reads them.
import { LlvmPipelineReader, llvmPassName } from './llvm-pipeline-syntax.ts';
import { PipelineReader, PipelineSyntaxError, type PassRequest } from './pipeline-reader.ts';

const TOP_ANCHORS = ['builtin.module', 'any'];

/** One request for a pass's own flag, and any number for `--pass-pipeline=...` or `-passes=...`. */
export function parseFlag(flag: string): PassRequest[] {
  const [, name, value = ''] = /^-{0,2}([^=]*)(?:=(.*))?$/s.exec(flag.trim())!;
  if (name === 'pass-pipeline') return new MlirPipelineReader(value).all();
  if (name === 'passes') return new LlvmPipelineReader(unwrap(value.trim())).all();
  return [{ name, options: unwrap(value.trim()), anchors: [] }];
}

/** The flag that asks for just this. */
export function flagOf({ name, options, anchors }: PassRequest): string {
  if (options && llvmPassName(name)) return `--${name}<${options.replaceAll(' ', ';')}>`;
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

const ELEMENT = 'the name of a pass or an operation';

class MlirPipelineReader extends PipelineReader {
  all(): PassRequest[] {
    const anchor = this.name(ELEMENT);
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
    return this.finish();
  }

  /** Up to and with the closing parenthesis. */
  private elements(anchors: readonly string[]): void {
    this.checkDepth(anchors.length);
    if (this.accept(')')) return;
    do {
      const name = this.name(ELEMENT);
      if (this.accept('(')) this.elements([...anchors, name]);
      else this.requests.push({ name, options: this.bracketed('{}'), anchors });
    } while (this.accept(','));
    if (!this.accept(')')) throw this.expected("',' or ')'");
  }
}
