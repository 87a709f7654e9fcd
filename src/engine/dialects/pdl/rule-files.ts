// Rules that come in files of their own.
import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import { verify } from '../../ir/verifier/verifier.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { inFile, type SourceFile } from '../../support/span.ts';
import { parseModule } from '../../syntax/parser/module-parser.ts';
import type { Package } from '../package.ts';
import { applyRulesWith } from './apply-rules.ts';

/** No PDLL starts a line like this. */
export function isPdl(text: string): boolean {
  return /^[ \t]*"?(pdl\.pattern"?|(builtin\.)?module"?)\s*([@:{(]|attributes)/m.test(text);
}

/** A verified module whose spans name the file. Nothing where it has errors. */
export function readPdl({ name, text }: SourceFile, context: Context, diagnostics: Diagnostics): Operation | undefined {
  const found = new Diagnostics();
  const module = parseModule(text, context, found, { allowUnregistered: true });
  verify(module, found);
  diagnostics.absorbFrom(name, found);
  module.walk((op) => {
    for (const item of [op, ...op.results]) item.span = inFile(item.span, name);
  });
  return found.hasErrors ? undefined : module;
}

/** Its `--apply-rules` takes the place of the stock one. `patternsFor` makes the files' patterns in a module's context. */
export function rulesPackage(patternsFor: (context: Context) => Operation[]): Package {
  return { dialects: [], passes: [applyRulesWith(patternsFor)] };
}
