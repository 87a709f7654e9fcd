// Judges a lesson's task against the module that the page is showing.
import {
  compare,
  countIfAlike,
  environmentOf,
  execute,
  hasChain,
  parameterTypes,
  transform,
  type Tally,
  type TransformOptions,
  type View,
} from '../engine/index.ts';
import {
  COUNT_NOUNS,
  type Check,
  type CostCheck,
  type OperationCheck,
  type RefinementCheck,
  type RunCheck,
  type TextCheck,
} from '../lesson/lesson.ts';
import type { Workspace } from '../link/index.ts';
import { codeIn, codeOf, evenlySpaced, respaced } from './code-text.ts';
import { requestFor, runOptionsFor } from './request.ts';
import { Session } from './session.ts';

/** Checks run as the student types, and a loop that is half written may never end. */
const SECONDS_PER_RUN = 1;
const SECONDS_PER_COMPARISON = 2;
const SECONDS_PER_COUNT = 5;

export interface Verdict {
  /** A check is `waiting` while an earlier one keeps it from being tried. */
  readonly state: 'passed' | 'failed' | 'waiting';
  /** What was found instead. */
  readonly reason?: string;
}

const WAITING: Verdict = { state: 'waiting' };

/** One verdict for each check. */
export function checkTask(session: Session, checks: readonly Check[]): Verdict[] {
  const judge = new Judge(session);
  return checks.map((check) => judge.verdictOn(check));
}

class Judge {
  private readonly session: Session;
  private readonly errors: number;
  private readonly lastStage: number;
  private mayRun: boolean;
  /** Dialects that refuse too much, as by lacking the operation, get no credit for what they should refuse. */
  private refusesTooMuch = false;
  /** Several bounds on one call share its run. */
  private readonly tallies = new Map<string, Tally>();

  constructor(session: Session) {
    const { diagnostics, stages } = session.conversion.summary;
    this.session = session;
    this.errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    this.lastStage = stages.length - 1;
    this.mayRun = stages.length > 0;
  }

  verdictOn(check: Check): Verdict {
    switch (check.kind) {
      case 'verifies':
        return verdict(this.errors === 0, this.errors === 1 ? 'there is 1' : `there are ${this.errors}`);
      case 'keeps-source':
        return this.keepsSource(check.start);
      case 'keeps-file':
        return verdict(codeIn(check.file, this.session.request) === codeIn(check.file, check.start));
      case 'accepts':
      case 'refuses':
        return this.judgesModule(check.kind, check.module);
      case 'reorders-source':
        return this.reordersSource(check.start);
      case 'reorders-passes':
        return this.reordersPasses(check.start);
      case 'returns':
      case 'prints':
        return this.run(check);
      case 'refines':
        return this.refines(check);
      case 'costs':
        return this.costs(check);
      case 'takes':
        return this.takes(check.name, check.types);
      case 'has':
      case 'lacks':
        return this.searchText(check);
      case 'uses':
      case 'avoids':
        return this.searchOperations(check);
    }
  }

  private keepsSource(start: Workspace): Verdict {
    if (codeOf(this.session.request.text) === codeOf(start.text)) return verdict(true);
    const module = printedIn('readable', this.session, 0);
    return verdict(module !== undefined && module === printedIn('readable', new Session(requestFor(start)), 0));
  }

  /** The Exact view has one spelling for a module, whatever its values are called. */
  private reordersSource(start: Workspace): Verdict {
    const [now, before] = [this.session, new Session(requestFor(start))].map((session) =>
      printedIn('exact', session, 0)?.match(/[\w.$]+|\S/g),
    );
    return now && before ? verdict(isPermutation(now, before), 'more than the order has changed') : WAITING;
  }

  private reordersPasses(start: Workspace): Verdict {
    const { pipeline } = this.session.request;
    if (pipeline === 'auto') return verdict(false, 'Lower to LLVM picks them');
    const listed = requestFor(start).pipeline;
    return verdict(listed !== 'auto' && isPermutation(pipeline, listed), 'passes have come or gone');
  }

  /** To count as refused, a module has to be sound without the dialects. */
  private judgesModule(kind: 'accepts' | 'refuses', module: string): Verdict {
    const errorOf = (text: string, options: Partial<TransformOptions>): string | undefined =>
      transform(text, { from: 'mlir', to: 'mlir', ...options }).diagnostics.find(({ severity }) => severity === 'error')
        ?.message;
    const { dialectFiles } = this.session.request;
    if (errorOf('', { dialectFiles }) !== undefined) return WAITING;
    const error = errorOf(module, { dialectFiles, allowUnregistered: kind === 'refuses' });
    if (kind === 'accepts') {
      this.refusesTooMuch ||= error !== undefined;
      return verdict(error === undefined, error);
    }
    const slip = errorOf(module, { allowUnregistered: true });
    if (slip !== undefined) return verdict(false, `the module is wrong in any dialect: ${slip}`);
    if (error === undefined) return verdict(false, 'it is accepted');
    return this.refusesTooMuch ? WAITING : verdict(true);
  }

