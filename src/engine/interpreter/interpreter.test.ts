import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { validModule } from '../testing/mlir.ts';
import { llvmMain, mlirMain, run } from '../testing/run.ts';
import { Execution } from './execution.ts';

describe('arithmetic', () => {
  test.each([
    ['i8', 'add i8 127, 1', '-128'],
    ['i32', 'mul i32 65537, 65537', '131073'],
    ['i64', 'mul i64 4294967297, 4294967297', '8589934593'],
    ['i64', 'udiv i64 -1, 3', '6148914691236517205'],
    ['i128', 'shl i128 3, 100', '3802951800684688204490109616128'],
    ['i7', 'ashr i7 -64, 6', '-1'],
    ['i32', 'srem i32 -7, 2', '-1'],
    ['i32', 'bitcast float 1.0 to i32', '1065353216'],
    ['i16', 'bitcast <2 x i8> <i8 1, i8 2> to i16', '513'],
  ])('%s: %s is %s', (type, expression, result) => {
    expect(run(`define ${type} @f() {\n  %r = ${expression}\n  ret ${type} %r\n}`, { entry: 'f' }).results).toEqual([
      result,
    ]);
  });

  test('rounds each float to its own format', () => {
    const sum = (type: string, a: string, b: string) =>
      run(
        mlirMain(
          `%a = arith.constant ${a} : ${type}\n%b = arith.constant ${b} : ${type}\n%s = arith.addf %a, %b : ${type}\nvector.print %s : ${type}`,
        ),
      ).printed;
    expect([sum('f16', '2048.0', '1.0'), sum('f32', '2048.0', '1.0'), sum('f8E4M3FN', '448.0', '64.0')]).toEqual([
      '2048\n',
      '2049\n',
      'nan\n',
    ]);
  });
});

describe('the runtime', () => {
  test('formats as printf does', () => {
    const format =
      '@f = constant [32 x i8] c"%5d|%-4x|%.2f|%g|%s|%llu|%c|%%\\0A\\00"\n@s = constant [3 x i8] c"hi\\00"';
    const call =
      'call i32 (ptr, ...) @printf(ptr @f, i32 -42, i32 255, double 2.675, double 1.0e-05, ptr @s, i64 -1, i32 65)';
    expect(run(llvmMain(call, format)).printed).toBe('  -42|ff  |2.67|1e-05|hi|18446744073709551615|A|%\n');
  });

  test.each([
    ['%f', 'float 1.0', "'%f' in 'printf' reads a double, and is given 'f32'"],
    ['%Lf', 'double 1.0', 'reads a long double'],
    ['%d', 'double 1.0', 'reads an integer of 32 bits'],
    ['%d', 'i64 1', 'reads an integer of 32 bits'],
    ['%d', 'i8 1', 'reads an integer of 32 bits'],
    ['%ld', 'i32 1', 'reads an integer of 64 bits'],
    ['%s', 'i32 1', 'reads a pointer'],
    ['%d%d', 'i32 1', 'no argument is left'],
  ])('refuses %s with %s', (format, argument, problem) => {
    const global = `@f = constant [${format.length + 1} x i8] c"${format}\\00"`;
    const { problems } = run(llvmMain(`call i32 (ptr, ...) @printf(ptr @f, ${argument})`, global));
    expect(problems).toEqual([expect.stringContaining(problem)]);
  });

  test('aborts where a fortified function lacks room', () => {
    const body = '%p = alloca i64\ncall ptr @__memset_chk(ptr %p, i32 0, i64 8, i64 4)';
    expect(run(llvmMain(body, 'declare ptr @__memset_chk(ptr, i32, i64, i64)')).problems).toEqual([
      expect.stringContaining("buffer overflow detected: 'memset' needs 8 bytes, and has 4"),
    ]);
  });

  test("binds MLIR's helpers only for what comes from MLIR", () => {
    const text = llvmMain(
      'call void @printString(ptr @s)',
      '@s = constant [3 x i8] c"hi\\00"\ndeclare void @printString(ptr)',
    );
    expect(run(text).problems).toEqual([expect.stringContaining("'printString' has no body")]);
    expect(run(`source_filename = "LLVMDialectModule"\n${text}`)).toMatchObject({ printed: 'hi', problems: [] });
  });

  test('gives main a count of any width', () => {
    expect(run('define i64 @main(i64 %count, ptr %words) {\nret i64 %count\n}').exitCode).toBe(1);
  });

  test('runs assembly only where it is empty', () => {
    const running = (assembly: string) =>
      run(`define i32 @main() {
        call void asm sideeffect "", "~{memory}"()
        %both = call { i32, i32 } asm "${assembly}", "=r,=r,1,0"(i32 3, i32 4)
        %first = extractvalue { i32, i32 } %both, 0
        ret i32 %first
      }`);
    expect(running('').exitCode).toBe(4);
    expect(running('xchg $0, $1').problems).toEqual([expect.stringContaining('assembly that has instructions')]);
  });

  test('ends with what exit is given', () => {
    expect(run(llvmMain('call void @exit(i32 3)')).exitCode).toBe(3);
  });

  test('names a function that it lacks, at the call', () => {
    expect(run(llvmMain('call void @launch()', 'declare void @launch()')).problems).toEqual([
      "[call void @launch()] 'launch' has no body, and is not in the interpreter's runtime",
    ]);
  });

  test('runs what clang makes of C', () => {
    const { problems, exitCode, printed } = run(
      readFileSync(new URL('../../../fixtures/sort-O0.ll', import.meta.url), 'utf8'),
    );
    expect({ problems, exitCode, printed }).toEqual({
      problems: [],
      exitCode: 3,
      printed: '-2040   -36 +2033\n 2033   -64 -2040\n',
    });
  });
});

