import { describe, expect, test } from 'vitest';
import { completeFragment } from '../../driver/fragments/complete-fragment.ts';
import { execute, transform } from '../../index.ts';
import { lines, problemsIn, readMlir, reprint } from '../../testing/mlir.ts';

function opt(text: string, pipeline: string[] = [], options = {}) {
  const result = transform(text, { from: 'mlir', to: 'mlir', pipeline, allowUnregistered: true, ...options });
  const messages = (severity: string) =>
    result.diagnostics.filter((item) => item.severity === severity).map(({ message }) => message);
  return { output: result.output, errors: messages('error'), warnings: messages('warning') };
}

const inFunction = (body: string) => `func.func @f(%x: i32, %n: index, %c: i1) {\n${body}\nreturn\n}`;

describe('reading and printing', () => {
  test('the text stays, and the values get the current names', () => {
    const text = lines`
      tt.func public @k(%p: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %n: i32) attributes {noinline = false} {
        %id, %rest = tt.ids x {axis = 0 : i32} : i32 // which one
        %sum = arith.addi %id, %n : i32
        tt.store %p[%sum], %rest
            cache = ca : !tt.ptr<f32>
        tt.return
      }`;
    expect(reprint(text)).toBe(lines`
      tt.func public @k(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: i32) attributes {noinline = false} {
        %0:2 = tt.ids x {axis = 0 : i32} : i32
        %1 = arith.addi %0#0, %arg1 : i32
        tt.store %arg0[%1], %0#1
            cache = ca : !tt.ptr<f32>
        tt.return
      }`);
  });

  test.each([
    'fir.do_loop %i = %n to %n step %n iter_args(%a = %x) -> (i32) {\n    fir.result %a : i32\n  }',
    'my.forall (%i, %j) in (4, %n) {\n    %k = affine.apply affine_map<(d0) -> (d0)>(%j)\n  }',
    'my.parallel (%i) = (0) to (4) {\n    my.yield\n  }',
    'my.while(%a = %x) : i32\n  cond {\n    my.test %a\n  } do {\n    my.next %a\n  }',
    'my.map ins(%x : i32) {\n  ^bb0(%a: i32):\n    yield %a\n  }',
    'omp.task private(@p %x -> %a : i32) {\n    omp.terminator\n  }',
    '%t = flow.reshape %x : tensor<?xf32>{%n} -> tensor<?xf32>{%n} {my.pure}',
  ])('%j prints back', (form) => {
    const printed = reprint(inFunction(`  ${form}`), { isReadable: true });
    expect(printed).toContain(form.replace('affine_map<(d0) -> (d0)>', '#map'));
  });

  test('an isolated operation may take the names around it', () => {
    const body = 'my.run(%x) = (%x: f32) {\n%n = arith.negf %x : f32\n}\nmy.use %n';
    expect(reprint(inFunction(body))).toContain(
      'my.run(%arg0) = (%arg3: f32) {\n    %0 = arith.negf %arg3 : f32\n  }\n  my.use %arg1',
    );
  });

  test('a function without a body keeps its parameters', () => {
    expect(reprint('tt.func private @g(%a: i32) -> i32')).toBe('tt.func private @g(%a: i32) -> i32');
  });

  test('a call finds its function inside an opaque module', () => {
    const text = 'gpu.module @m {\nfunc.func private @g()\ngpu.func @k() {\nfunc.call @g() : () -> ()\n}\n}';
    expect(opt(text).errors).toEqual([]);
    expect(opt(text.replace('call @g', 'call @h')).errors).toHaveLength(1);
  });

  test('aliases are printed as written, under another name where one of ours has it, and not in a local scope', () => {
    const text = `#map = #my.a<1>\n#m = affine_map<(d0) -> (d0)>\n!t = tensor<4xi8, #map>
      my.func @f(%a: !t, %b: tensor<2xi8, #map>) {\n my.op %a {k = #m} : !t, !my.ptr<!t>\n}`;
    const { output } = opt(text);
    expect(output).toContain('#map = affine_map<(d0) -> (d0)>\n!t = tensor<4xi8, #my.a<1>>\n#map_1 = #my.a<1>\n');
    expect(output).toContain('(%arg0: !t, %arg1: tensor<2xi8, #map_1>)');
    expect(output).toContain('{k = #map} : !t, !my.ptr<!t>');
    expect(opt(output!).output).toBe(output);
    expect(opt(text, [], { printLocalScope: true }).output).not.toContain('!t');
  });

  test('aliases, resources and locations survive', () => {
    const { output } = opt(
      lines`
        #b = #my.blocked<2>
        #m = affine_map<(d0) -> (d0 + 1)>
        my.func @f(%a: i32 loc("a":1:2)) {
          my.op #m, dense_resource<r> : tensor<1xi8>, !my.ptr<#b> loc("b":3:4)
        }
        {-# dialect_resources: { builtin: { r: "0x0100000007" } } #-}`,
      [],
      { printLocations: true },
    );
    expect(output).toContain('my.op #map, dense_resource<r> : tensor<1xi8>, !my.ptr<#b> loc(#loc');
    expect(output).toContain('(%arg0: i32 loc("a":1:2))');
    expect(output).toContain('r: "0x0100000007"');
  });

  test('the older names still work inside an operation in generic form', () => {
    expect(reprint(inFunction('"my.scope"() ({\n%y = addi %x, %x : i32\n}) : () -> ()'))).toContain('arith.addi');
  });

  test('loose operations are completed, with the types that their text suggests', () => {
    const text = '%0 = my.add %a, %b : f32\n%1 = my.dot %0, %w : (f32, i8) -> f32\nmy.show %z';
    const completed = completeFragment(text, { from: 'mlir', allowUnregistered: true });
    expect(completed.text).toContain('@fragment(%a: f32, %b: f32, %w: i8, %z: none) {');
    expect(completed.isWhole).toBe(true);
  });

  test('there is one remark a dialect', () => {
    const { diagnostics } = readMlir('a1.x\na1.y\nb2.x');
    expect(diagnostics.list().map(({ severity }) => severity)).toEqual(['remark', 'remark']);
  });

  test('the generic form and the interpreter say what they cannot do', () => {
    const text = 'func.func @main() {\n  dice.roll 6\n  return\n}';
    const { output, warnings } = opt(text, [], { printGeneric: true });
    expect(output).toContain('dice.roll 6\n    "func.return"()');
    expect(warnings).toEqual([expect.stringContaining("'dice.roll' stays as written")]);
    expect(execute(text, { from: 'mlir', allowUnregistered: true }).diagnostics).toContainEqual(
      expect.objectContaining({ message: "the interpreter cannot run 'dice.roll'", span: { start: 22, end: 33 } }),
    );
  });
});

