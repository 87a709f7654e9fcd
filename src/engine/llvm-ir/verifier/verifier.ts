import type { Details, Diagnostics } from '../../support/diagnostics.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import type { LlvmVersion } from '../intrinsics/lookup.ts';
import type { LlvmModule } from '../model/module.ts';

/** Thrown to leave the thing being checked at its first fault. */
const FAULT = new Error('fault');

/** What all checks share. Each thing gets at most one error, since a second would likely follow from the first. */
export class Verifier {
  readonly module: LlvmModule;
  readonly version: LlvmVersion;
  /** Of the thing being checked. */
  span: Span = NO_SPAN;
  private readonly diagnostics: Diagnostics;
  private readonly seen = new Map<string, Set<unknown>>();

  constructor(module: LlvmModule, diagnostics: Diagnostics, version: LlvmVersion) {
    this.module = module;
    this.diagnostics = diagnostics;
    this.version = version;
  }

  /** Runs one check on one subject, whose faults are by default reported at `span`. False if there was one. */
  attempt<Self extends Verifier, Subject>(
    this: Self,
    span: Span,
    subject: Subject,
    check: (verifier: Self, subject: Subject) => void,
  ): boolean {
    const outer = this.span;
    this.span = span;
    try {
      check(this, subject);
      return true;
    } catch (thrown) {
      if (thrown !== FAULT) throw thrown;
      return false;
    } finally {
      this.span = outer;
    }
  }

  report(message: string, span: Span = this.span, details?: Details): void {
    this.diagnostics.error('invalid-ir', span, message, details);
  }

  fail(message: string, span?: Span, details?: Details): never {
    this.report(message, span, details);
    throw FAULT;
  }

  require(condition: unknown, message: string, span?: Span): asserts condition {
    if (!condition) this.fail(message, span);
  }

  /** Whether `subject` comes up for this `purpose` for the first time. Shared things are checked only once. */
  isNew(purpose: string, subject: unknown): boolean {
    let subjects = this.seen.get(purpose);
    if (!subjects) this.seen.set(purpose, (subjects = new Set()));
    return subjects.size < subjects.add(subject).size;
  }
}
