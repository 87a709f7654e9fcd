// The log of `--mlir-print-ir-after-all`, `-print-after-all` and their kin, as the steps of a pipeline.
import type { PastedPiece } from '../pieces.ts';
import type { Language, Stage } from '../request.ts';
import { type Header, readHeader } from './header.ts';
import { History } from './history.ts';
import { countOperations, functionsIn, loopLabelOf, moduleNameOf } from './listing.ts';

export interface DumpStep {
  /** The pass that led to this dump, or else its place: `Start`, `Before cse`, `Output`. */
  readonly name: string;
  /** `@f` or `loop in @f`. Empty for a module. */
  readonly subject: string;
  /** It is `first` where the log has nothing to compare it with. */
  readonly outcome: 'first' | 'changed' | 'unchanged' | 'failed';
  readonly counts: Stage['counts'];
  readonly countsBefore: Stage['counts'] | undefined;
}

export interface DumpComparison {
  readonly before: string;
  readonly after: string;
}

/** Both lists have an entry for each piece. */
export interface PassDump {
  readonly steps: readonly DumpStep[];
  readonly comparisons: readonly (DumpComparison | undefined)[];
}

/** Nothing where the pieces are not a log. */
export function readPassDump(text: string, pieces: readonly PastedPiece[], language: Language): PassDump | undefined {
  if (pieces.length < 2 || !pieces.some(({ isDump }) => isDump)) return undefined;
  const history = new History(language);
  const names = new StepNames();
  const counted = new Map<string, Stage['counts']>();
  const countsOf = (dump: string): Stage['counts'] => {
    if (!counted.has(dump)) counted.set(dump, countOperations(dump, language));
    return counted.get(dump)!;
  };

  const comparisons: (DumpComparison | undefined)[] = [];
  const steps = pieces.map(({ span, title, isDump }): DumpStep => {
    const header = readHeader(isDump ? title : '');
    const after = text.slice(span.start, span.end).replace(/^\n+/, '').trimEnd();
    const { before, owner, isLoop } = lookBack(after, header, history, language);
    const subject = owner ?? header.subject;
    comparisons.push(before === undefined ? undefined : { before, after });
    const outcome = before === undefined ? 'first' : before === after ? 'unchanged' : 'changed';
    return {
      name: names.next(header, owner),
      subject: subject === undefined ? '' : `${isLoop ? 'loop in ' : ''}@${subject}`,
      outcome: header.hasFailed ? 'failed' : outcome,
      counts: countsOf(after),
      countsBefore: before === undefined ? undefined : countsOf(before),
    };
  });
  return { steps, comparisons };
}

interface Precedent {
  readonly before: string | undefined;
  /** The function that the dump is of, or is a part of. */
  readonly owner?: string;
  readonly isLoop?: boolean;
}

function lookBack(dump: string, header: Header, history: History, language: Language): Precedent {
  const moduleName = moduleNameOf(dump, language);
  if (moduleName !== undefined) return { before: history.takeModule(moduleName, dump) };
  const functions = functionsIn(dump, language);
  if (functions.length > 0) return { before: history.takeFunctions(functions, dump), owner: functions[0].name };
  const label = loopLabelOf(dump);
  if (label === undefined) return { before: undefined, owner: header.subject };
  return { before: history.takeLoop(header.subject, label, dump), owner: header.subject, isLoop: true };
}

/** What is dumped before a pass is the work of the pass announced earlier, so that one gives the step its name. */
class StepNames {
  private last: Header | undefined;
  private lastOfModule: Header | undefined;
  private readonly lastOfFunction = new Map<string, Header>();

  next(header: Header, owner: string | undefined): string {
    const earlier = owner === undefined ? this.last : (this.lastOfFunction.get(owner) ?? this.lastOfModule);
    const isFirst = this.last === undefined;
    this.last = header;
    if (owner === undefined) {
      this.lastOfModule = header;
      this.lastOfFunction.clear();
    } else this.lastOfFunction.set(owner, header);

    if (header.when === 'after') return header.pass;
    if (earlier?.when === 'before') return earlier.pass;
    if (header.when === 'before') return `Before ${header.pass}`;
    return isFirst ? 'Start' : 'Output';
  }
}
