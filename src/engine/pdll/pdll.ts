import type { Package } from '../dialects/package.ts';
import { patternsIn } from '../dialects/pdl/apply-rules.ts';
import { isPdl, readPdl, rulesPackage } from '../dialects/pdl/rule-files.ts';
import { compileRules } from '../dialects/pdl/rules/compile-rule.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import type { SourceFile } from '../support/span.ts';
import { compilePdll } from './compile.ts';

function patternsOf(files: readonly SourceFile[], context: Context, diagnostics: Diagnostics): Operation[] {
  return files.flatMap((file) => {
    if (!isPdl(file.text)) return compilePdll(file, context, diagnostics);
    const module = readPdl(file, context, diagnostics);
    return module ? patternsIn(module) : [];
  });
}

export const pdllPackage: Package = {
  dialects: [],
  readRuleFiles(files, registry, diagnostics) {
    compileRules(patternsOf(files, new Context(registry), diagnostics), diagnostics);
    // Types and attributes are equal only within a context, so each module needs patterns of its own.
    return [rulesPackage((context) => patternsOf(files, context, new Diagnostics()))];
  },
};
