import { describe, expect, test } from 'vitest';
import { transform, type TransformOptions } from '../../driver/transform.ts';
import { lines } from '../../testing/mlir.ts';
import { afterPasses } from '../../testing/passes.ts';

function apply(rules: string, text: string, options: Partial<TransformOptions> = {}) {
  const { output, diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    view: 'readable',
    pipeline: ['--apply-rules'],
    allowUnregistered: true,
    ruleFiles: [{ name: 'rules', text: rules }],
    ...options,
  });
  const said = diagnostics.map(({ severity, span, message, notes }) => {
    const line = (span.file ? rules : text).slice(0, span.start).split('\n').length;
    const remarks = notes.filter((note) => !note.span).map((note) => ` (${note.message})`);
    return `${span.file ?? 'text'}:${line} ${severity}: ${message}${remarks.join('')}`;
  });
  return { output, body: output?.match(/(?<=^ {4}).*/gm)?.join('\n'), said: said.join('\n') };
}

const func = (body: string, type = 'i32') =>
  `func.func @f(%x: ${type}, %y: ${type}) -> ${type} {\n${body.replaceAll('; ', '\n').replaceAll('$T', type)}\nreturn %r : ${type}\n}`;
const times = (factor: number | string, type?: string) =>
  func(`%c = arith.constant ${factor} : $T; %r = arith.muli %x, %c : $T`, type);
const SINE = func('%r = math.sin %x : $T', 'f32');

const SHIFT = `Pattern Shift {
  let root = op<arith.muli>(x: Value, op<arith.constant> {value = c: Attr});
  IsPowerOfTwo(c);
  replace root with op<arith.shli>(x, op<arith.constant> {value = Log2(c)});
}`;

test('both operands of a new call are its arguments', () => {
  const rule = 'Pattern => replace op<arith.addi>(x: Value, y: Value) with op<llvm.call>(x, y) {callee = attr<"@g">};';
  const text = `llvm.func @g(i32, i32) -> i32\n${func('%r = arith.addi %x, %y : $T')}`;
  expect(apply(rule, text).body).toContain('llvm.call @g(%x, %y)');
});

describe('matching', () => {
  test('one variable in two places is one value', () => {
    const rule = 'Pattern => replace op<arith.andi>(x: Value, x) with x;';
    const { body } = apply(rule, func('%a = arith.andi %x, %x : $T; %r = arith.andi %a, %y : $T'));
    expect(body).toBe('%r = arith.andi %x, %y : i32\nreturn %r : i32');
  });

  test('the greatest benefit wins, and then the first', () => {
    const rule = (name: string, benefit: number) =>
      `Pattern with benefit(${benefit}) => replace op<math.sin>(x: Value) with op<math.${name}>(x);`;
    expect(apply(rule('tan', 1) + rule('cos', 2) + rule('exp', 2), SINE).body).toContain('math.cos');
  });

  test('a range takes what the values around it leave', () => {
    const rule =
      'Pattern => replace op<toy.a>(first: Value, rest: ValueRange, last: Value) with op<toy.b>(last, rest, first);';
    const text = func('%a = "toy.a"(%x) : ($T) -> $T; %r = "toy.a"(%x, %a, %a, %y) : ($T, $T, $T, $T) -> $T');
    expect(apply(rule, text).body).toMatch(/"toy.a"\(%x\).*\n.*"toy.b"\(%y, %a, %a, %x\)/);
  });

  test('a nested operation takes as many operands as it has results', () => {
    const rule = 'Pattern => replace op<toy.use>(op<toy.pair>, rest: ValueRange, op<toy.one>) with op<toy.done>(rest);';
    const text = (operands: string) =>
      func(
        `%p:2 = "toy.pair"() : () -> ($T, $T); %o = "toy.one"() : () -> $T; %r = "toy.use"(${operands}) : ($T, $T, $T, $T) -> $T`,
      );
    expect(apply(rule, text('%p#0, %p#1, %x, %o')).body).toContain('"toy.done"(%x)');
    expect(apply(rule, text('%p#1, %p#0, %x, %o')).body).toContain('toy.use');
  });

  test('several ranges follow the declared groups, in a match and in what is created', () => {
    const rule = `Pattern => replace op<memref.alloc>(sizes: ValueRange, symbols: ValueRange)
      with op<memref.alloca>(sizes, symbols);`;
    const type = 'memref<?x?xf32, affine_map<(i, j)[s] -> (i + s, j)>>';
    const text = `func.func @f(%n: index, %s: index) -> ${type} {
      %m = memref.alloc(%n, %n)[%s] : ${type}
      return %m : ${type}
    }`;
    expect(apply(rule, text).body).toContain('%m = memref.alloca(%n, %n)[%s]');
  });

  test('a result is matched by its position', () => {
    const rule = `Pattern => replace op<arith.addi>(op<arith.mului_extended>(a: Value, b: Value).0, c: Value)
      with op<arith.addi>(op<arith.muli>(a, b), c);`;
    const text = (part: string) =>
      func(`%low, %high = arith.mului_extended %x, %y : $T; %r = arith.addi %${part}, %y : $T`);
    expect(apply(rule, text('low')).body).not.toContain('extended');
    expect(apply(rule, text('high')).body).toContain('extended');
  });

  test('a second root is found among the users of a value, before or after the first', () => {
    const rule = `Pattern {
      let quotient = op<arith.divui>(a: Value, b: Value);
      replace op<arith.remui>(a, b) with op<arith.subi>(a, op<arith.muli>(quotient, b));
    }`;
    const [quotient, remainder] = ['%q = arith.divui %x, %y : $T', '%m = arith.remui %x, %y : $T'];
    const decoys = '%d = arith.divui %x, %x : $T; %e = arith.divui %y, %x : $T';
    for (const order of [`${quotient}; ${remainder}`, `${remainder}; ${quotient}`]) {
      const { body } = apply(rule, func(`${order}; ${decoys}; %r = arith.addi %q, %m : $T`));
      expect(body).toMatch(/%q = arith.divui %x, %y.*\n.*arith.muli %q, %y.*\n%m = arith.subi/);
    }
    expect(apply(rule, func(`${remainder}; ${decoys}; %r = arith.addi %d, %m : $T`)).body).toContain('remui');
  });

  test('of many rules for one operation, each finds its own', () => {
    const rule = (n: number) =>
      `Pattern => replace op<arith.muli>(x: Value, op<arith.constant> {value = attr<"${n} : i32">}) with op<toy.by${n}>(x);`;
    const general = 'Pattern => replace op<arith.muli>(x: Value, y: Value) with op<toy.general>(x);';
    const rules = [1, 2, 3, 4].map(rule).join('') + general + rule(5);
    const chosen = [3, 5, 9].map((n) => /toy\.\w+/.exec(apply(rules, times(n)).body!)![0]);
    expect(chosen).toEqual(['toy.by3', 'toy.general', 'toy.general']);
  });
});