describe('errors', () => {
  test.each([
    ['my.use %missing', 'undeclared SSA value'],
    ['my.if %missing {\nmy.end\n}', 'undeclared SSA value'],
    ['my.map ins(%missing : i32) {\nmy.end\n}', 'undeclared SSA value'],
    ['my.br ^missing\n^next:', 'undefined block'],
    ['arth.addi %x, %x : i32', "'arth.addi' is unknown"],
    ['arith.adi %x, %x : i32', "'arith.adi' is unknown"],
    ['my.op\nretrun', "'retrun' is unknown"],
    ['my.op (%x\nmy.next', "'(' is never closed"],
    ['my.op %x,', "expected something after ','"],
    ['my.op %x]', "']' closes nothing"],
    ['my.scope {\n%y = arith.addf %x, %x : f32\n}', 'different type'],
    ['%a = my.op\n%b = arith.addi %a, %a : i32\n%d = arith.negf %a : f32', 'different type'],
  ])('%j is one error', (body, message) => {
    expect(opt(inFunction(body)).errors).toEqual([expect.stringContaining(message)]);
  });

  test('a misspelt dialect gets its fix', () => {
    expect(problemsIn('arth.addi')).toEqual(["[arth.addi] custom op 'arth.addi' is unknown"]);
    expect(readMlir('arth.addi').diagnostics.list()[0].fixes[0].edits[0].text).toBe('arith.addi');
  });

  test("only upstream's dialects go without the flag", () => {
    const errors = ['gpu.barrier', 'my.barrier'].map((text) => opt(text, [], { allowUnregistered: false }).errors);
    expect(errors).toEqual([[], ["custom op 'my.barrier' is unknown"]]);
  });

  test.each(['my.op {\n', '('])('nesting by %j has its limit', (opening) => {
    const text = `my.op ${opening.repeat(2000)}`;
    expect(opt(text).errors).toEqual([expect.stringMatching(/nest/)]);
  });
});

describe('passes', () => {
  test('operands are replaced, and nothing opaque is merged or erased', () => {
    const body = '%z = arith.constant 0 : i32\n%y = arith.addi %x, %z : i32\n%a = d.roll %y\n%b = d.roll %y';
    expect(opt(inFunction(body), ['--canonicalize', '--cse']).output).toContain(
      '{\n    %0 = d.roll %arg0\n    %1 = d.roll %arg0\n',
    );
  });

  test('a symbol that the text names stays', () => {
    const text = 'func.func private @a()\nfunc.func private @b()\nfunc.func private @c()\nmy.use @a, #my.ref<@b>';
    expect(opt(text, ['--symbol-dce']).output?.match(/private @\w/g)).toEqual(['private @a', 'private @b']);
  });

  test('blocks are not merged over values of unknown type', () => {
    const body = '%a = my.int\n%b = my.float\ncf.cond_br %c, ^l, ^r\n^l:\nmy.use %a\nreturn\n^r:\nmy.use %b';
    const { output } = opt(inFunction(body), ['--canonicalize=region-simplify=aggressive']);
    expect(output?.match(/my.use %\d/g)).toEqual(['my.use %0', 'my.use %1']);
  });

  test('the arguments that an opaque branch passes keep their place and type', () => {
    const body = 'cf.cond_br %c, ^l, ^r(%n : index)\n^l:\nmy.br ^r(%n : index)\n^r(%i: index):';
    expect(opt(inFunction(body), ['--canonicalize']).output).toMatch(/\^bb2\(%\d: index\)/);
    expect(opt(inFunction(body), ['--convert-cf-to-llvm']).errors).toEqual([expect.stringContaining('cf.cond_br')]);
  });

  test('branches are made in a function, but not in a region that may have to be one block', () => {
    const body = 'scf.if %c {\nmy.op\n}\nmy.end';
    expect(opt(`my.func @f(%c: i1) {\n${body}\n}`, ['--convert-scf-to-cf']).output).toContain('cf.cond_br');
    const { errors } = opt(inFunction(`my.loop {\n${body}\n}`), ['--convert-scf-to-cf']);
    expect(errors).toEqual([expect.stringContaining('cannot be given branches')]);
  });
});
