import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import { booleanOption, integerOption } from '../../passes/options.ts';
import { definePass, type Pass } from '../../passes/pass.ts';
import { counted } from '../../support/counted.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { NO_SPAN } from '../../support/span.ts';
import { Module } from '../builtin/operations.ts';
import { Pattern } from './operations.ts';
import { compileRules } from './rules/compile-rule.ts';
import { RuleChecks } from './rules/rule-checks.ts';
import { RuleDriver } from './rules/rule-driver.ts';
import { reportingFailure, type Rule } from './rules/rule.ts';

export const APPLY_RULES = 'apply-rules';

export interface RulePass extends Pass {
  /** Those of the files, and then the module's own. */
  rulesFor(module: Operation, diagnostics: Diagnostics): Rule[];
}

/** The patterns that stand in a module, or in modules inside it. Those of a transform script are left to it. */
export function patternsIn(op: Operation): Operation[] {
  if (op.definition === Pattern) return [op];
  return op.definition === Module ? op.regions[0].first!.operations().flatMap(patternsIn) : [];
}

export function applyRulesWith(patternsOfFiles: (context: Context) => Operation[]): RulePass {
  // A stage is made again whenever it is looked at, and in the same context.
  const ofFiles = new WeakMap<Context, Operation[]>();
  const rulesFor: RulePass['rulesFor'] = (module, diagnostics) => {
    const { context } = module;
    if (!ofFiles.has(context)) ofFiles.set(context, patternsOfFiles(context));
    return compileRules([...ofFiles.get(context)!, ...patternsIn(module)], diagnostics);
  };
  const pass = definePass({
    name: APPLY_RULES,
    summary: "Applies the rule file's patterns, and those that the module holds, until none matches.",
    needsModule: true,
    options: {
      check: booleanOption('Compares the two sides of each rewrite, and fails with a counterexample to a wrong rule.'),
      count: booleanOption('Says in a remark how often each rule fired.'),
      'max-rewrites': integerOption('Stops after so many rewrites. -1 is no limit.', -1, -1),
    },
    lowering: { dialect: 'pdl', produces: [] },
    run(module, options, { diagnostics }) {
      const { errorCount } = diagnostics;
      const rules = rulesFor(module, diagnostics);
      if (diagnostics.errorCount > errorCount) return false;
      if (rules.length === 0) diagnostics.warning('no-rules', NO_SPAN, `'--${APPLY_RULES}' has no rules to apply`);
      const driver = new RuleDriver(module, rules);
      const checks = options.check ? new RuleChecks() : undefined;
      reportingFailure(diagnostics, () => {
        for (const match of driver.matches()) {
          if (driver.applications.length === options['max-rewrites']) break;
          checks?.add(match);
          driver.apply(match);
        }
        driver.verify(diagnostics);
      });
      if (options.count) reportCounts(rules, driver, diagnostics);
      checks?.advance();
      checks?.report(diagnostics);
      if (diagnostics.errorCount > errorCount) return true;
      return erasePatterns(module) || driver.applications.length > 0;
    },
  });
  return { ...pass, rulesFor };
}

function reportCounts(rules: readonly Rule[], { applications }: RuleDriver, diagnostics: Diagnostics): void {
  const fired = groupBy(applications, ({ rule }) => rule);
  for (const rule of rules) {
    const times = counted(fired.get(rule)?.length ?? 0, 'time');
    diagnostics.remark('rule-count', rule.span, `the rule ${rule.name} fired ${times}`);
  }
}

/** They cannot be lowered. A module that held nothing else goes with them. */
function erasePatterns(module: Operation): boolean {
  const patterns = patternsIn(module);
  for (const pattern of patterns) {
    const holder = pattern.parentOp!;
    pattern.erase();
    if (holder !== module && !holder.regions[0].first!.first) holder.erase();
  }
  return patterns.length > 0;
}