describe('rewriting', () => {
  test('built-ins decide and compute, and what is left unused goes', () => {
    expect(apply(SHIFT, times(8)).body).toMatch(
      /^%(\w+) = arith.constant 3 : i32\n%r = arith.shli %x, %\1 : i32\nreturn/,
    );
    expect(apply(SHIFT, times('dense<4>', 'vector<2xi8>')).body).toContain('dense<2> : vector<2xi8>');
    expect(apply(SHIFT, times(6)).body).toContain('arith.muli');
  });

  test('a built-in that is not defined keeps the rule from matching', () => {
    const rule = `Pattern => replace op<arith.divsi>(op<arith.constant> {value = a: Attr}, op<arith.constant> {value = b: Attr})
      with op<arith.constant> {value = Divide(a, b)};`;
    const text = (b: number) =>
      func(`%a = arith.constant -7 : $T; %b = arith.constant ${b} : $T; %r = arith.divsi %a, %b : $T`);
    expect(apply(rule, text(2)).body).toBe('%r = arith.constant -3 : i32\nreturn %r : i32');
    expect(apply(rule, text(0)).body).toContain('arith.divsi');
  });

  test('a type comes from the declaration before it comes from what is replaced', () => {
    const rule = `Pattern => replace op<arith.minsi>(a: Value, b: Value)
      with op<arith.select>(op<arith.cmpi>(a, b) {predicate = attr<"2">}, a, b);`;
    expect(apply(rule, func('%r = arith.minsi %x, %y : $T')).body).toContain('arith.cmpi slt, %x, %y');
  });

  test('types may change one operation at a time', () => {
    const rules = `Pattern => replace op<toy.wrap>(x: Value) with x;
      Pattern => replace op<toy.unwrap>(x: Value) with x;
      Pattern => replace op<toy.add>(a: Value, b: Value) with op<arith.addi>(a, b) -> (type<"i32">);`;
    const text = func(
      '%a = "toy.wrap"(%x) : ($T) -> !toy.box; %b = "toy.add"(%a, %a) : (!toy.box, !toy.box) -> !toy.box; %r = "toy.unwrap"(%b) : (!toy.box) -> $T',
    );
    expect(apply(rules, text).body).toMatch(/^%(\w+) = arith.addi %x, %x : i32\nreturn %\1/);
  });

  test('LLVM IR goes through the same rules', () => {
    const rule = 'Pattern => replace op<llvm.or>(x: Value, x) with x;';
    const text = 'define i8 @f(i8 %x) {\n  %r = or i8 %x, %x\n  ret i8 %r\n}';
    expect(apply(rule, text, { from: 'llvm', to: 'llvm' }).output).toContain('{\n  ret i8 %x\n}');
  });

  const PDL = lines`
    pdl.pattern @Cosine : benefit(1) {
      %x = operand
      %t = type
      %root = operation "math.sin"(%x : !pdl.value) -> (%t : !pdl.type)
      rewrite {
        %new = operation "math.cos"(%x : !pdl.value)
        replace %root with %new
      }
    }`;

  test('patterns in the module are applied and erased', () => {
    expect(afterPasses(`module @patterns {\n${PDL}\n}\n${SINE}`, '--apply-rules')).toBe(
      afterPasses(SINE.replace('sin', 'cos')),
    );
  });

  test('the automatic lowering begins with them', () => {
    expect(afterPasses(`${PDL}\n${SINE}`, '--lower-to-llvm')).toContain('llvm.intr.cos');
  });

  test('a rule file may be pdl, whose native calls are refused by name', () => {
    expect(apply(PDL, SINE).body).toContain('math.cos');
    const native = PDL.replace('  rewrite', '  apply_native_constraint "IsFast"(%x : !pdl.value)\n  rewrite');
    expect(apply(native, SINE).said).toMatch(/^rules:5 error: the native constraint 'IsFast' needs C\+\+/);
    expect(apply(native.replace('IsFast', 'IsZero'), SINE).said).toContain("'IsZero' takes (attribute)");
  });

  test('count and max-rewrites', () => {
    const rules = 'Pattern A => replace op<math.sin>(x: Value) with op<math.cos>(x);\nPattern => erase op<math.tan>;';
    const text = func('%a = math.sin %x : $T; %b = math.sin %a : $T; %r = math.sin %b : $T', 'f32');
    const { body, said } = apply(rules, text, { pipeline: ['--apply-rules=count max-rewrites=2'] });
    expect(body!.match(/sin|cos/g)).toEqual(['sin', 'cos', 'cos']);
    expect(said).toBe('rules:1 remark: the rule A fired 2 times\nrules:2 remark: the rule #2 fired 0 times');
  });
});

