// A test file says in its `// RUN:` lines which passes it is for.
import { readPastedPipeline } from '../passes/command-line.ts';
import type { Diagnostic } from '../support/diagnostics.ts';

/** With the lines that a backslash joins to it. */
const RUN_LINE = /(?<=^[ \t]*)\/\/[ \t]*RUN:(?:.*\\[ \t]*\r?\n[ \t]*\/\/[ \t]*RUN:)*.*/gm;
const SAMPLE_LENGTH = 10_000;

/** A remark with a fix for each pipeline that the head of an MLIR text names, unless `current` begins with it. */
export function offerRunLines(text: string, current: readonly string[]): Diagnostic[] {
  const offers = new Map<string, Diagnostic>();
  for (const { 0: command, index: start } of text.slice(0, SAMPLE_LENGTH).matchAll(RUN_LINE)) {
    const read = readPastedPipeline(command);
    if (!/\s-/.test(command) || 'error' in read || read.flags.length === 0) continue;
    const listed = read.flags.join(' ');
    if (offers.has(listed) || read.flags.every((flag, i) => flag === current[i])) continue;
    offers.set(listed, {
      code: 'run-line',
      severity: 'remark',
      span: { start, end: start + command.length },
      message: `this test is meant for ${listed}`,
      notes: [],
      fixes: [{ title: 'Use this pipeline', edits: [], pipeline: read.flags }],
    });
  }
  return [...offers.values()];
}
