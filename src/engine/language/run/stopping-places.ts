// The operations of a program at which someone who steps through its text expects to stop.
import { definedFunctions } from '../../interpreter/entry-points.ts';
import type { Operation } from '../../ir/operation.ts';
import { forEachInstruction } from '../../llvm-ir/model/walk.ts';
import type { LineIndex } from '../../support/line-index.ts';
import { parseText, type PaneText } from '../parsed-text.ts';

export class StoppingPlaces {
  /** Each function's, in the order of the text. */
  private readonly functions: { readonly line: number; readonly places: Operation[] }[] = [];
  private readonly all = new Set<Operation>();
  private readonly lines: Pick<LineIndex, 'position'>;
  /** Where they start, in LLVM IR. */
  private readonly instructions: ReadonlySet<number> | undefined;

  constructor(pane: PaneText, program: Operation, lines: Pick<LineIndex, 'position'>) {
    this.lines = lines;
    this.instructions = pane.language === 'llvm' ? instructionStarts(pane) : undefined;
    const unmet = this.instructions && new Set(this.instructions);
    for (const owner of definedFunctions(program).values()) {
      const places: Operation[] = [];
      owner.walk((op) => {
        // The import adds operations for constants, and can make several of one instruction.
        if (op !== owner && (unmet?.delete(op.span.start) ?? true)) places.push(op);
      });
      for (const place of places) this.all.add(place);
      places.sort((left, right) => left.span.start - right.span.start);
      this.functions.push({ line: this.lineOf(owner), places });
    }
  }

  has(op: Operation): boolean {
    return this.all.has(op);
  }

  /** As opposed to a constant that the import has made an operation of. */
  isFromInstruction(op: Operation): boolean {
    return this.instructions?.has(op.span.start) ?? true;
  }

  /** A breakpoint on a label, a phi or a comment in a function takes effect at the next operation. */
  forBreakpoint(line: number): Operation | undefined {
    return this.functions
      .filter((owner) => owner.line <= line)
      .flatMap(({ places }) => places.find((op) => this.lineOf(op) >= line) ?? [])
      .at(0);
  }

  private lineOf({ span }: Operation): number {
    return this.lines.position(span.start).line;
  }
}

function instructionStarts(pane: PaneText): Set<number> {
  const starts = new Set<number>();
  const { language, module } = parseText(pane);
  if (language === 'llvm') forEachInstruction(module, ({ span }) => starts.add(span.start));
  return starts;
}
