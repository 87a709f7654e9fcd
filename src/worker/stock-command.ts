import { stockPipeline, type StockPipeline } from '../engine/index.ts';
import { DIALECT_FILE_NAME } from '../link/index.ts';
import type { Session } from './session.ts';

const SEVERAL_MODULES = 'The text holds several modules, and the command is for a file of just the chosen one.';
const NEEDS_DIALECTS = `It needs the Dialects tab beside it, downloaded as ${DIALECT_FILE_NAME}.`;

/** The flags with which the real `mlir-opt` does to the source what these do here. */
export function stockPipelineFor({ request, pieces }: Session, flags: readonly string[]): StockPipeline {
  const stock = stockPipeline(request, flags);
  if ('obstacle' in stock) return stock;
  const { dialectFiles } = request;
  return {
    flags: dialectFiles ? [`--irdl-file=${DIALECT_FILE_NAME}`, ...stock.flags] : stock.flags,
    differences: [
      ...(pieces.length > 1 ? [SEVERAL_MODULES] : []),
      ...(dialectFiles ? [NEEDS_DIALECTS] : []),
      ...stock.differences,
    ],
  };
}
