// What `opt` writes to standard error about its passes: dumps of the IR, and timings.
import { listPasses, type PassMoment } from '../engine/index.ts';
import { UsageError, type Arguments } from './arguments.ts';

type Flags = Arguments['flags'];

export class PassReports {
  private readonly flags: Flags;
  private readonly dumped: Readonly<Record<'before' | 'after', (pass: string) => boolean>>;
  private readonly start = performance.now();
  private readonly timings: { readonly className: string; milliseconds: number }[] = [];
  private dumps = '';
  /** The time up to here has been booked. */
  private mark = this.start;
  private previous: PassMoment | undefined;

  constructor(flags: Flags) {
    this.flags = flags;
    this.dumped = { before: chosenPasses(flags, 'before'), after: chosenPasses(flags, 'after') };
  }

  readonly onPass = (moment: PassMoment): void => {
    this.book(moment);
    if (this.isDumped(moment)) this.dumps += this.dump(moment);
    this.mark = performance.now();
  };

  /** The dumps since the last call. */
  takeDumps(): string {
    const { dumps } = this;
    this.dumps = '';
    return dumps;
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

function chosenPasses(flags: Flags, when: 'before' | 'after'): (pass: string) => boolean {
  const names = flags.get(`mlir-print-ir-${when}`)?.split(',') ?? [];
  const unknown = names.find((name) => !listPasses().some((pass) => pass.name === name));
  if (unknown !== undefined) throw new UsageError(`'--mlir-print-ir-${when}' names no pass here: '${unknown}'`);
  return (pass) => flags.has(`mlir-print-ir-${when}-all`) || names.includes(pass);
}
