// Most operations with one signature are printed alike but for their names, so the text is made once and filled in.
import type { Operation } from '../../ir/operation.ts';
import type { Signature } from '../../ir/signature.ts';
import type { TextBuffer } from '../../support/text-buffer.ts';
import { isPrintedBySignature } from '../op-syntax.ts';

/** Encloses the position of an operand or successor, in place of its name. The parser lets no NUL into the IR. */
const MARK = '\0';

/** The rest of an operation's line after its results, cut at its names. */
export class Template {
  private readonly texts: string[] = [];
  /** For each cut, a position among the operands and then the successors. */
  private readonly holes: number[] = [];

  constructor(marked: string) {
    marked.split(MARK).forEach((piece, i) => (i % 2 === 0 ? this.texts.push(piece) : this.holes.push(Number(piece))));
  }

  write(op: Operation, buffer: TextBuffer): void {
    const { texts, holes } = this;
    const { operandCount } = op;
    buffer.write(texts[0]);
    for (let i = 0; i < holes.length; i++) {
      const hole = holes[i];
      buffer.write(hole < operandCount ? op.operand(hole).printedName : op.successors[hole - operandCount].printedName);
      buffer.write(texts[i + 1]);
    }
  }
}

/** How the operations of one signature are printed, in the regions that have this default dialect. */
interface Entry {
  readonly defaultDialect: string;
  /** `afresh` where they cannot share a template. Absent until there is a second operation to gain by one. */
  template: Template | 'afresh' | undefined;
}

/** One printer's templates. */
export class Templates {
  private readonly isGeneric: boolean;
  private readonly print: (op: Operation, defaultDialect: string) => string;
  private readonly entries = new Map<Signature, Entry>();

  constructor(isGeneric: boolean, print: (op: Operation, defaultDialect: string) => string) {
    this.isGeneric = isGeneric;
    this.print = print;
  }

  /** Nothing where the operation has to be printed afresh. */
  of(op: Operation, defaultDialect: string): Template | undefined {
    if (op.regions.length > 0) return undefined;
    const { signature } = op;
    const entry = this.entries.get(signature);
    if (entry?.defaultDialect !== defaultDialect) {
      const isShared = this.isGeneric || isPrintedBySignature(op.definition);
      this.entries.set(signature, { defaultDialect, template: isShared ? undefined : 'afresh' });
      return undefined;
    }
    entry.template ??= this.make(op, defaultDialect);
    return entry.template === 'afresh' ? undefined : entry.template;
  }

  /** Prints `op` with marks for its names. */
  private make(op: Operation, defaultDialect: string): Entry['template'] {
    const named = [...op.operands, ...op.successors];
    // A value that is two operands can hold only one mark, so this waits for another operation.
    if (new Set(named).size < named.length) return undefined;
    const names = named.map(({ printedName }) => printedName);
    named.forEach((item, position) => (item.printedName = `${MARK}${position}${MARK}`));
    const marked = this.print(op, defaultDialect);
    named.forEach((item, position) => (item.printedName = names[position]));
    // The indentation of a second line depends on how deep the operation is nested.
    return marked.includes('\n') ? 'afresh' : new Template(marked);
  }
}
