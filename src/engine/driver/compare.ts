// Whether a module's `@tgt` refines its `@src`.
import { signatureOf } from '../interpreter/entry-call.ts';
import { definedFunctions } from '../interpreter/entry-points.ts';
import type { Side } from '../interpreter/refinement/caller.ts';
import { RefinementCheck } from '../interpreter/refinement/refinement.ts';
import { nothingCompared, verdictOf, type Comparison, type Wording } from '../interpreter/refinement/verdict.ts';
import { MAX_SECONDS } from '../interpreter/stops.ts';
import { typeText } from '../ir/text/style.ts';
import { llvmTypeText } from '../llvm-ir/type-text.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import { NO_SPAN, type SourceFile } from '../support/span.ts';
import { Environment, type EnvironmentRequest } from './environment.ts';
import { hasAlivePrecondition } from './fragments/alive.ts';
import { onCompleted } from './fragments/complete-fragment.ts';
import { refuseGuessedStructs } from './fragments/struct-guesses.ts';
import { guarded } from './guard.ts';
import { readLinked } from './linked-files.ts';
import { runnable } from './pipeline.ts';
import { hasMlirHelpers, readProgram } from './program-source.ts';
import type { Language } from './request.ts';
import type { SourceRequest } from './source.ts';
import type { TransformOptions } from './transform.ts';

export interface CompareOptions extends Pick<
  TransformOptions,
  'from' | 'version' | 'allowUnregistered' | 'complete' | keyof EnvironmentRequest
> {
  /** `src` by default. */
  readonly source?: string;
  /** `tgt` by default. */
  readonly target?: string;
  /** Modules to link to both. */
  readonly link?: readonly SourceFile[];
  /** Another text to take the source function from. */
  readonly original?: Pick<SourceRequest, 'text' | 'language' | 'version'>;
  /** The time limit, 10 by default. The verdict is then on what has been tried. */
  readonly seconds?: number;
}

export interface CompareResult {
  readonly comparison: Comparison;
  /** With a remark at the place where the target goes wrong. */
  readonly diagnostics: readonly Diagnostic[];
}

export function typeSpelling(language: Language): Wording['spell'] {
  return (type) => (language === 'llvm' || type.kind === 'pointer' ? llvmTypeText(type) : typeText(type));
}

/** Compares two functions of a text in either language. It never throws. */
export function compare(text: string, options: CompareOptions): CompareResult {
  if (options.complete) return onCompleted(text, options, (whole) => compare(whole, { ...options, complete: false }));
  const job = new CompareJob(text, options);
  job.advance((options.seconds ?? MAX_SECONDS) * 1000);
  return job.result;
}

/** The same, a slice of time at a go. */
export class CompareJob {
  private readonly diagnostics = new Diagnostics();
  private readonly wording: Wording;
  private readonly hasPrecondition: boolean;
  private check: RefinementCheck | undefined;

  constructor(text: string, options: CompareOptions) {
    const { from: language, version = 'auto', allowUnregistered = false, source = 'src', target = 'tgt' } = options;
    const [{ diagnostics }, { original }] = [this, options];
    this.wording = { source: `@${source}`, target: `@${target}`, spell: typeSpelling(language) };
    this.hasPrecondition = hasAlivePrecondition(text);
    refuseGuessedStructs(text, diagnostics);
    this.check = guarded(diagnostics, () => {
      const environment = new Environment(options);
      if (!environment.checkSideFiles(diagnostics)) return undefined;
      const linked = readLinked(environment, options.link, diagnostics);
      const sideOf = (name: string, request: SourceRequest, faults: Diagnostics): Side | undefined => {
        const program = readProgram(request, faults, true);
        const module = program && runnable(environment, program, faults);
        return (
          module && this.sideNamed(name, { module, linked, hasMlirHelpers: hasMlirHelpers(request, options.link) })
        );
      };
      const request = { environment, text, language, version, allowUnregistered };
      const after = sideOf(target, request, diagnostics);
      if (!after) return undefined;
      const before = original
        ? sideOf(source, { ...request, ...original }, new Diagnostics())
        : this.sideNamed(source, after);
      return before && this.areAlike(before, after) && !diagnostics.hasErrors
        ? new RefinementCheck(before, after)
        : undefined;
    });
  }

  /** Works for about `milliseconds` at most, and says whether it is done. */
  advance(milliseconds: number): boolean {
    const isDone = guarded(this.diagnostics, () => this.check?.advance(milliseconds));
    if (isDone === undefined) this.check = undefined;
    return isDone ?? true;
  }

  get result(): CompareResult {
    const diagnostics = this.diagnostics.list().filter(({ severity }) => severity !== 'remark');
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (!this.check) return { comparison: nothingCompared(error?.message ?? 'the text has errors'), diagnostics };
    let comparison = verdictOf(this.check, this.wording);
    if (comparison.verdict === 'differs' && this.hasPrecondition)
      comparison = {
        ...comparison,
        verdict: 'unknown',
        summary: "They differ on an input that 'Pre:' may rule out, which is not applied.",
      };
    const span = comparison.counterexample?.span;
    if (!span) return { comparison, diagnostics };
    const message = `this is where ${this.wording.target} parts from ${this.wording.source}`;
    const place: Diagnostic = { severity: 'remark', code: 'counterexample', span, message, notes: [], fixes: [] };
    return { comparison, diagnostics: [...diagnostics, place] };
  }

  private sideNamed(name: string, program: Omit<Side, 'entry'>): Side | undefined {
    const entry = definedFunctions(program.module).get(name);
    if (!entry) this.diagnostics.error('no-entry', NO_SPAN, `there is no function '@${name}' with a body to compare`);
    return entry && { ...program, entry };
  }

  private areAlike(before: Side, after: Side): boolean {
    const { source, target, spell } = this.wording;
    const [wanted, found] = [before, after].map(({ entry }) => {
      const { inputs, results } = signatureOf(entry);
      return [inputs, results].map((types) => `(${types.map(spell).join(', ')})`).join(' -> ');
    });
    const message = `'${target}' is ${found}, and cannot stand for '${source}', which is ${wanted}`;
    if (wanted !== found) this.diagnostics.error('signatures-differ', after.entry.span, message);
    return wanted === found;
  }
}