describe('a faulty rule is an error on its line', () => {
  test.each([
    [
      'replace op<math.sin>(x: Value) with op<arith.addi>(x, x)',
      "leaves invalid IR: 'arith.addi' op operand #0 must be",
    ],
    ['replace op<math.sin>(x: Value) with op<arith.addf>(x)', 'leaves invalid IR'],
    ['replace op<math.sin>(x: Value) with op<scf.for>(x)', "leaves invalid IR: 'scf.for' op"],
    ['replace op<math.sin> with op<arith.constant> {value = attr<"1 : i8">}', "leaves invalid IR: 'func.return' op"],
    ['erase op<func.return>', 'leaves invalid IR: empty block'],
    ['erase op<math.sin>', "removes 'math.sin', whose result 'func.return' still uses"],
    ['replace op<math.sin>(x: Value) with (x, x)', "gives 2 values for the 1 result of 'math.sin'"],
    [
      'let a = op<math.sin>; replace a with op<math.cos>(a.0)',
      "replaces 'math.sin' with something that needs its result",
    ],
    ['let a = op<math.sin>(x: Value); rewrite a with { replace a with x; erase a; }', "removes 'math.sin' twice"],
    ['replace op<math.sin>(x: Value) with op<math.sin>(x)', 'never settles'],
    ['let a = op<math.sin>(x: Value); rewrite a with { op<toy.note>(x); }', 'never settles'],
    ['replace op<math.sin>(x: Value) with op<math.sin>(op<math.sin>(x))', 'and the module keeps growing'],
  ])('%s', (rule, message) => {
    const { said, output } = apply(`Pattern Idle => erase op<math.tan>;\nPattern Bad { ${rule}; }`, SINE);
    expect(said).toMatch(/^rules:2 error: the rule Bad /);
    expect(said).toContain(message);
    expect(output).toBeUndefined();
  });

  test('the rule that changes a type is blamed, and not the one that made its user', () => {
    const rules = `Pattern Right => replace op<math.sin>(x: Value) with op<math.cos>(x);
      Pattern Bad => replace op<arith.extf>(x: Value) with x;`;
    const text = func('%h = arith.truncf %x : $T to f16; %w = arith.extf %h : f16 to $T; %r = math.sin %w : $T', 'f32');
    expect(apply(rules, text).said).toMatch(/^rules:2 error: the rule Bad leaves invalid IR/);
  });

  test('a cycle names its rules, and not those that were done before', () => {
    const rule = (name: string, from: string, to: string) =>
      `Pattern ${name} => replace op<math.${from}>(x: Value) with op<math.${to}>(x);\n`;
    const rules = rule('Once', 'sin', 'cos') + rule('There', 'cos', 'tan') + rule('Back', 'tan', 'cos');
    expect(apply(rules, SINE).said).toMatch(/^rules:2 error: the rules There and Back never settle/);
  });

  test('a list of operands that doubles ends too', () => {
    const rule = 'Pattern Twice => replace op<toy.a>(all: ValueRange) with op<toy.a>(all, all);';
    expect(apply(rule, func('%r = "toy.a"(%x) : ($T) -> $T')).said).toContain('Twice never settles');
  });
});

