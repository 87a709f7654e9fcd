import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import type { ConversionRequest } from '../../driver/request.ts';
import { parseLlvm } from '../../llvm-ir/parser/parse-llvm.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { spanCovers } from '../../support/span.ts';
import { inMlirFunction, withCursor } from '../../testing/cursor.ts';
import type { PaneText } from '../parsed-text.ts';
import { bands } from './bands.ts';
import { followOffset, type MappedText, type Mark } from './links.ts';
import { shiftOrigins } from './shift.ts';

const FIXTURES = new URL('../../../../fixtures/', import.meta.url);

const LOOP = `define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 7
  %more = icmp ult i32 %next, 7
  br i1 %more, label %loop, label %done
done:
  ret i32 %i
}`;

/** The other pane, or with `stage` that stage. */
function follower(source: PaneText, pipeline: ConversionRequest['pipeline'] = 'auto', stage?: number): MappedText {
  const conversion = convert({ ...source, view: 'readable', pipeline });
  const isExport = source.language === 'mlir' && stage === undefined;
  return {
    ...(isExport ? conversion.llvm() : conversion.mlir(stage ?? 0))!,
    language: isExport ? 'llvm' : 'mlir',
    version: 22,
  };
}

function textsOf({ text }: PaneText, marks: Mark[], role: Mark['role']) {
  return marks.filter((mark) => mark.role === role).map(({ span }) => text.slice(span.start, span.end));
}

function lit(marked: string, pipeline?: string[], stage?: number) {
  const [source, offset] = withCursor(marked);
  const other = follower(source, pipeline, stage);
  const [, marks] = followOffset(source, [source, other], offset);
  const [main, operand, related] = (['main', 'operand', 'related'] as const).map((role) => textsOf(other, marks, role));
  return { main, operand, related };
}

function litInSource(text: string, at: string) {
  const [source] = withCursor(text);
  const other = follower(source);
  return textsOf(source, followOffset(source, [other, source], other.text.indexOf(at))[1], 'main');
}

describe('from LLVM IR', () => {
  test('an instruction lights its operation, from anywhere on its line', () => {
    for (const marked of [LOOP.replace('  %next =', '‸  %next ='), LOOP.replace('%i, 7', '%i, 7‸')])
      expect(lit(marked).main).toEqual([expect.stringMatching(/^%next = llvm.add/)]);
  });

  test('a phi lights its block argument and what the branches pass', () => {
    const { main, operand } = lit(LOOP.replace('phi', '‸phi'));
    expect(main).toEqual(['%i: i32']);
    expect(operand).toEqual([expect.stringMatching(/^%c?0/), '%next']);
  });

  test('a passed operand leads back to the phi', () => {
    expect(litInSource(LOOP, '%next : i32)')).toEqual(['%i = phi i32 [ 0, %entry ], [ %next, %loop ]']);
  });

  test('a constant lights its hoisted operation, and that each use', () => {
    expect(lit(LOOP.replace('%next, 7', '%next, ‸7')).main).toEqual([
      expect.stringContaining('llvm.mlir.constant(7 : i32)'),
    ]);
    expect(litInSource(LOOP, 'llvm.mlir.constant(7')).toEqual(['7', '7']);
  });
});

