import { stockPipeline, type StockPipeline } from '../engine/index.ts';
import type { Session } from './session.ts';

const SEVERAL_MODULES = 'The text holds several modules, and the command is for a file of just the chosen one.';

/** The flags with which the real `mlir-opt` does to the source what these do here. */
export function stockPipelineFor({ request, pieces }: Session, flags: readonly string[]): StockPipeline {
  const stock = stockPipeline(request, flags);
  if ('obstacle' in stock || pieces.length < 2) return stock;
  return { ...stock, differences: [SEVERAL_MODULES, ...stock.differences] };
}
