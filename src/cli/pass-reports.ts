// What `opt` writes to standard error about its passes: dumps of the IR, and timings.
import { listPasses, type PassMoment } from '../engine/index.ts';
import { UsageError, type Arguments } from './arguments.ts';

type Flags = Arguments['flags'];

/** Its text is empty where the pass is not dumped. */
type Dump = Pick<PassMoment, 'place'> & { readonly text: string };

export class PassReports {
  private readonly flags: Flags;
  private readonly dumped: Readonly<Record<'before' | 'after', (pass: string) => boolean>>;
  private readonly start = performance.now();
  private readonly timings: { readonly className: string; milliseconds: number }[] = [];
  private readonly dumps: Dump[] = [];
  /** The time up to here has been booked. */
  private mark = this.start;
  private previous: PassMoment | undefined;

  constructor(flags: Flags) {
    this.flags = flags;
    this.dumped = { before: chosenPasses(flags, 'before'), after: chosenPasses(flags, 'after') };
  }

  get isWanted(): boolean {
    return [...this.flags.keys()].some((flag) => flag === 'mlir-timing' || flag.startsWith('mlir-print-ir-'));
  }

  readonly onPass = (moment: PassMoment): void => {
    this.book(moment);
    this.dumps.push({ place: moment.place, text: this.isDumped(moment) ? this.dump(moment) : '' });
    this.mark = performance.now();
  };

  /** The dumps since the last call. */
  takeDumps(): string {
    const dumps = this.dumps.splice(0);
    // A dump of the whole module shows how far the other functions have come, so those keep the order of events.
    const ordered = this.flags.has('mlir-print-ir-module-scope') ? dumps : functionByFunction(dumps, 0);
    return ordered.map(({ text }) => text).join('');
  }

  timingReport(): string {
    if (!this.flags.has('mlir-timing')) return '';
    const total = performance.now() - this.start;
    const rest = this.timings.reduce((left, { milliseconds }) => left - milliseconds, total);
    const rows = [
      ...this.timings,
      { className: 'Rest', milliseconds: rest },
      { className: 'Total', milliseconds: total },
    ];
    const lines = rows.map(({ className, milliseconds }) => {
      const share = ((100 * milliseconds) / total).toFixed(1).padStart(5);
      return `${(milliseconds / 1000).toFixed(4).padStart(10)} (${share}%)  ${className}\n`;
    });
    return `  ----Wall Time----  ----Name----\n${lines.join('')}`;
  }

  /** A nested pass starts on each function before it is done with any, and gets one row for them all. */
  private book(moment: PassMoment): void {
    const { previous } = this;
    const wasRunning = previous?.moment === 'before';
    if (wasRunning) this.timings.at(-1)!.milliseconds += performance.now() - this.mark;
    if (moment.moment === 'before' && !(wasRunning && previous.name === moment.name))
      this.timings.push({ className: moment.className, milliseconds: 0 });
    this.previous = moment;
  }

  private isDumped({ moment, name }: PassMoment): boolean {
    if (moment === 'before') return this.dumped.before(name);
    if (this.flags.has('mlir-print-ir-after-failure')) return moment === 'failed';
    return this.dumped.after(name) && !(moment === 'unchanged' && this.flags.has('mlir-print-ir-after-change'));
  }

  private dump(moment: PassMoment): string {
    const isWhole = this.flags.has('mlir-print-ir-module-scope');
    const title = [
      moment.moment === 'before' ? 'Before' : 'After',
      moment.className,
      ...(moment.moment === 'failed' ? ['Failed'] : []),
      `(${moment.name})`,
      ...(isWhole ? [`(${moment.subject})`] : []),
    ];
    return `// -----// IR Dump ${title.join(' ')} //----- //\n${moment.print(isWhole ? 'module' : 'subject')}`;
  }
}

/** Upstream takes one function through all adjacent nested passes before it starts on the next. */
function functionByFunction(dumps: readonly Dump[], depth: number): Dump[] {
  const ordered: Dump[][] = [];
  const byChild: Dump[][] = [];
  const endRun = (): void => byChild.splice(0).forEach((own) => ordered.push(functionByFunction(own, depth + 1)));
  for (const dump of dumps) {
    if (dump.place.length > depth) (byChild[dump.place[depth]] ??= []).push(dump);
    else {
      endRun();
      ordered.push([dump]);
    }
  }
  endRun();
  return ordered.flat();
}

function chosenPasses(flags: Flags, when: 'before' | 'after'): (pass: string) => boolean {
  const names = flags.get(`mlir-print-ir-${when}`)?.split(',') ?? [];
  const known = names.length > 0 ? listPasses().map(({ name }) => name) : [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`'--mlir-print-ir-${when}' names no pass here: '${unknown}'`);
  return (pass) => flags.has(`mlir-print-ir-${when}-all`) || names.includes(pass);
}
