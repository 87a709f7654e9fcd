// From a text or a stage to something that the interpreter takes.
import { layoutIndexWidth } from '../../dialects/dlti/layout-around.ts';
import type { Conversion } from '../../driver/conversion.ts';
import type { Environment } from '../../driver/environment.ts';
import { runnable } from '../../driver/pipeline.ts';
import { readProgram } from '../../driver/program-source.ts';
import type { Stage } from '../../driver/request.ts';
import type { SourceRequest } from '../../driver/source.ts';
import { signatureOf, type Signature } from '../../interpreter/entry-call.ts';
import { definedFunctions } from '../../interpreter/entry-points.ts';
import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import { integerType, vectorType, withElement } from '../../ir/types/builtin-types.ts';
import { INDEX_WIDTH, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';

/** The function to start at, and its arguments as a person types them. */
export interface Call {
  readonly entry: string;
  readonly arguments: readonly string[];
}

/** Its spans point into the text. */
export function programIn(
  environment: Environment,
  source: Pick<SourceRequest, 'text' | 'language' | 'version'>,
  diagnostics: Diagnostics,
): Operation | undefined {
  const module = readProgram({ ...source, environment, allowUnregistered: true }, diagnostics, true);
  return module && runnable(environment, module, diagnostics);
}

/** The types at which a stage is given its arguments and read its results: those of the source. */
export function signatureAt(
  conversion: Pick<Conversion, 'summary' | 'module'>,
  stage: number | 'export',
  { entry }: Call,
): Signature | undefined {
  const source = conversion.module(0);
  const declaration = source && definedFunctions(source).get(entry);
  if (!declaration) return undefined;
  const { stages } = conversion.summary;
  const width = storedIndexWidth(source, stage === 'export' ? stages : stages.slice(0, stage + 1));
  const adapt = (type: Type): Type => withStoredIndex(source.context, type, width);
  const { inputs, results } = signatureOf(declaration);
  return { inputs: inputs.map(adapt), results: results.map(adapt) };
}

const LOWERS_MEMREFS = /\b(finalize-memref|convert-std|convert|lower)-to-llvm\b/;

/** The pass that lowers the loads and stores settles how wide an `index` is in a buffer, for the caller too. */
function storedIndexWidth(source: Operation, stages: readonly Stage[]): number {
  const flag = stages.find((stage) => stage.changed && LOWERS_MEMREFS.test(stage.flag ?? ''))?.flag;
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