describe('from MLIR', () => {
  const loop = `func.func @f(%n: i64) -> i64 {
  %one = arith.constant 1 : i64
  %r = scf.for %i = %one to %n step %one iter_args(%p = %one) -> i64 : i64 {
    %q = arith.muli %p, %i : i64
    scf.yield %q : i64
  }
  return %r : i64
}`;
  const opcodes = (lines: string[]) => lines.flatMap((line) => /^(?:%\S+ = )?([a-z]+) /.exec(line)?.[1] ?? []).sort();

  test('a loop lights all its final instructions', () => {
    const { main, related } = lit(loop.replace('scf.for', '‸scf.for'));
    expect(opcodes([...main, ...related])).toEqual(['add', 'br', 'br', 'br', 'icmp', 'mul', 'phi', 'phi']);
    expect(opcodes(related)).toContain('mul');
    expect(litInSource(loop, 'icmp')).toEqual([expect.stringMatching(/^%r = scf.for .* \{$/)]);
  });

  test('an operation of the last stage lights its own instruction, and the rest of the loop faintly', () => {
    const [source] = withCursor(loop);
    const conversion = convert({ ...source, view: 'readable', pipeline: 'auto' });
    const last: MappedText = { ...source, ...conversion.mlir(conversion.summary.stages.length - 1)! };
    const llvm: MappedText = { ...source, ...conversion.llvm()!, language: 'llvm' };
    const [, marks] = followOffset(source, [last, llvm], last.text.indexOf('llvm.icmp'));
    expect(opcodes(textsOf(llvm, marks, 'main'))).toEqual(['icmp']);
    expect(opcodes(textsOf(llvm, marks, 'related'))).toContain('add');
  });

  test('a constant lights the instructions in which it is written out', () => {
    expect(opcodes(lit(loop.replace('arith.constant', '‸arith.constant')).related)).toContain('add');
  });

  test('an operation that a pass merges away lights the one that is left', () => {
    const body =
      '  %b = arith.muli %a, %a : i32\n  %c = ‸arith.muli %a, %a : i32\n  llvm.store %b, %p : i32, !llvm.ptr\n  llvm.store %c, %p : i32, !llvm.ptr';
    expect(lit(inMlirFunction(body), ['--cse'], 1).main).toEqual(['%b = arith.muli %a, %a : i32']);
  });
});

describe.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.ll')))("clang's %s", (name) => {
  const text = readFileSync(new URL(name, FIXTURES), 'utf8');
  const instructionsOf = (llvm: string) =>
    parseLlvm(llvm, new Diagnostics()).module.functions.flatMap(({ blocks }) =>
      blocks.flatMap((block) => block.instructions),
    );

  /** The instructions of `llvm` from which no way leads to `mlir` and back. */
  function lost(source: PaneText, llvm: MappedText, mlir: MappedText) {
    const instructions = instructionsOf(llvm.text);
    expect(instructions.length).toBeGreaterThan(20);
    return instructions.flatMap(({ span }) => {
      const there = followOffset(source, [llvm, mlir], span.start)[1].filter(({ role }) => role === 'main');
      const returns = (mark: Mark) =>
        followOffset(source, [mlir, llvm], mark.span.start)[1].some((back) => spanCovers(back.span, span));
      return there.length > 0 && there.every(returns) ? [] : llvm.text.slice(span.start, span.end);
    });
  }

  const source: PaneText = { text, language: 'llvm', version: 22 };

  test('every instruction maps to MLIR and back', () => {
    expect(lost(source, source, follower(source))).toEqual([]);
  });

  test('so does every instruction that is exported from that MLIR', () => {
    const imported: PaneText = { text: follower(source).text, language: 'mlir', version: 22 };
    expect(lost(imported, follower(imported), imported)).toEqual([]);
  });
});

test('a line and what it became have one band', () => {
  const [source] = withCursor(LOOP);
  const mlir = follower(source);
  const lineOf = (shown: MappedText, part: string) =>
    bands(LOOP, shown, { start: 0, end: Infinity }, [mlir.ranges!]).find(({ span }) =>
      shown.text.startsWith(part, span.start),
    )?.line;
  expect([lineOf(source, '%next ='), lineOf(mlir, '%next ='), lineOf(source, '%i ='), lineOf(mlir, '%i:')]).toEqual([
    6, 6, 5, 5,
  ]);
});

test('origins move with edits, and those inside one are dropped', () => {
  const output = { start: 0, end: 1 };
  const ranges = [0, 10, 20].map((start) => ({ output, origin: { start, end: start + 5 } }));
  const shifted = shiftOrigins(ranges, [{ span: { start: 8, end: 18 }, text: 'abc' }]);
  expect(shifted.map(({ origin }) => origin.start)).toEqual([0, 13]);
});
