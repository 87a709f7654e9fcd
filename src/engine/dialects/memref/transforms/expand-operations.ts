// Two operations that stand for several simpler ones: `reshape` and `realloc`.
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { booleanOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyOnce } from '../../../rewrite/apply-once.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import * as arith from '../../arith/operations.ts';
import * as scf from '../../scf/operations.ts';
import { asValue, dynamicPart, type Mixed } from '../../shared/mixed-values.ts';
import { wholeSlice } from '../../shared/slices.ts';
import { extentOf } from '../layouts.ts';
import { reinterpret } from '../metadata.ts';
import * as memref from '../operations.ts';

const RESHAPE = pattern(
  memref.Reshape,
  'to-reinterpret-cast',
  ({ operation, source, shape, result: { type } }, rewriter) => {
    if (!type.isRanked) return false;
    const sizeAt = (i: number): Value => {
      const size = rewriter.value(memref.Load, { memref: shape, indices: [asValue(rewriter, i)] });
      return size.type === INDEX ? size : rewriter.value(arith.IndexCast, { input: size }, INDEX);
    };
    const [sizes, strides]: Mixed[][] = [[], []];
    let stride: Mixed = 1;
    for (const [i, fixed] of [...type.shape.entries()].reverse()) {
      const size = fixed === DYNAMIC ? sizeAt(i) : asValue(rewriter, fixed);
      [sizes[i], strides[i]] = [extentOf(fixed) ?? size, stride];
      if (i === 0) break;
      stride =
        typeof stride === 'number' && fixed !== DYNAMIC
          ? stride * fixed
          : rewriter.value(arith.MulI, { lhs: asValue(rewriter, stride), rhs: size });
    }
    rewriter.replace(operation, [reinterpret(rewriter, source, { offset: 0, sizes, strides }, type)]);
    return true;
  },
);

export const memrefExpand = definePass({
  name: 'memref-expand',
  className: 'ExpandOpsPass',
  summary: 'Turns each memref.reshape to a known rank into loads of its sizes and a reinterpret_cast.',
  isFunctionLocal: true,
  patterns: [RESHAPE],
  run: (root) => applyOnce(root, RESHAPE),
});

/** Only a buffer that grows has to move. */
function reallocPattern(freesSource: boolean): Pattern {
  return pattern(
    memref.Realloc,
    'to-alloc-and-copy',
    ({ operation, source, dynamicResultSize, alignment, result: { type } }, rewriter) => {
      const length =
        extentOf(source.type.shape[0]) ?? rewriter.value(memref.Dim, { source, index: asValue(rewriter, 0) });
      const wanted = dynamicResultSize ?? type.shape[0];
      const condition = rewriter.value(arith.CmpI, {
        predicate: 'ult',
        lhs: asValue(rewriter, length),
        rhs: asValue(rewriter, wanted),
      });
      const choice = rewriter.create(scf.If, { condition }, [type]);

      rewriter.createBlock(choice.regions[0]);
      const larger = rewriter.value(memref.Alloc, { dynamicSizes: dynamicPart([wanted]), alignment }, type);
      // Where both lengths are static and the buffer shrinks, this branch is dead, but has to verify all the same.
      const fits = typeof length !== 'number' || typeof wanted !== 'number' || length <= wanted;
      const target = memref.createSubView(rewriter, larger, wholeSlice([fits ? length : asValue(rewriter, length)]));
      rewriter.create(memref.Copy, { source, target });
      if (freesSource) rewriter.create(memref.Dealloc, { memref: source });
      rewriter.create(scf.Yield, { values: [larger] });

      rewriter.createBlock(choice.regions[1]);
      rewriter.create(scf.Yield, {
        values: [reinterpret(rewriter, source, { offset: 0, sizes: [wanted], strides: [1] }, type)],
      });
      rewriter.replace(operation, choice.results);
      return true;
    },
  );
}

export const expandRealloc = definePass({
  name: 'expand-realloc',
  summary: 'Turns each memref.realloc into an allocation and a copy, which run only if the buffer grows.',
  options: { 'emit-deallocs': booleanOption('Whether the old buffer is freed after the copy.', true) },
  patterns: [reallocPattern(true)],
  lowering: {
    dialect: 'memref',
    produces: ['arith', 'memref', 'scf'],
    isNeededFor: (op) => op.definition === memref.Realloc,
  },
  run: (root, options) => applyOnce(root, reallocPattern(options['emit-deallocs'])),
});