describe('check', () => {
  const check = (rules: string, text: string) => apply(rules, text, { pipeline: ['--apply-rules=check'] }).said;

  test('passes a right rule', () => {
    expect(check(SHIFT, times(-128, 'i8'))).toBe(
      'rules:1 remark: the rule Shift is right where it fired, on every input',
    );
  });

  test('gives a wrong one its counterexample, whichever of its rewrites shows it', () => {
    const rule = SHIFT.replace('muli', 'divsi').replace('shli', 'shrsi');
    const text = func(
      '%two = arith.constant 2 : $T; %one = arith.constant 1 : $T; %a = arith.divsi %x, %two : $T; %r = arith.divsi %a, %one : $T',
      'i8',
    );
    expect(check(rule, text)).toBe(
      'rules:1 error: the rule Shift is wrong: with %x = -1, the replacement returns -1, and the original returns 0',
    );
  });

  test('lets a rule make a result more defined, but not less', () => {
    const zero = 'Pattern => replace op<arith.subi>(x: Value, x) with op<arith.constant> {value = attr<"0 : i8">};';
    expect(check(zero, func('%r = arith.subi %x, %x : $T', 'i8'))).toContain('is right');
    const flagged =
      'Pattern => replace op<arith.muli>(x: Value, op<arith.constant>) with op<arith.addi>(x, x) {overflowFlags = attr<"#arith.overflow<nsw>">};';
    expect(check(flagged, times(2, 'i8'))).toContain('the replacement returns poison');
  });

  test('keeps effects in their order', () => {
    const erasing = (statements: string) => `Pattern {
      let last = op<memref.store>(b: Value, buffer: Value);
      let first = op<memref.store>(a: Value, buffer);
      rewrite last with { ${statements} };
    }`;
    const text = `func.func @f(%x: i1, %y: i1, %m: memref<i1>) {
      memref.store %x, %m[] : memref<i1>
      memref.store %y, %m[] : memref<i1>
      return
    }`;
    expect(check(erasing('erase first;'), text)).toContain('rules:1 remark');
    expect(check(erasing('erase first; erase last;'), text)).toContain('is wrong');
  });

  test('tells undef from poison in LLVM IR', () => {
    const rule = 'Pattern => replace op<llvm.select>(c: Value, x: Value, op<llvm.mlir.undef>) with x;';
    const text = 'define i1 @f(i1 %c, i1 %x) {\n  %r = select i1 %c, i1 %x, i1 undef\n  ret i1 %r\n}';
    const { said } = apply(rule, text, { from: 'llvm', pipeline: ['--apply-rules=check'] });
    expect(said).toContain('is wrong: with %c = false, %x = poison');
  });

  test('says what it could not check', () => {
    const onStack = 'Pattern => replace op<memref.alloc> with op<memref.alloca>;';
    expect(check(onStack, func('%m = memref.alloc() : memref<i32>; %r = memref.load %m[] : memref<i32>'))).toMatch(
      /could not be checked.*allocates/,
    );
    const lowering = 'Pattern => replace op<toy.a>(x: Value) with x;';
    expect(check(lowering, func('%r = "toy.a"(%x) : ($T) -> $T'))).toContain(
      "warning: the rule #1 could not be checked (Nothing was compared: 'toy.a' cannot be run.)",
    );
    const cancel = 'Pattern => replace op<math.log>(op<math.exp>(x: Value)) with x;';
    const text = (flags: string) => func(`%a = math.exp %x ${flags} : $T; %r = math.log %a ${flags} : $T`, 'f16');
    expect(check(cancel, text(''))).toContain('is wrong');
    expect(check(cancel, text('fastmath<fast>'))).toMatch(/could not be checked.*fast-math/);
  });
});