  private run({ kind, isOfResult, call: { sideFiles: given, ...call }, expected }: RunCheck): Verdict {
    if (!this.mayRun || (isOfResult && this.errors > 0)) return WAITING;
    const { text, language, version } = this.session.request;
    const passes = {
      ...environmentOf(this.session.request),
      pipeline: isOfResult ? this.session.conversion.summary.pipeline : [],
    };
    // Those that the step gives count as they were given, so that changing the input to fit is of no use.
    const sideFiles = runOptionsFor({ ...this.session.request.sideFiles, ...given });
    const run = execute(text, { from: language, version, ...passes, ...call, ...sideFiles, seconds: SECONDS_PER_RUN });
    if (!run.ending) {
      this.mayRun = false;
      return verdict(false, run.diagnostics.find(({ severity }) => severity === 'error')?.message);
    }
    const printed = run.output.map(({ stream, text }) => (stream === 'stdout' ? text : '')).join('');
    const found = evenlySpaced(kind === 'returns' ? run.ending.results.join(', ') : printed);
    return verdict(found === evenlySpaced(expected), `it ${kind} ${found.slice(0, 200) || 'nothing'}`);
  }

  /** The source is the step's own, so that changing it to fit is of no use. */
  private refines({ source, target, start }: RefinementCheck): Verdict {
    if (!this.mayRun) return WAITING;
    const { text, language, version } = this.session.request;
    const original = new Session(requestFor(start)).request;
    const { comparison } = compare(text, {
      ...environmentOf(this.session.request),
      from: language,
      version,
      source,
      target,
      original,
      link: runOptionsFor(start.sideFiles).link,
      seconds: SECONDS_PER_COMPARISON,
    });
    return verdict(
      comparison.verdict === 'agrees',
      comparison.counterexample?.sentence ?? comparison.summary.replace('Nothing', 'nothing'),
    );
  }

  private costs({ place, call: { sideFiles, ...call }, count, bound, cacheBytes, start }: CostCheck): Verdict {
    if (!this.mayRun || (place === 'result' && this.errors > 0)) return WAITING;
    const key = JSON.stringify([place, call, cacheBytes]);
    const tally =
      this.tallies.get(key) ??
      countIfAlike(
        this.session.conversion,
        place === 'result' ? this.lastStage : 0,
        new Session(requestFor({ ...start, pipeline: [] })).conversion,
        { ...call, ...runOptionsFor({ ...this.session.request.sideFiles, ...sideFiles }), cacheBytes },
        SECONDS_PER_COUNT,
      );
    this.tallies.set(key, tally);
    if ('problem' in tally) {
      this.mayRun = false;
      return verdict(false, tally.problem);
    }
    const found = tally.counts[count];
    return verdict(found < bound, `it has ${found.toLocaleString('en')} ${COUNT_NOUNS[count]}`);
  }

  private takes(name: string, expected: string): Verdict {
    const module = this.session.conversion.module(0);
    if (!module) return WAITING;
    const found = parameterTypes(module, name)?.join(', ');
    if (found === undefined) return verdict(false, `there is no @${name}`);
    return verdict(respaced(found) === respaced(expected), `it takes ${found.slice(0, 200) || 'nothing'}`);
  }

  private searchText({ kind, place, text, view }: TextCheck): Verdict {
    if (place === 'result' && this.errors > 0) return WAITING;
    const { request } = this.session;
    const searched = place === 'result' ? printedIn(view, this.session, this.lastStage) : request.text;
    if (searched === undefined) return WAITING;
    const code = place === 'source' || place === 'result' ? codeOf(searched) : codeIn(place, request);
    const isFound = [evenlySpaced, respaced].some((spaced) => spaced(code).includes(spaced(text)));
    return verdict(isFound === (kind === 'has'));
  }

  private searchOperations({ kind, place, chains }: OperationCheck): Verdict {
    if (place === 'result' && this.errors > 0) return WAITING;
    const module = this.session.conversion.module(place === 'result' ? this.lastStage : 0);
    if (!module) return WAITING;
    const functionName = place.startsWith('@') ? place.slice(1) : undefined;
    return verdict(chains.some((chain) => hasChain(module, chain, functionName)) === (kind === 'uses'));
  }
}

function verdict(hasPassed: boolean, reason?: string): Verdict {
  return hasPassed ? { state: 'passed' } : { state: 'failed', reason };
}

function printedIn(view: View, session: Session, stage: number): string | undefined {
  const inView = view === session.request.view ? session : new Session({ ...session.request, view, piece: 0 });
  return inView.printed(stage)?.text;
}

function isPermutation(items: readonly string[], others: readonly string[]): boolean {
  return items.toSorted().join('\n') === others.toSorted().join('\n');
}
