import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../../ir/attributes/queries.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { constantOf } from '../../../ir/folding.ts';
import { elementCount, hasStaticShape } from '../../../ir/types/queries.ts';
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { Apply } from '../../affine/operations.ts';
import { Constant } from '../../arith/constant.ts';
import * as tensor from '../../tensor/operations.ts';
import { structuredPattern } from '../operations.ts';
import { isPermutation } from '../permutations.ts';
import { FILL_PATTERNS } from '../simplify/fills.ts';
import { eraseIdentityGeneric } from '../simplify/no-ops.ts';
import { DIALECT_PATTERNS } from '../simplify/simplify.ts';
import { projectedLoops } from '../structured.ts';
import { EXPAND_CONSUMERS, expandProducer } from './expansion.ts';
import { OPERAND_PATTERNS } from './operands.ts';
import { fuseProducer } from './producer-consumer.ts';
import { expandBeforeCollapse, PAD_PATTERNS } from './reshapes.ts';

const TRANSPOSE_CONSTANTS = structuredPattern(
  'transpose-constant',
  ({ operation, inputs, body, indexingMaps }, rewriter) => {
    const [input, type] = [inputs[0], operation.soleResult?.type];
    const source = inputs.length === 1 && input.hasOneUse ? constantOf(input) : undefined;
    if (source?.kind !== 'dense' || type?.kind !== 'tensor' || !hasStaticShape(type)) return false;
    if (!['integer', 'float'].includes(type.element.kind) || !indexingMaps.every(isPermutation)) return false;
    if (body.first !== body.last || body.last!.operand(0) !== body.arguments[0]) return false;

    const [read, written] = indexingMaps.map((map) => projectedLoops(map)!);
    const from = read.map((loop) => written.indexOf(loop));
    const elementAt = (position: number): bigint => {
      const indices = indicesAt(type.shape, position);
      return denseElementAt(
        source,
        from.reduce((at, i) => at * type.shape[i] + indices[i], 0),
      );
    };
    const values = source.isSplat ? source.values : Array.from({ length: elementCount(type) }, (_, i) => elementAt(i));
    return Boolean(rewriter.replaceWith(operation, Constant, { value: denseAttr(rewriter.context, type, values) }));
  },
);

const FUSING = [
  fuseProducer,
  ...OPERAND_PATTERNS,
  expandProducer,
  ...PAD_PATTERNS,
  ...EXPAND_CONSUMERS,
  expandBeforeCollapse,
];

/** The operations whose own canonicalization patterns tidy up after the fusion. */
const TIDIED: readonly OpDefinition[] = [Apply, tensor.ExpandShape, tensor.CollapseShape];

export const fuseElementwiseOps = definePass({
  name: 'linalg-fuse-elementwise-ops',
  className: 'LinalgElementwiseOpFusionPass',
  summary: 'Merges a linalg.generic on tensors into the one that uses its result, and moves reshapes out of their way.',
  patterns: [...FUSING, ...TRANSPOSE_CONSTANTS],
  run(root, _options, { catalog }) {
    const tidying = catalog.canonicalization.filter(
      (each) => TIDIED.includes(each.root) && !FILL_PATTERNS.includes(each),
    );
    const patterns = [...FUSING, ...tidying, eraseIdentityGeneric, ...DIALECT_PATTERNS, ...TRANSPOSE_CONSTANTS];
    return applyGreedily(root, { patterns, isTopDown: true });
  },
});
