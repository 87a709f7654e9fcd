// The interpreter against LLVM's own. Both times include reading the text.
import { runTool } from '../real-tools.ts';
import { MARKER, engine, inTurns, ratioRow, timed, varied, type Row } from './measure.ts';
import { compiled } from './programs.ts';

const PROGRAMS = {
  'a sieve of 1,000,000': `
    static char composite[1000001];
    int work(int seed) {
      for (int i = 2; i <= 1000000; i++) {
        if (composite[i]) continue;
        seed++;
        for (int j = 2 * i; j <= 1000000; j += i) composite[j] = 1;
      }
      return seed;
    }`,
  'a product of 100 x 100 matrices': `
    static double a[100][100], b[100][100], c[100][100];
    int work(int seed) {
      for (int i = 0; i < 100; i++) for (int j = 0; j < 100; j++) a[i][j] = b[j][i] = (seed + i * j) % 7;
      for (int i = 0; i < 100; i++) for (int j = 0; j < 100; j++) for (int k = 0; k < 100; k++) c[i][j] += a[i][k] * b[k][j];
      return c[99][42];
    }`,
  'Fibonacci of 28, recursive': `
    int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    int work(int seed) { return fibonacci(28) + seed; }`,
};

const MAIN = `int printf(const char *, ...); volatile int seed = ${MARKER}; int main(void) { printf("%d\\n", work(seed)); }`;

export async function* interpreting(): AsyncIterable<Row> {
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const text = compiled(source + MAIN, '-O1', '-ffp-contract=off');
    const ours = (round: number): string =>
      engine
        .execute(varied(text, round), { from: 'llvm' })
        .output.map((chunk) => chunk.text)
        .join('');
    const theirs = (round: number): string | undefined => runTool('lli', ['-force-interpreter'], varied(text, round));
    if (ours(0) !== theirs(0)) throw new Error(`the interpreters disagree on ${name}: ${ours(0)} and ${theirs(0)}`);
    yield ratioRow(`Run ${name}`, await inTurns(5, timed(ours), timed(theirs)), 1);
  }
}
