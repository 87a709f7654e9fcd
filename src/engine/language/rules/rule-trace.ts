// Rules at work on a conversion's module, as plain data: how often each fired, whether it is right, and each rewrite.
import { APPLY_RULES, type RulePass } from '../../dialects/pdl/apply-rules.ts';
import type { Match } from '../../dialects/pdl/rules/matcher.ts';
import { RuleChecks, type RuleVerdict } from '../../dialects/pdl/rules/rule-checks.ts';
import { RuleDriver, type Application } from '../../dialects/pdl/rules/rule-driver.ts';
import { reportingFailure, type Rule } from '../../dialects/pdl/rules/rule.ts';
import type { Conversion } from '../../driver/conversion.ts';
import { runnable } from '../../driver/pipeline.ts';
import { cloneOperation } from '../../ir/clone.ts';
import type { Operation } from '../../ir/operation.ts';
import { verify } from '../../ir/verifier/verifier.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { LineIndex } from '../../support/line-index.ts';
import { narrowest, spanContains, type Span } from '../../support/span.ts';
import { printModule } from '../../syntax/printer/print-module.ts';
import { assignReadableNames } from '../../syntax/printer/readable-names.ts';

/** A line of the source, or of the rule file that it names. */
export interface RulePlace {
  readonly file: string | undefined;
  readonly line: number;
}

export interface RuleRow {
  readonly name: string;
  readonly place: RulePlace;
  readonly fired: number;
  /** Among all rewrites, from 0. */
  readonly firstRewrite: number | undefined;
  /** Absent where it never fired, and until it is known. */
  readonly check: (Omit<RuleVerdict, 'site'> & { readonly site: RulePlace | undefined }) | undefined;
}

export interface RuleReport {
  readonly rules: readonly RuleRow[];
  readonly rewrites: number;
  /** Where the pipeline lacks the pass, the report is on what it would do to the source. */
  readonly isInPipeline: boolean;
  /** What ended the rewriting early. */
  readonly failure: string | undefined;
  readonly isChecked: boolean;
}

export interface RewriteView {
  /** An index into the report's rules. */
  readonly rule: number;
  readonly site: RulePlace;
  /** The function in which it happens. */
  readonly before: string;
  readonly after: string;
}

/** What each rule says of one operation, in the order of the report. */
export interface RuleAnswers {
  readonly operation: string;
  readonly site: RulePlace;
  readonly answers: readonly { readonly matches: boolean; readonly message: string; readonly place: RulePlace }[];
}

export class RuleTrace {
  private readonly conversion: Conversion;
  /** As the rules find it. It is never changed. */
  private readonly module: Operation;
  private readonly isInPipeline: boolean;
  private readonly rules: readonly Rule[];
  private readonly applications: readonly Application[];
  private readonly faults = new Diagnostics();
  private readonly checks = new RuleChecks();
  private readonly lineIndexes = new Map<string | undefined, LineIndex>();

  /** Of the first `--apply-rules`. Nothing where an error keeps the module from getting there. */
  static of(conversion: Conversion): RuleTrace | undefined {
    const { pipeline, stages, failedStep } = conversion.summary;
    // --lower-to-llvm applies the patterns that a module holds.
    const holdsPatterns = stages[0]?.counts.some(([dialect]) => dialect === 'pdl');
    const isOfPass = (flag: string = ''): boolean =>
      flag.includes(APPLY_RULES) || (holdsPatterns && flag === '--lower-to-llvm');
    const isInPipeline = pipeline.some(isOfPass);
    // The flag that each stage goes into.
    const flags = [...stages.slice(1).map(({ flag }) => flag), pipeline[failedStep ?? -1]];
    const shown = conversion.module(isInPipeline ? flags.findIndex(isOfPass) : 0);
    const module = shown && runnable(conversion.environment, shown, new Diagnostics());
    return module && new RuleTrace(conversion, module, isInPipeline);
  }

  private constructor(conversion: Conversion, module: Operation, isInPipeline: boolean) {
    this.conversion = conversion;
    this.module = module;
    this.isInPipeline = isInPipeline;
    this.rules = (conversion.environment.catalog.passes.get(APPLY_RULES) as RulePass).rulesFor(module, this.faults);
    const driver = new RuleDriver(cloneOperation(module), this.rules);
    reportingFailure(this.faults, () => {
      for (const match of driver.matches()) {
        this.checks.add(match);
        driver.apply(match);
      }
      driver.verify(this.faults);
    });
    this.applications = driver.applications;
  }

