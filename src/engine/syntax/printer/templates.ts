// Operations with one signature are printed alike, but for the names in them.
import type { Operation } from '../../ir/operation.ts';
import type { TextBuffer } from '../../support/text-buffer.ts';

/** Around the number of an operand or successor, where its name would be. The printer escapes it in a string. */
const MARK = '\x01';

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

/** What is known of a signature. It rests in the signature, and is void for other templates and in another dialect. */
class Note {
  readonly owner: Templates;
  readonly defaultDialect: string;
  template: Template | undefined = undefined;
  hasNoTemplate = false;

  constructor(owner: Templates, defaultDialect: string) {
    this.owner = owner;
    this.defaultDialect = defaultDialect;
  }
}

export class Templates {
  private readonly print: (op: Operation, defaultDialect: string) => string;

  /** `print` may look at nothing but an operation's signature and names. */
  constructor(print: (op: Operation, defaultDialect: string) => string) {
    this.print = print;
  }

  /** Made when a signature is met for the second time. Nothing where the operation has to be printed afresh. */
  of(op: Operation, defaultDialect: string): Template | undefined {
    if (op.regions.length > 0) return undefined;
    const { signature } = op;
    const note = signature.printed as Note | undefined;
    if (note?.owner !== this || note.defaultDialect !== defaultDialect) {
      signature.printed = new Note(this, defaultDialect);
      return undefined;
    }
    if (!note.template && !note.hasNoTemplate) this.make(op, note);
    return note.template;
  }

  private make(op: Operation, note: Note): void {
    const named = [...op.operands, ...op.successors];
    // Where one value is two operands, its marks could not be told apart.
    if (new Set(named).size < named.length) return;
    const names = named.map(({ printedName }) => printedName);
    named.forEach((item, position) => (item.printedName = `${MARK}${position}${MARK}`));
    const marked = this.print(op, note.defaultDialect);
    named.forEach((item, position) => (item.printedName = names[position]));
    // Further lines are indented by where the operation stands.
    note.hasNoTemplate = marked.includes('\n');
    if (!note.hasNoTemplate) note.template = new Template(marked);
  }
}
