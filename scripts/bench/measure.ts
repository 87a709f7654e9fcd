// Timing in turns, so that whatever else the machine is doing slows both sides alike.
import { execFileSync } from 'node:child_process';
import type * as Engine from '../../src/engine/index.ts';

export const BUILT_ENGINE = new URL('../../dist/node/engine.js', import.meta.url).href;
const WARM_UP_MILLISECONDS = 2000;
const LEAST_WARM_UP_ROUNDS = 2;

/** The bundle that users get, not the sources. */
export const engine = (await import(BUILT_ENGINE)) as typeof Engine;

/** Every input has this number in it once, and each round puts another in its place. */
export const MARKER = '424242';

export function varied(text: string, round: number): string {
  return text.replace(MARKER, `${Number(MARKER) + round}`);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Does one round, and gives the milliseconds that it took. */
export type Side = (round: number) => number | Promise<number>;

export function timed(work: (round: number) => unknown): Side {
  return (round) => {
    const start = performance.now();
    work(round);
    return performance.now() - start;
  };
}

/** The median milliseconds of each side. All but the last are warmed up beforehand. */
export async function inTurns(rounds: number, ...sides: Side[]): Promise<number[]> {
  let round = 0;
  for (const side of sides.slice(0, -1)) {
    for (let spent = 0, count = 0; spent < WARM_UP_MILLISECONDS || count < LEAST_WARM_UP_ROUNDS; count++)
      spent += await side(round++);
  }
  const times = sides.map((): number[] => []);
  for (const end = round + rounds; round < end; round++)
    for (const [index, side] of sides.entries()) times[index].push(await side(round));
  return times.map(median);
}

export function transformed(text: string, options: Engine.TransformOptions): string {
  const { output, diagnostics } = engine.transform(text, options);
  if (output === undefined) throw new Error(engine.renderDiagnostics(diagnostics.slice(0, 3), text, 'input'));
  return output;
}

/** The most megabytes that a new process holds while it loads the engine and transforms the text once. */
export function peakMegabytes(text: string, options: Engine.TransformOptions): number {
  return peakMegabytesOf(
    `if (engine.transform(text, ${JSON.stringify(options)}).output === undefined) process.exit(1);`,
    text,
  );
}

/** `work` is code in which `engine` and `text` are defined. */
export function peakMegabytesOf(work: string, text: string, ...nodeFlags: string[]): number {
  const program = `
    import { readFileSync } from 'node:fs';
    import * as engine from '${BUILT_ENGINE}';
    let text = readFileSync(0, 'utf8');
    ${work}
    console.log(process.resourceUsage().maxRSS / 1024);`;
  // On Linux a process's peak starts at the size of its parent, so a small one stands in between.
  const launcher = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
  const flags = ['-e', launcher, '--', ...nodeFlags, '--input-type=module', '-e', program];
  return Number(execFileSync(process.execPath, flags, { input: text }));
}

export function lineCount(text: string): string {
  return `${text.split('\n').length.toLocaleString('en')} lines`;
}

export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly figure: number;
  readonly limit: number;
  readonly unit: string;
}

export function ratioRow(work: string, [ours, theirs]: readonly number[], limit: number): Row {
  return {
    work,
    measured: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`,
    figure: ours / theirs,
    limit,
    unit: 'x',
  };
}