describe('undefined behaviour', () => {
  test.each([
    [
      '%p = alloca [2 x i32]\n%q = getelementptr i32, ptr %p, i64 2\nstore i32 1, ptr %q',
      '[store i32 1, ptr %q] undefined behaviour: out-of-bounds store of 4 bytes at offset 8 of an object of 8 bytes',
    ],
    [
      '%p = call ptr @malloc(i64 4)\ncall void @free(ptr %p)\n%x = load i32, ptr %p',
      '[%x = load i32, ptr %p] undefined behaviour: use after free, by a load',
    ],
    [
      '%p = call ptr @malloc(i64 4)\ncall void @free(ptr %p)\ncall void @free(ptr %p)',
      '[call void @free(ptr %p)] undefined behaviour: double free',
    ],
    ['%x = load i32, ptr null', '[%x = load i32, ptr null] undefined behaviour: load through a null pointer'],
    ['%x = sdiv i32 1, 0', '[%x = sdiv i32 1, 0] undefined behaviour: division by zero'],
    ['unreachable\nafter:', "[unreachable] undefined behaviour: 'unreachable' is reached"],
  ])('stops at %j', (body, problem) => {
    expect(run(llvmMain(body)).problems).toEqual([problem]);
  });

  test('follows poison through memory to the branch, and says where it arose', () => {
    const { problems, notes } = run(
      llvmMain(
        '%p = alloca i32\n%x = add nsw i32 2147483647, 1\nstore i32 %x, ptr %p\n%y = load i32, ptr %p\n%c = icmp eq i32 %y, 0\nbr i1 %c, label %a, label %a\na:',
      ),
    );
    expect(problems).toEqual(['[br i1 %c, label %a, label %a] undefined behaviour: branching on poison']);
    expect(notes).toEqual(["the poison arose here: 2147483647 + 1 overflows i32 as signed, which 'nsw' rules out"]);
  });

  test('prints the bits of poison, with a warning', () => {
    const { printed, problems, exitCode } = run(
      mlirMain('%a = arith.constant 127 : i8\n%b = arith.addi %a, %a overflow<nsw> : i8\nvector.print %b : i8'),
    );
    expect({ printed, exitCode }).toEqual({ printed: '-2\n', exitCode: 0 });
    expect(problems).toEqual([expect.stringContaining('this prints poison')]);
  });

  test('checks each index of a memref against its own dimension', () => {
    const { problems } = run(
      mlirMain('%m = memref.alloca() : memref<4x4xindex>\nmemref.store %c0, %m[%c0, %c4] : memref<4x4xindex>'),
    );
    expect(problems).toEqual([expect.stringContaining('out-of-bounds store: index 4 in dimension 1, whose size is 4')]);
  });
});

