// A lowering that has run without an option that it needs. Running it again is no cure, so the fix starts from the source.
import type { Operation } from '../../ir/operation.ts';
import { unloweredOperations } from '../../passes/lowering-order.ts';
import { booleanOption } from '../../passes/options.ts';
import type { PassRequest } from '../../passes/pipeline-reader.ts';
import { flagOf, splitOptions } from '../../passes/pipeline-syntax.ts';
import { Pipeline } from '../../passes/pipeline.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { merged, refusal } from './advice.ts';

/** Says whether it has reported one. `completionOf` gives the lowerings that another pipeline would leave to be done. */
export function adviseOnMissingOption(
  module: Operation,
  pipeline: Pipeline,
  completionOf: (other: Pipeline) => readonly string[],
  diagnostics: Diagnostics,
): boolean {
  const { catalog, items } = pipeline;
  const requests = items.flatMap(({ request }) => ('options' in request ? request : []));
  const passes = requests.flatMap(({ name }) => catalog.passes.get(name) ?? []);
  if (!passes.some(({ lowering }) => lowering?.optionNeededFor)) return false;
  for (const op of unloweredOperations(module)) {
    const option = catalog.loweringOrder.optionNeededFor(op);
    const runs = option ? requests.filter(({ name }) => name === catalog.loweringOrder.passFor(op)) : [];
    if (!option || runs.length === 0 || runs.some((run) => isGiven(option, run))) continue;
    const [first] = runs;
    const withOption = flagOf({ ...first, options: `${first.options} ${option}`.trim() });
    const amended = new Pipeline(
      catalog,
      items.map(({ flag, request }) => (request === first ? withOption : flag)),
    );
    const flags = merged(amended, new Pipeline(catalog, completionOf(amended)));
    const message = `${refusal(op)}: '--${first.name}' leaves it as it is without the option '${option}'`;
    diagnostics.error('missing-option', op.span, message, {
      fixes: [{ title: `Add the option ${option}`, edits: [], pipeline: flags }],
    });
    return true;
  }
  return false;
}

function isGiven(option: string, { options }: PassRequest): boolean {
  return splitOptions(options).some(([key, value]) => key === option && booleanOption('').parse(value));
}
