// Whether the sizes of a structured operation's operands fit its loops. The verifier and the interpreter both ask.
import { constant, constantIn, dimsIn, substitute, type AffineExpr } from '../../ir/affine/expressions.ts';
import { affineText } from '../../ir/text/affine-text.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Note } from '../../support/diagnostics.ts';
import { sizeText } from '../shared/sizes.ts';
import { dimensionSpan } from './ins-outs.ts';
import { loopSources, type OperandDimension, type Structured } from './structured.ts';

type Shapes = readonly (readonly number[])[];

export interface ShapeMismatch {
  readonly message: string;
  readonly at: OperandDimension;
  /** At the dimensions that have given the loops in question their sizes. */
  readonly notes: readonly Note[];
}

/** Such as `input #1`, counted within `ins` or `outs`. */
export function operandLabel({ inputs, inits }: Pick<Structured, 'inputs' | 'inits'>, operand: number): string {
  const isInput = operand < inputs.length;
  const [noun, count] = isInput ? ['input', inputs.length] : ['output', inits.length];
  return count === 1 ? `the ${noun}` : `${noun} #${isInput ? operand : operand - inputs.length}`;
}

/** The first dimension that a loop alone indexes, and whose size is not that loop's. `?` is a size like any other. */
export function findUnequalSize(
  op: Structured,
  shapes: Shapes,
  mayDiffer: (size: number) => boolean = () => false,
): ShapeMismatch | undefined {
  const loops = new Loops(op, shapes);
  return loops.find((expr, at, size) => {
    if (expr.kind !== 'dim' || size === loops.sizes[expr.position] || mayDiffer(size)) return undefined;
    const other = loops.sized(loops.sources[expr.position]);
    return `${loops.sized(at)}, but ${other}, and loop ${loops.name(expr.position)} runs over both`;
  });
}

/** The first dimension whose index, such as a convolution's `oh + kh`, leaves it. */
export function findOverrun(op: Structured, shapes: Shapes): ShapeMismatch | undefined {
  const loops = new Loops(op, shapes);
  if (loops.sizes.includes(0)) return undefined;
  const corners = [loops.sizes.map(() => constant(0)), loops.sizes.map((size) => constant(size - 1))];
  return loops.find((expr, at, size) => {
    if (expr.kind === 'dim' || size === DYNAMIC || dimsIn(expr).some((loop) => loops.sizes[loop] === DYNAMIC))
      return undefined;
    const indices = corners.flatMap((corner) => constantIn(substitute(expr, corner, [])) ?? []);
    const outside = indices.find((index) => index < 0 || index >= size);
    if (outside === undefined) return undefined;
    return `${loops.sized(at)}, but its index ${affineText(expr, (_, loop) => loops.name(loop))} reaches ${outside}`;
  });
}

class Loops {
  readonly sources: readonly OperandDimension[];
  readonly sizes: readonly number[];
  private readonly op: Structured;
  private readonly shapes: Shapes;

  constructor(op: Structured, shapes: Shapes) {
    this.op = op;
    this.shapes = shapes;
    const known = loopSources(op, ({ operand, dimension }) => shapes[operand][dimension] !== DYNAMIC);
    this.sources = loopSources(op).map((first, loop) => known[loop] ?? first);
    this.sizes = this.sources.map(({ operand, dimension }) => shapes[operand][dimension]);
  }

  name(loop: number): string {
    return this.op.loopNames?.[loop] ?? `d${loop}`;
  }

  sized({ operand, dimension }: OperandDimension): string {
    return `dimension ${dimension} of ${operandLabel(this.op, operand)} has size ${sizeText(this.shapes[operand][dimension])}`;
  }

  find(
    objection: (index: AffineExpr, at: OperandDimension, size: number) => string | undefined,
  ): ShapeMismatch | undefined {
    for (const [operand, { results }] of this.op.indexingMaps.entries()) {
      for (const [dimension, expr] of results.entries()) {
        const at = { operand, dimension };
        const message = objection(expr, at, this.shapes[operand][dimension]);
        if (message) return { message, at, notes: [...new Set(dimsIn(expr))].map((loop) => this.noteOn(loop)) };
      }
    }
    return undefined;
  }

  private noteOn(loop: number): Note {
    const [source, { operation }] = [this.sources[loop], this.op];
    const place = `dimension ${source.dimension} of ${operandLabel(this.op, source.operand)}`;
    return {
      message: `loop ${this.name(loop)} takes its size, ${sizeText(this.sizes[loop])}, from ${place}`,
      span: dimensionSpan(operation, source) ?? operation.operand(source.operand).span,
    };
  }
}
