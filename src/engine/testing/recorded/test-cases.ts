// Holds the engine against files of cases.
import { readFileSync } from 'node:fs';
import type { SourceFile } from '../../support/span.ts';
import { describe, expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { caseFilesIn, readCases } from './case-file.ts';

const GENERIC = '--mlir-print-op-generic';
const IRDL_FILE = '--irdl-file=';
/** Its line, and its words after the name of the operation. */
const RECORDED_ERROR = /^line (\d+): (?:(?:custom op )?'[\w.]+' (?:op )?)?(.+)/;

/** Makes tests of the runs in the files of cases beside and below the test file at `url`. */
export function testRecordedCases(url: string): void {
  describe.each(caseFilesIn(new URL('.', url)))('%s', (path) => {
    const runs = readCases(new URL(path, url)).flatMap(({ title, input, runs }) =>
      runs.map((run) => ({ title, input, ...run })),
    );
    const accepted = runs.filter(({ refusal }) => !refusal);

    for (const { title, input, command, flags, recorded, departures } of accepted) {
      test(`${title}: ${command}`, () => {
        const ours = opt(input, flags);
        expect(ours.errors).toEqual([]);
        expect(ours.departures.sort()).toEqual(departures.toSorted());
        expect(ours.output).toEqual(departures.length > 0 ? otherThan(recorded) : recorded);
      });
    }

    for (const { title, input, recorded } of accepted.filter(({ flags }) => flags.length === 0)) {
      test(`${title}: both forms read back`, () => {
        expect(opt(recorded, []).output).toBe(recorded);
        expect(opt(opt(input, [GENERIC]).output!, []).output).toBe(recorded);
      });
    }

    for (const { title, input, flags, recorded, refusal } of runs.filter(({ refusal }) => refusal)) {
      test(`${title} is refused`, () => {
        const [, line, words] = RECORDED_ERROR.exec(recorded)!;
        const message = expect.stringContaining(refusal!.ourWords ?? words);
        expect(opt(input, flags).errors).toEqual([{ line: Number(line), message }]);
      });
    }
  });
}

function projectFile(name: string): SourceFile {
  return { name, text: readFileSync(new URL(`../../../../${name}`, import.meta.url), 'utf8') };
}

function otherThan(text: string): unknown {
  return expect.not.stringContaining(text);
}

function opt(text: string, flags: readonly string[]) {
  const { output, diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    version: 22,
    pipeline: flags.filter((flag) => flag !== GENERIC && !flag.startsWith(IRDL_FILE)),
    dialectFiles: flags
      .filter((flag) => flag.startsWith(IRDL_FILE))
      .map((flag) => projectFile(flag.slice(IRDL_FILE.length))),
    printGeneric: flags.includes(GENERIC),
    allowUnregistered: true,
  });
  return {
    output: output?.trimEnd(),
    errors: diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ span, message }) => ({ line: text.slice(0, span.start).split('\n').length, message })),
    departures: diagnostics.flatMap(({ code }) => /^departure-(.+)/.exec(code)?.[1] ?? []),
  };
}
