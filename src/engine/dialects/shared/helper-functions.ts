// Functions that a lowering adds to a module, written as MLIR text.
import type { Operation } from '../../ir/operation.ts';
import { NO_SPAN } from '../../support/span.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { parseModule } from '../../syntax/parser/module-parser.ts';

/** The function that `text` defines, in no block. All of it stems from `user`, the operation that needs it. */
export function parseHelperFunction(text: string, user: Operation): Operation {
  const diagnostics = new Diagnostics();
  const body = parseModule(text, user.context, diagnostics).regions[0].first!;
  if (diagnostics.hasErrors) throw new Error(`a helper function for '${user.name}' does not parse`);
  const helper = body.first!;
  body.remove(helper);
  helper.walk((op) => {
    const blocks = op.regions.flatMap((region) => region.blocks());
    const values = [...op.results, ...blocks.flatMap((block) => block.arguments)];
    for (const part of [op, ...values]) [part.span, part.loc] = [user.span, user.loc];
    for (const part of [...op.regions, ...blocks]) part.span = NO_SPAN;
  });
  return helper;
}