  /** Goes on with the checks for about `milliseconds` first. */
  report(milliseconds: number): RuleReport {
    const { applications, isInPipeline } = this;
    const isChecked = this.checks.advance(milliseconds);
    const fired = groupBy(applications.keys(), (index) => applications[index].rule);
    const rules = this.rules.map((rule): RuleRow => {
      const found = this.checks.verdictOn(rule);
      const isKnown = found && (isChecked || found.verdict === 'differs');
      return {
        name: rule.name,
        place: this.placeOf(rule.span),
        fired: fired.get(rule)?.length ?? 0,
        firstRewrite: fired.get(rule)?.[0],
        check: isKnown ? { ...found, site: found.site && this.placeOf(found.site) } : undefined,
      };
    });
    return { rules, rewrites: applications.length, isInPipeline, failure: this.faults.list()[0]?.message, isChecked };
  }

  /** Counted from 0. */
  rewrite(index: number): RewriteView | undefined {
    if (!this.applications[index]) return undefined;
    const { module, driver, matches } = this.replay(index);
    const match = matches.next().value!;
    const site = this.placeOf(match.root.span);
    const scope = match.root.enclosing((op) => op.has('isolatedFromAbove'))!;
    keepNames(scope);
    const before = textOf(scope, module);
    // What a rewrite leaves when it fails halfway cannot be printed.
    const after = reportingFailure(new Diagnostics(), () => {
      driver.apply(match);
      return textOf(scope, module);
    });
    return { rule: this.rules.indexOf(match.rule), site, before, after: after ?? before };
  }

  /** Of the operation on the source's line at `offset`, as it is before the rewrite of that index. */
  answersAt(offset: number, index: number): RuleAnswers | undefined {
    const { driver } = this.replay(Math.max(0, Math.min(index, this.applications.length - 1)));
    const { line } = this.placeOf({ start: offset, end: offset });
    const onLine = driver.subjects().filter(({ span }) => span.end > 0 && this.placeOf(span).line === line);
    // What the import or a rule adds for an operation has its span, and comes before it.
    onLine.reverse();
    const atOffset = onLine.filter((op) => spanContains(op.span, offset) && !op.has('constant'));
    const op = narrowest(atOffset, ({ span }) => span) ?? onLine.at(0);
    if (!op) return undefined;
    return reportingFailure(new Diagnostics(), () => {
      const winner = driver.firstMatch(op)?.rule;
      const answers = this.rules.map((rule) => {
        const match = driver.attempt(rule, op);
        if (!match.succeeds())
          return { matches: false, message: match.miss.message, place: this.placeOf(match.miss.span) };
        const isFirst = !winner || rule === winner || driver.hasVisited(rule, op);
        const message = isFirst ? 'it matches' : `it matches, but ${winner.name} is tried first`;
        return { matches: true, message, place: this.placeOf(rule.span) };
      });
      return { operation: op.name, site: this.placeOf(op.span), answers };
    });
  }

  /** A copy of the module after so many rewrites, and the matches that are still to come. */
  private replay(count: number): { module: Operation; driver: RuleDriver; matches: Generator<Match, void> } {
    const module = cloneOperation(this.module);
    keepNames(module);
    const driver = new RuleDriver(module, this.rules);
    const matches = driver.matches();
    for (let done = 0; done < count; done++) driver.apply(matches.next().value!);
    return { module, driver, matches };
  }

  private placeOf({ start, file }: Span): RulePlace {
    const { text, ruleFiles } = this.conversion.request;
    if (!this.lineIndexes.has(file))
      this.lineIndexes.set(file, new LineIndex(ruleFiles?.find(({ name }) => name === file)?.text ?? text));
    return { file, line: this.lineIndexes.get(file)!.position(start).line };
  }
}

/** A value without a name is numbered as it is printed, and one rewrite would change the numbers of all that follow. */
function keepNames(scope: Operation): void {
  assignReadableNames(scope);
  scope.walk(({ soleResult }) => soleResult && (soleResult.name ??= soleResult.printedName.slice(1)));
}

/** Between two rewrites the types need not fit, which only the generic form can show. */
function textOf(scope: Operation, module: Operation): string {
  return printModule(scope, { isReadable: true, isLocal: true, isGeneric: !verify(module, new Diagnostics()) }).text;
}
