// Work for the passes, as one piece of code that is repeated in each of the ways that a module can grow.
import { repeated } from './programs.ts';

type Direction = 'functions' | 'blocks' | 'operations' | 'depth';
export type Family = Readonly<Record<Direction, (size: number) => string>>;

/** `levels` constructs, each inside the one before. */
export function nested(levels: number, open: (n: number) => string, close: (n: number) => string): string {
  return `${repeated(levels, open)}\n${repeated(levels, (n) => close(levels - 1 - n))}`;
}

/** From `%x<n>` to `%x<n + 1>`, with something for each pass: a slot, a constant, a repeat, an invariant and dead code. */
const llvmStep = (n: number): string => `
  %field${n} = getelementptr { i32, i32 }, ptr %slot${n}, i32 0, i32 1
  store i32 %x${n}, ptr %field${n}
  %stored${n} = load i32, ptr %field${n}
  %known${n} = add i32 ${n}, 1
  %fixed${n} = mul i32 %a, %known${n}
  %again${n} = mul i32 %a, %known${n}
  %dead${n} = xor i32 %stored${n}, %again${n}
  %read${n} = load i32, ptr %p
  %sum${n} = add i32 %fixed${n}, %read${n}
  %called${n} = call i32 @mix(i32 %stored${n}, i32 %sum${n})
  %x${n + 1} = add i32 %called${n}, %again${n}`;

const llvmFunction = (name: string, steps: number, body: string): string => `
define i32 @${name}(i32 %x0, i32 %a, ptr noalias %p, ptr noalias %out) {
entry:
${repeated(steps, (n) => `  %slot${n} = alloca { i32, i32 }`)}
  br label %b0
${body}
  ret i32 %x${steps}
}`;

const llvmLoop = (name: string, steps: number, body: string): string =>
  llvmFunction(
    name,
    steps,
    `b0:${body}
  store i32 %x${steps}, ptr %out
  %more = icmp ult i32 %x${steps}, %a
  br i1 %more, label %b0, label %exit
exit:`,
  );

const llvmDiamond = (n: number): string => `${llvmStep(n)}
  %test${n} = icmp ult i32 %x${n + 1}, %a
  br i1 %test${n}, label %then${n}, label %else${n}
then${n}:
  store i32 %x${n}, ptr %out
  br label %b${n + 1}
else${n}:
  br label %b${n + 1}
b${n + 1}:`;

const LLVM_MIX = 'define i32 @mix(i32 %a, i32 %b) memory(none) {\n  %c = xor i32 %a, %b\n  ret i32 %c\n}\n';

export const LLVM_IR: Family = {
  functions: (size) => LLVM_MIX + repeated(size, (n) => llvmLoop(`f${n}`, 1, llvmStep(0))),
  blocks: (size) => LLVM_MIX + llvmLoop('f', size, repeated(size, llvmDiamond)),
  operations: (size) => LLVM_MIX + llvmLoop('f', size, repeated(size, llvmStep)),
  depth(size) {
    const header = (n: number): string => `b${n}:${llvmStep(n)}\n  br label %b${n + 1}`;
    const latch = (n: number): string => `b${2 * size - 1 - n}:
  store i32 %x${n + 1}, ptr %out
  %more${n} = icmp ult i32 %x${n + 1}, %a
  br i1 %more${n}, label %b${n}, label %b${2 * size - n}`;
    return LLVM_MIX + llvmFunction('f', size, `${nested(size, header, latch)}\nb${2 * size}:`);
  },
};

