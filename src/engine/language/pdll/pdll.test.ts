import { describe, expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { lines } from '../../testing/mlir.ts';
import { ruleFromLines } from './rule-from-lines.ts';
import { completeInRules, hoverInRules } from './services.ts';

const dialectFiles = [{ name: 'dialects', text: 'irdl.dialect @stats { irdl.operation @square }' }];
const atCursor = (text: string) => [{ text: text.replace('|', ''), dialectFiles }, text.indexOf('|')] as const;

describe('completion', () => {
  const offered = (text: string) => completeInRules(...atCursor(text)).items.map((item) => item.text);

  test.each([
    ['Pa|', 'Pattern', 'replace'],
    ['Pattern P with |', 'benefit', 'op'],
    ['Pattern { re| }', 'replace', 'Pattern'],
    ['Pattern => replace op<arith.ad|', 'arith.addi', 'replace'],
    ['Pattern => erase x: Op<|>;', 'math.sin', 'Value'],
    ['Pattern => replace op<math.sin>(x: Value) w|', 'with', 'op'],
    ['Constraint Mine(v: Value) => v; Pattern { let x: [Value, M|', 'Mine', 'IsEqual'],
    ['Pattern { let a: Value; erase op<my.a>(a); } Pattern { let b: Value; erase op<my.a>(|); }', 'b', 'a'],
    ['Pattern { let a: Value; erase op<my.a>(|, later: Value); }', 'Log2', 'later'],
  ])('%s offers %s and not %s', (text, wanted, unwanted) => {
    expect(offered(text)).toContain(wanted);
    expect(offered(text)).not.toContain(unwanted);
  });

  test.each(['// op<|', 'Pattern { type<"f|', 'Pattern { let |', 'Pattern { erase a.|'])(
    '%s offers nothing',
    (text) => {
      expect(offered(text)).toEqual([]);
    },
  );

  test("the operations of one's own dialect are offered, and a slip in one is mended", () => {
    expect(offered('Pattern => erase op<st|')).toContain('stats.square');
    const ruleFiles = [{ name: 'rules', text: 'Pattern => erase op<stats.sqare>;' }];
    const [error] = transform('', { from: 'mlir', to: 'mlir', dialectFiles, ruleFiles }).diagnostics;
    expect(error.fixes[0].edits).toEqual([{ span: { start: 20, end: 31, file: 'rules' }, text: 'stats.square' }]);
  });
});

test.each([
  ['Pattern => |erase op<math.sin>;', 'erase'],
  ['Pattern => erase op<memref.|dealloc>;', 'op<memref.dealloc>(memref: Value) -> ()'],
  ['Pattern { let s = op<math.sin>; erase |s; }', 's: Op<math.sin>'],
  ['Rewrite R(a: Attr) => |Log2(a);', 'Rewrite Log2(a: Attr) -> Attr'],
  ['Constraint |C(v: Value) => (v, same = v);', 'Constraint C(v: Value) -> (Value, same: Value)'],
  ['Constraint C(v: Value) -> |Value => v;', 'Value'],
  ['Pattern => erase |missing;', undefined],
  ['// |erase', undefined],
])('the hover in %s shows %s', (text, code) => {
  expect(hoverInRules(...atCursor(text))?.code).toBe(code);
});

describe('a rule from lines', () => {
  const text = lines`
    func.func @f(%x: i32, %let: i32, %p: !llvm.ptr, %c: i1) -> i32 {
      %two = arith.constant 2 : i32
      %other = arith.constant 3 : i32
      %0 = arith.muli %x, %two overflow<nsw> : i32
      %low, %high = arith.mulsi_extended %0, %let : i32
      %sum = arith.addi %high, %x {"a name" = "\"quoted\""} : i32
      %q = llvm.getelementptr %p[%sum] : (!llvm.ptr, i32) -> !llvm.ptr, i32
      %r = func.call @f(%sum, %other, %q, %c) : (i32, i32, !llvm.ptr, i1) -> i32
      %s = scf.if %c -> i32 {
        scf.yield %r : i32
      } else {
        scf.yield %low : i32
      }
      %t = foreign.op %s : i32
      return %t : i32
    }`;
  const rows = text.split('\n');
  const offsetOf = (line: number) => rows.slice(0, line - 1).join('\n').length + 1;
  const made = (first: number, last: number, rules = '') =>
    ruleFromLines(
      { text, language: 'mlir', version: 22 },
      { start: offsetOf(first), end: offsetOf(last + 1) - 1 },
      rules,
    );
  const addition = (first: number, last: number, rules = '') => {
    const rule = made(first, last, rules);
    if ('refusal' in rule) throw new Error(rule.refusal);
    return rule.addition;
  };

  test('names what it matches, and says what it leaves out', () => {
    expect(addition(2, 4).trimEnd()).toBe(lines`
      // Left out: 1 of the operations, on which the last does not depend.
      // Not looked at: overflowFlags.
      Pattern ArithMuli {
        let two = op<arith.constant>() {value = attr<"2 : i32">} -> (type<"i32">);
        let muli = op<arith.muli>(x: Value, two.0) -> (type<"i32">);
        rewrite muli with {
          // replace muli with ...;
        };
      }`);
  });

  test.each([
    [2, 2],
    [2, 4],
    [4, 6],
    [6, 7],
    [2, 8],
    [8, 13],
    [10, 10],
    [14, 14],
    [1, 16],
  ])('from %i to %i it matches, and changes nothing', (first, last) => {
    const earlier = 'Constraint two(x: Value) => x; Rewrite ArithMuli() {} // no line break';
    const options = { from: 'mlir', to: 'mlir', allowUnregistered: true } as const;
    const ruleFiles = [{ name: 'rules', text: earlier + addition(first, last, earlier) }];
    const { output, diagnostics } = transform(text, {
      ...options,
      ruleFiles,
      pipeline: ['--apply-rules=count'],
    });
    expect(diagnostics.filter(({ code }) => code !== 'unsupported').map(({ message }) => message)).toEqual([
      expect.stringMatching(/fired [1-9]/),
    ]);
    expect(output).toBe(transform(text, options).output);
  });

  test('leaves the operation to the rules after it', () => {
    const rules = `${addition(2, 4)} Pattern => replace op<arith.muli>(x: Value, _: Value) with x;`;
    const options = { from: 'mlir', to: 'mlir', allowUnregistered: true } as const;
    const { output } = transform(text, {
      ...options,
      ruleFiles: [{ name: 'rules', text: rules }],
      pipeline: ['--apply-rules'],
    });
    expect(output).not.toContain('arith.muli ');
  });

  test.each([
    ['%a = arith.addi %b,, : i32', 22, 'an error'],
    ['%a = llvm.mlir.null : !llvm.ptr<i8>', 15, "no operation 'llvm.mlir.null'"],
  ] as const)('is refused for %s', (text, version, reason) => {
    const rule = ruleFromLines({ text, language: 'mlir', version }, { start: 0, end: text.length }, '');
    expect(rule).toEqual({ refusal: expect.stringContaining(reason) });
  });

  test('is refused where there is nothing to match, or the rules are in pdl', () => {
    expect(made(16, 16)).toHaveProperty('refusal');
    expect(made(2, 2, 'pdl.pattern : benefit(1) {}')).toHaveProperty('refusal');
  });
});
