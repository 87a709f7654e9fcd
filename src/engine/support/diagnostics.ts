import { inFile, type Span, type TextEdit } from './span.ts';

export type Severity = 'error' | 'warning' | 'remark';

export interface Note {
  readonly message: string;
  /** Absent where the note explains the diagnostic instead of pointing elsewhere. */
  readonly span?: Span;
}

export interface Fix {
  /** An order, as on a button: "Change to 'arith.addi'". */
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** Present where the cure is another pipeline: the one to run instead, a flag an entry. */
  readonly pipeline?: readonly string[];
  /** Present where the cure is to read the text as this language. */
  readonly language?: 'llvm' | 'mlir';
}

export interface Diagnostic {
  /** Names the kind of fault, such as `undefined-value`. */
  readonly code: string;
  readonly severity: Severity;
  readonly span: Span;
  readonly message: string;
  readonly notes: readonly Note[];
  readonly fixes: readonly Fix[];
}

export interface Details {
  readonly notes?: readonly Note[];
  readonly fixes?: readonly Fix[];
}

export function replacementFix(span: Span, text: string, title: string = `Change to '${text}'`): Fix {
  return { title, edits: [{ span, text }] };
}

/** Adds a line after the one on which `offset` lies. */
export function lineInsertionFix(text: string, offset: number, line: string, title: string): Fix {
  const lineBreak = /\r?\n|$/g;
  lineBreak.lastIndex = offset;
  const { index, 0: ending } = lineBreak.exec(text)!;
  return { title, edits: [{ span: { start: index, end: index }, text: (ending || '\n') + line }] };
}

/** Whether it is about a symbol, type, alias or the like, and not about a function's own values and blocks. */
export function isAboutModuleName({ code }: Diagnostic): boolean {
  return /^(undefined-(?!value|block)|symbol-use)/.test(code);
}

/** With each of its spans led into another text. */
export function withOrigins(item: Diagnostic, back: (span: Span) => Span): Diagnostic {
  return {
    ...item,
    span: back(item.span),
    notes: item.notes.map((note) => (note.span ? { ...note, span: back(note.span) } : note)),
    fixes: item.fixes.map((fix) => ({ ...fix, edits: fix.edits.map((edit) => ({ ...edit, span: back(edit.span) })) })),
  };
}

/** Collects what one run of the engine has to say about one text. */
export class Diagnostics {
  errorCount = 0;
  private readonly items: Diagnostic[] = [];
  private readonly seen = new Set<string>();
  private readonly codes = new Set<string>();

  get hasErrors(): boolean {
    return this.errorCount > 0;
  }

  error(code: string, span: Span, message: string, details?: Details): void {
    this.errorCount++;
    this.add('error', code, span, message, details);
  }

  warning(code: string, span: Span, message: string, details?: Details): void {
    this.add('warning', code, span, message, details);
  }

  remark(code: string, span: Span, message: string, details?: Details): void {
    this.add('remark', code, span, message, details);
  }

  /** For what is worth saying once in a text, however often it occurs. */
  remarkOnce(code: string, span: Span, message: string, details?: Details): void {
    if (this.isNew(`${code} ${message}`)) this.remark(code, span, message, details);
  }

  hasSaid(code: string): boolean {
    return this.codes.has(code);
  }

  /** Takes over all that another has collected. */
  absorb(other: Diagnostics): void {
    for (const item of other.items) this[item.severity](item.code, item.span, item.message, item);
  }

  /** The same, where the other is about a file that goes with the text. */
  absorbFrom(file: string, other: Diagnostics): void {
    for (const found of other.items) {
      const item = withOrigins(found, (span) => inFile(span, file));
      this[item.severity](item.code, item.span, item.message, item);
    }
  }

  /** In the order of the text, and then of each other file. */
  list(): Diagnostic[] {
    return this.items.toSorted(({ span: a }, { span: b }) =>
      a.file === b.file ? a.start - b.start : (a.file ?? '') < (b.file ?? '') ? -1 : 1,
    );
  }

  private add(severity: Severity, code: string, span: Span, message: string, details: Details = {}): void {
    const { start, end, file } = span;
    if (!this.isNew(`${file} ${start} ${message}`)) return;
    const { notes = [], fixes = [] } = details;
    this.codes.add(code);
    this.items.push({
      code,
      severity,
      span: file === undefined ? { start, end } : { start, end, file },
      message,
      notes,
      fixes,
    });
  }

  private isNew(key: string): boolean {
    return this.seen.size < this.seen.add(key).size;
  }
}