/** A family in MLIR, whose `step` leads from `%x<n>` to `%x<n + 1>` of `type`. */
function mlirFamily(type: string, parameters: string, step: (n: number) => string, prelude: string): Family {
  const func = (name: string, body: string, result: string): string => `
func.func @${name}(%x0: ${type}, %c: i1, %i: index, ${parameters}) -> ${type} {${body}
  return ${result} : ${type}
}`;
  const diamond = (n: number): string => `${step(2 * n)}
  cf.cond_br %c, ^then${n}, ^join${n}(%x${2 * n + 1} : ${type})
^then${n}:
  cf.br ^join${n}(%x${2 * n} : ${type})
^join${n}(%x${2 * n + 2}: ${type}):`;
  const loop = (n: number): string => `${step(2 * n)}
  %r${n} = scf.for %i${n} = %i to %i step %i iter_args(%x${2 * n + 2} = %x${2 * n + 1}) -> ${type} {`;
  return {
    functions: (size) => prelude + repeated(size, (n) => func(`f${n}`, step(0) + step(1), '%x2')),
    blocks: (size) => prelude + func('f', repeated(size, diamond), `%x${2 * size}`),
    operations: (size) => prelude + func('f', repeated(size, step), `%x${size}`),
    depth(size) {
      const end = (n: number): string =>
        `  scf.yield ${n === size - 1 ? `%x${2 * size}` : `%r${n + 1}`} : ${type}\n  }`;
      return prelude + func('f', nested(size, loop, end), '%r0');
    },
  };
}

export const SCALARS = mlirFamily(
  'i32',
  '%a: i32',
  (n) => `
  %slot${n} = memref.alloca() : memref<2xi32>
  %one${n} = arith.constant 1 : index
  memref.store %x${n}, %slot${n}[%one${n}] : memref<2xi32>
  %stored${n} = memref.load %slot${n}[%one${n}] : memref<2xi32>
  %called${n} = func.call @mix(%stored${n}, %a) : (i32, i32) -> i32
  %number${n} = arith.constant ${n} : i32
  %known${n} = arith.addi %number${n}, %number${n} : i32
  %fixed${n} = arith.muli %a, %known${n} : i32
  %x${n + 1} = arith.addi %called${n}, %fixed${n} : i32`,
  'func.func private @mix(%a: i32, %b: i32) -> i32 {\n  %c = arith.xori %a, %b : i32\n  return %c : i32\n}',
);

const ROW = 'tensor<8xf32>';

const elementwise = (result: string, input: string, init: string, operation: string): string => `
  ${result} = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
      ins(${input} : ${ROW}) outs(${init} : ${ROW}) {
  ^bb0(%in: f32, %out: f32):
    %computed = ${operation} %in, %a : f32
    linalg.yield %computed : f32
  } -> ${ROW}`;

export const TENSORS = mlirFamily(
  ROW,
  '%a: f32',
  (n) => `
  %empty${n} = tensor.empty() : ${ROW}
  ${elementwise(`%sum${n}`, `%x${n}`, `%empty${n}`, 'arith.addf')}
  ${elementwise(`%product${n}`, `%sum${n}`, `%empty${n}`, 'arith.mulf')}
  %element${n} = tensor.extract %product${n}[%i] : ${ROW}
  %x${n + 1} = tensor.insert %element${n} into %x${n}[%i] : ${ROW}`,
  '#same = affine_map<(i) -> (i)>',
);

export const BUFFERS = mlirFamily(
  'memref<8xf32>',
  '%a: f32',
  (n) => `
  %x${n + 1} = memref.alloc() : memref<8xf32>
  memref.copy %x${n}, %x${n + 1} : memref<8xf32> to memref<8xf32>`,
  '',
);

const storing = (body: string): string =>
  `func.func @f(%c: i1, %i: index, %x0: i32, %m: memref<i32>) {\n${body}\n  return\n}`;

/** In a row and on one condition, each with the result of the one before. */
export function conditionals(size: number): string {
  const conditional = (n: number): string => `  %x${n + 1} = scf.if %c -> i32 {
    memref.store %x${n}, %m[] : memref<i32>
    %square = arith.muli %x${n}, %x${n} : i32
    scf.yield %square : i32
  } else {
    scf.yield %x${n} : i32
  }`;
  return storing(repeated(size, conditional));
}

/** Each loop computes what could be computed before all of them. */
export function loopNest(size: number): string {
  const loop = (n: number): string => `  scf.for %i${n} = %i to %i step %i {
  %x${n + 1} = arith.addi %x${n}, %x0 : i32
  memref.store %x${n + 1}, %m[] : memref<i32>`;
  return storing(nested(size, loop, () => '  }'));
}
