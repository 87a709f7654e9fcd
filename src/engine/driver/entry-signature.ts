// A run at a later stage is given its arguments, and read its results, at the types of the source.
import { layoutIndexWidth } from '../dialects/dlti/layout-around.ts';
import { signatureOf, type Signature } from '../interpreter/entry-call.ts';
import { definedFunctions } from '../interpreter/entry-points.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { integerType, vectorType, withElement } from '../ir/types/builtin-types.ts';
import { INDEX_WIDTH, scalarOf } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';

/** `flags` are those of the passes that lead to the stage. Nothing where the source has no such function. */
export function sourceSignature(source: Operation, entry: string, flags: readonly string[]): Signature | undefined {
  const declaration = definedFunctions(source).get(entry);
  if (!declaration) return undefined;
  const width = storedIndexWidth(source, flags);
  const adapt = (type: Type): Type => withStoredIndex(source.context, type, width);
  const { inputs, results } = signatureOf(declaration);
  return { inputs: inputs.map(adapt), results: results.map(adapt) };
}

const LOWERS_MEMREFS = /\b(finalize-memref|convert-std|convert|lower)-to-llvm\b/;

/** The pass that lowers the loads and stores settles how wide an `index` is in a buffer, for the caller too. */
function storedIndexWidth(source: Operation, flags: readonly string[]): number {
  const flag = flags.find((each) => LOWERS_MEMREFS.test(each));
  if (flag === undefined || /convert-to-llvm(?!.*dynamic(?!=(false|0)))/.test(flag)) return INDEX_WIDTH;
  return Number(/\bindex-bitwidth=(\d+)/.exec(flag)?.[1]) || (layoutIndexWidth(source) ?? INDEX_WIDTH);
}

function withStoredIndex(context: Context, type: Type, width: number): Type {
  if (width === INDEX_WIDTH || (type.kind !== 'memref' && type.kind !== 'tensor')) return type;
  const { element } = type;
  if (scalarOf(element).kind !== 'index') return type;
  const integer = integerType(width);
  const stored = element.kind === 'vector' ? vectorType(context, element.shape, integer, element.scalable) : integer;
  return withElement(context, type, stored);
}