describe('high-level operations', () => {
  const program = `
    memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
    ${mlirMain(`
      %zero = arith.constant 0 : i32
      %table = memref.get_global @table : memref<2x3xi32>
      %copy = memref.alloc() : memref<2x3xi32>
      memref.copy %table, %copy : memref<2x3xi32> to memref<2x3xi32>
      %sum = affine.for %i = 0 to 6 iter_args(%s = %zero) -> i32 {
        %x = affine.load %copy[%i floordiv 3, (%i - 7) mod 3] : memref<2x3xi32>
        %t = affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) -> i32 {
          %added = arith.addi %s, %x : i32
          affine.yield %added : i32
        } else {
          affine.yield %s : i32
        }
        affine.yield %t : i32
      }
      vector.print %sum : i32
      %swapped:2 = scf.for %i = %c1 to %c4 step %c1 iter_args(%a = %c0, %b = %c4) -> (index, index) {
        scf.yield %b, %a : index, index
      }
      vector.print %swapped#0 : index
      %total = scf.parallel (%i, %j) = (%c0, %c1) to (%c4, %c4) step (%c1, %c1) init (%c0) -> index {
        %p = arith.muli %i, %j : index
        scf.reduce(%p : index) {
        ^bb0(%l: index, %r: index):
          %both = arith.addi %l, %r : index
          scf.reduce.return %both : index
        }
      }
      %halved = scf.while (%n = %total) : (index) -> index {
        %more = arith.cmpi ugt, %n, %c4 : index
        scf.condition(%more) %n : index
      } do {
      ^bb0(%n: index):
        %half = arith.shrui %n, %c1 : index
        scf.yield %half : index
      }
      %chosen = scf.index_switch %halved -> index case 4 { scf.yield %total : index } default { scf.yield %c0 : index }
      vector.print %chosen : index
      %row = vector.load %copy[%c1, %c0] : memref<2x3xi32>, vector<3xi32>
      %mask = vector.create_mask %c1 : vector<3xi1>
      %mixed = vector.maskedload %copy[%c0, %c0], %mask, %row : memref<2x3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
      %rows = vector.broadcast %mixed : vector<3xi32> to vector<2x3xi32>
      %product = vector.reduction <mul>, %mixed : vector<3xi32> into i32
      %result = vector.insert %product, %rows[1, %c1] : i32 into vector<2x3xi32>
      vector.print %result : vector<2x3xi32>
      vector.print %mask : vector<3xi1>
      memref.dealloc %copy : memref<2x3xi32>`)}`;

  const wideSwitch = [expect.stringContaining('differs from MLIR 22, which cuts the index to 32 bits')];
  test.each([
    [[], []],
    [['--canonicalize'], []],
    [['--lower-affine', '--convert-scf-to-cf'], wideSwitch],
    ['auto', wideSwitch],
  ] as const)('give the same output after %j', (pipeline, problems) => {
    expect(run(program, { pipeline })).toMatchObject({
      problems,
      printed: '17\n4\n36\n( ( 1, 5, 6 ), ( 1, 30, 6 ) )\n( 1, 0, 0 )\n',
    });
  });
});

