// Operations with one signature are printed alike, but for the names in them.
import type { Operation } from '../../ir/operation.ts';
import type { Signature } from '../../ir/signature.ts';
import type { TextBuffer } from '../../support/text-buffer.ts';

/** Around the number of an operand or successor, where its name would be. The printer escapes it in a string. */
const MARK = '\x01';

/** An operation's text, cut at its names. */
export class Template {
  private readonly texts: readonly string[];
  /** For each cut, a position among the operands and then the successors. */
  private readonly holes: readonly number[];

  constructor(marked: string) {
    const pieces = marked.split(MARK);
    this.texts = pieces.filter((_, i) => i % 2 === 0);
    this.holes = pieces.filter((_, i) => i % 2 === 1).map(Number);
  }

  write({ operands, successors }: Operation, buffer: TextBuffer): void {
    const { texts, holes } = this;
    buffer.write(texts[0]);
    for (let i = 0; i < holes.length; i++) {
      const hole = holes[i];
      buffer.write(
        hole < operands.length ? operands[hole].printedName : successors[hole - operands.length].printedName,
      );
      buffer.write(texts[i + 1]);
    }
  }
}

export class Templates {
  private readonly known = new Map<Signature, Template | 'seen' | 'none'>();
  private readonly print: (op: Operation) => string;

  /** `print` may look at nothing but an operation's signature and names. */
  constructor(print: (op: Operation) => string) {
    this.print = print;
  }

  /** Made when a signature is met for the second time. Nothing where the operation has to be printed afresh. */
  of(op: Operation): Template | undefined {
    if (op.regions.length > 0) return undefined;
    const { signature } = op;
    const known = this.known.get(signature);
    if (known instanceof Template) return known;
    if (known === 'none') return undefined;
    const next = known === undefined ? 'seen' : this.make(op);
    this.known.set(signature, next);
    return next instanceof Template ? next : undefined;
  }

  private make(op: Operation): Template | 'seen' | 'none' {
    const named = [...op.operands, ...op.successors];
    // Where one value is two operands, its marks could not be told apart.
    if (new Set(named).size < named.length) return 'seen';
    const names = named.map(({ printedName }) => printedName);
    named.forEach((item, position) => (item.printedName = `${MARK}${position}${MARK}`));
    const marked = this.print(op);
    named.forEach((item, position) => (item.printedName = names[position]));
    // Further lines are indented by where the operation stands.
    return marked.includes('\n') ? 'none' : new Template(marked);
  }
}
