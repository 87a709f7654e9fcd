// Holds the engine against files of cases.
import { describe, expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { caseFilesIn, readCases, type Run } from './case-file.ts';

const GENERIC = '--mlir-print-op-generic';

/** Makes a test of each run in the files of cases beside and below the test file at `url`. */
export function testRecordedCases(url: string): void {
  describe.each(caseFilesIn(new URL('.', url)))('%s', (path) => {
    for (const { title, input, runs } of readCases(new URL(path, url))) {
      for (const run of runs) {
        test(`${title}: ${run.command}`, () => (run.refusal ? expectRefusal(input, run) : expectOutput(input, run)));
      }
    }
  });
}

function opt(text: string, flags: readonly string[]) {
  const { output, diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    version: 22,
    pipeline: flags.filter((flag) => flag !== GENERIC),
    printGeneric: flags.includes(GENERIC),
    allowUnregistered: true,
  });
  return {
    output: output?.trimEnd(),
    errors: diagnostics.filter(({ severity }) => severity === 'error'),
    departures: diagnostics.flatMap(({ code }) => /^departure-(.+)/.exec(code)?.[1] ?? []),
  };
}

function expectOutput(input: string, run: Run): void {
  const { output, errors, departures } = opt(input, run.flags);
  expect(errors.map(({ message }) => message)).toEqual([]);
  expect(departures.sort()).toEqual(run.departures.toSorted());
  if (departures.length > 0) expect(output).not.toBe(run.recorded);
  else expect(output).toBe(run.recorded);

  // Without a pass the case is about syntax, so both forms have to read back as the same module.
  if (run.flags.length === 0) {
    expect(opt(run.recorded, []).output).toBe(run.recorded);
    expect(opt(opt(input, [GENERIC]).output!, []).output).toBe(run.recorded);
  }
}

function expectRefusal(input: string, { flags, refusal, recorded }: Run): void {
  const [, line, message] = /^line (\d+): (?:(?:custom op )?'[\w.]+' (?:op )?)?(.+)/.exec(recorded)!;
  const errors = opt(input, flags).errors.map(({ span, message }) => ({
    line: input.slice(0, span.start).split('\n').length,
    message,
  }));
  expect(errors).toEqual([{ line: Number(line), message: expect.stringContaining(refusal?.ourWords ?? message) }]);
}