test.each(['i4', 'i24', 'index'])('the lanes of a vector of %s lie in a memref as its elements do', (type) => {
  const [buffer, lanes] = [`memref<2x${type}>`, `vector<2x${type}>`];
  const program = mlirMain(`
    %m = memref.alloca() : ${buffer}
    %v = arith.constant dense<[1, 2]> : ${lanes}
    vector.store %v, %m[%c0] : ${buffer}, ${lanes}
    %second = memref.load %m[%c1] : ${buffer}
    memref.store %second, %m[%c0] : ${buffer}
    %all = vector.constant_mask [2] : vector<2xi1>
    %plain = vector.load %m[%c0] : ${buffer}, ${lanes}
    %masked = vector.maskedload %m[%c0], %all, %v : ${buffer}, vector<2xi1>, ${lanes} into ${lanes}
    vector.print %plain : ${lanes}
    vector.print %masked : ${lanes}`);
  expect(run(program)).toMatchObject({ problems: [], printed: '( 2, 2 )\n( 2, 2 )\n' });
});

test('follows the layout in dlti.dl_spec', () => {
  const text = `module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
    llvm.mlir.global @g(258 : i16) : i16
    llvm.func @main() -> i8 {
      %p = llvm.mlir.addressof @g : !llvm.ptr
      %first = llvm.load %p : !llvm.ptr -> i8
      llvm.return %first : i8
    }
  }`;
  expect(run(text).exitCode).toBe(1);
});

describe('large modules', () => {
  const lines = (count: number, line: (i: number) => string) => Array.from({ length: count }, (_, i) => line(i));

  test('may have a table of 20,000 strings', () => {
    const strings = lines(20_000, (i) => `@s${i} = constant i8 ${i % 100}`).join('\n');
    const table = `@t = constant [20000 x ptr] [${lines(20_000, (i) => `ptr @s${i}`).join(', ')}]`;
    const body = '%s = load ptr, ptr getelementptr (ptr, ptr @t, i64 19942)\n%x = load i8, ptr %s\nret i8 %x';
    expect(run(`${strings}\n${table}\ndefine i8 @main() {\n${body}\n}`).exitCode).toBe(42);
  });

  test('may have a chain of 5,000 aliases', () => {
    const aliases = lines(5000, (i) => `@a${i + 1} = alias i8, ptr @a${i}`).join('\n');
    const text = `@a0 = global i8 42\n${aliases}\ndefine i8 @main() {\n%x = load i8, ptr @a5000\nret i8 %x\n}`;
    expect(run(text)).toMatchObject({ problems: [], exitCode: 42 });
  });
});

describe('bounds', () => {
  test.each([
    ['time', llvmMain('br label %loop\nloop:\nbr label %loop\nend:'), 'still running after the limit of 0.05 seconds'],
    ['memory', llvmMain('%p = call ptr @malloc(i64 300000000)'), 'more than the limit of 256 MB of memory'],
    [
      'recursion',
      llvmMain('%r = call i32 @main()'),
      'stack overflow: calls are nested deeper than the limit of 100000',
    ],
    [
      'output',
      llvmMain(
        'br label %loop\nloop:\ncall i32 (ptr, ...) @printf(ptr @f, i32 0)\nbr label %loop\nend:',
        '@f = constant [7 x i8] c"%9999d\\00"',
      ),
      'printed more than the limit of 1 MB',
    ],
  ])('end a run that takes too much %s', (bound, text, message) => {
    expect(run(text, { seconds: bound === 'time' ? 0.05 : 60 }).problems).toEqual([expect.stringContaining(message)]);
  });
});

test('steps into a call, and over one', () => {
  const module = validModule(`
    func.func @twice(%x: i32) -> i32 {
      %y = arith.addi %x, %x : i32
      return %y : i32
    }
    func.func @f(%x: i32) -> i32 {
      %a = call @twice(%x) : (i32) -> i32
      %b = call @twice(%a) : (i32) -> i32
      return %b : i32
    }`);
  const execution = new Execution(module, { entry: 'f', arguments: ['3'], isStepped: true });
  const after = (motion: 'step' | 'over') => (
    execution.resume(motion, Infinity),
    execution.stack().map(({ op }) => op.name)
  );
  expect([after('over'), after('step')]).toEqual([['func.call'], ['arith.addi', 'func.call']]);
  expect([...execution.values()].map((held) => held.glance().text)).toEqual(['6']);
  expect([execution.finish(), execution.ending?.results]).toEqual(['finished', ['12']]);
});
