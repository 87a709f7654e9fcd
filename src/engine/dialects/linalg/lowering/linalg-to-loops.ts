// A structured operation on buffers becomes loops around loads, its body, and stores.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Builder } from '../../../ir/builder.ts';
import { hasPureBufferSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass, type Pass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { tidied } from '../../affine/application.ts';
import { Apply } from '../../affine/operations.ts';
import { createLoopRanges } from '../loop-ranges.ts';
import { Index, structuredPattern } from '../operations.ts';
import { payloadUses, type Structured } from '../structured.ts';
import { AFFINE_LOOPS, PARALLEL_LOOPS, SEQUENTIAL_LOOPS, type LoopForm } from './loop-forms.ts';

function createIndices(builder: Builder, map: AffineMap, counters: readonly Value[]): Value[] {
  return map.results.map((expr) => {
    if (expr.kind === 'dim') return counters[expr.position];
    const applied = tidied({ map: { ...map, results: [expr] }, operands: counters });
    return builder.value(Apply, { map: applied.map, inputs: applied.operands });
  });
}

function lowerToLoops(op: Structured, rewriter: Rewriter, form: LoopForm): boolean {
  const { operation, inputs, inits, indexingMaps, body } = op;
  if (!hasPureBufferSemantics(operation)) return false;
  const counters = form.enter(rewriter, createLoopRanges(rewriter, op), op.iteratorTypes);
  op.loopNames?.forEach((name, loop) => (counters[loop].name = name));
  const indicesOf = (operand: number): Value[] => createIndices(rewriter, indexingMaps[operand], counters);

  const elements = operation.operands.map((operand, i) =>
    operand.type.kind === 'memref' && payloadUses(op, i) ? form.load(rewriter, operand, indicesOf(i)) : operand,
  );
  const targets = inits.map((_, i) => indicesOf(inputs.length + i));
  const terminator = body.last!;
  for (const inner of body.operations()) {
    const loop = Index.match(inner)?.dim;
    if (loop !== undefined) rewriter.replace(inner, [counters[loop]]);
  }
  rewriter.inlineBlock(body, elements, rewriter.block!, rewriter.anchor);
  inits.forEach((init, i) => form.store(rewriter, terminator.operand(i), init, targets[i]));
  rewriter.erase(terminator);
  rewriter.erase(operation);
  return true;
}

/** What the loops' sizes and indices are made of, which is tidied in the same pass. */
const TIDIED = ['memref.dim', 'tensor.dim', 'affine.apply'];

function toLoopsPass(target: string, form: LoopForm, produces: readonly string[], summary: string): Pass {
  const patterns = structuredPattern(`to-${target}`, (op, rewriter) => lowerToLoops(op, rewriter, form));
  return definePass({
    name: `convert-linalg-to-${target}`,
    summary,
    isFunctionLocal: true,
    patterns,
    lowering: { dialect: 'linalg', produces: [...produces, 'affine', 'memref', 'math', 'arith'] },
    run(root, _, { catalog }) {
      const tidying = catalog.canonicalization.filter((pattern) => TIDIED.includes(pattern.root.name));
      return applyGreedily(root, { patterns: [...patterns, ...tidying] });
    },
  });
}

export const TO_LOOPS_PASSES: readonly Pass[] = [
  toLoopsPass(
    'loops',
    SEQUENTIAL_LOOPS,
    ['scf'],
    'Turns linalg operations on buffers into scf.for loops with loads and stores.',
  ),
  toLoopsPass(
    'affine-loops',
    AFFINE_LOOPS,
    [],
    'Turns linalg operations on buffers into affine loops with affine loads and stores.',
  ),
  toLoopsPass(
    'parallel-loops',
    PARALLEL_LOOPS,
    ['scf'],
    'Turns linalg operations on buffers into scf.parallel loops, with an scf.for for each reduction.',
  ),
];
