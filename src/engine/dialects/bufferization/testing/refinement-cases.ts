// Programs that update tensors and look at the old ones too, so that a copy too few shows in what they print.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const BUFFERIZE = '--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops';
const [T, HALF, OPEN] = ['tensor<4xi8>', 'tensor<2xi8>', 'tensor<?xi8>'];

const START = `%zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %yes = arith.constant true
  %no = arith.constant false
  %x = arith.constant 7 : i8
  %y = arith.constant 20 : i8
  %i = arith.index_castui %c : i1 to index
  %t = tensor.from_elements %x, %y, %y, %x : ${T}`;

const CALLEES = `func.func @ones() -> ${T} {
    %r = arith.constant dense<1> : ${T}
    return %r : ${T}
  }
  func.func @twice(%x: i8) -> (${T}, ${T}) {
    %r = tensor.splat %x : ${T}
    return %r, %r : ${T}, ${T}
  }
  func.func @doubled_half(%t: ${HALF}) -> ${HALF} {
    %r = linalg.add ins(%t, %t : ${HALF}, ${HALF}) outs(%t : ${HALF}) -> ${HALF}
    return %r : ${HALF}
  }
  func.func @middle(%t: ${T}) -> ${HALF} {
    %r = tensor.extract_slice %t[1] [2] [1] : ${T} to ${HALF}
    return %r : ${HALF}
  }
  func.func @doubled(%t: ${T}) -> ${T} {
    %r = linalg.add ins(%t, %t : ${T}, ${T}) outs(%t : ${T}) -> ${T}
    return %r : ${T}
  }`;

const shown = (tensor: string): string =>
  `${tensor}_lanes = vector.transfer_read ${tensor}[%zero], %x : ${T}, vector<4xi8>
  vector.print ${tensor}_lanes : vector<4xi8>`;

const program = (body: string, rest: string = ''): string =>
  `${rest}\nfunc.func @f(%c: i1) {\n${START}\n${body}\nreturn\n}`;

/** Defines `r` from some of `tensors`. */
function pickUpdate(pick: Pick, r: string, tensors: readonly string[], depth: number): string {
  const [a, b] = [pick(tensors), pick(tensors)];
  const inner = (name: string, ...more: string[]): string => pickUpdate(pick, name, [...tensors, ...more], depth + 1);
  const yielded = (name: string, ...more: string[]): string =>
    `${inner(name, ...more)}\nscf.yield ${pick([name, name, b])} : ${T}`;
  const flat = [
    () => `${r} = tensor.insert %y into ${a}[${pick(['%zero', '%i'])}] : ${T}`,
    () => `${r} = linalg.add ins(${a}, ${b} : ${T}, ${T}) outs(${pick(tensors)} : ${T}) -> ${T}`,
    () => `${r} = arith.select ${pick(['%yes', '%no'])}, ${a}, ${b} : ${T}`,
    () => `${r} = arith.constant dense<[1, 2, 3, 4]> : ${T}`,
    () => `${r} = func.call @doubled(${a}) : (${T}) -> ${T}`,
    () => `${r}_part = tensor.extract_slice ${a}[%i] [2] [1] : ${T} to ${HALF}
      ${r}_empty = tensor.empty() : ${HALF}
      ${r}_sum = linalg.add ins(${r}_part, ${r}_part : ${HALF}, ${HALF}) outs(${r}_${pick(['part', 'empty'])} : ${HALF}) -> ${HALF}
      ${r} = tensor.insert_slice ${r}_sum into ${b}[${pick(['%i', '%two'])}] [2] [1] : ${HALF} into ${T}`,
    () => `${r}_part = ${pick([`tensor.extract_slice ${a}[1] [2] [1] : ${T} to`, `func.call @middle(${a}) : (${T}) ->`])} ${HALF}
      ${r}_sum = func.call @doubled_half(${r}_part) : (${HALF}) -> ${HALF}
      ${r} = tensor.insert_slice ${r}_sum into ${b}[1] [2] [1] : ${HALF} into ${T}`,
  ];
  const nested = [
    () => `${r} = scf.if %c -> ${T} {\n${yielded(`${r}_then`)}\n} else {\n${yielded(`${r}_else`)}\n}`,
    () => `${r} = scf.for ${r}_i = %zero to ${pick(['%i', '%two'])} step %one iter_args(${r}_old = ${a}) -> ${T} {
      ${yielded(`${r}_new`, `${r}_old`, `${r}_old`)}\n}`,
    () => `${r} = affine.for ${r}_i = 0 to 2 iter_args(${r}_old = ${a}) -> ${T} {
      ${inner(`${r}_new`, `${r}_old`)}\naffine.yield ${r}_new : ${T}\n}`,
  ];
  return pick(depth < 2 ? [...flat, ...nested] : flat)();
}

/** Each overwrites a tensor, or loses elements, when MLIR 22 bufferizes it. */
const MISCOMPILED = [
  `%a = func.call @ones() : () -> ${T}\n%b = tensor.insert %x into %a[%i] : ${T}\n${shown('%b')}`,
  `%a, %b = func.call @twice(%x) : (i8) -> (${T}, ${T})\n%u = tensor.insert %y into %a[%i] : ${T}\n${shown('%b')}`,
  `%a = scf.index_switch %i -> ${T} default { scf.yield %t : ${T} }
    %b = tensor.insert %y into %a[%zero] : ${T}\n${shown('%t')}`,
  `cf.br ^first(%t : ${T})\n^first(%a: ${T}):\ncf.br ^second\n^second:
    %b = tensor.insert %y into %a[%zero] : ${T}\n${shown('%a')}`,
  `affine.for %k = 1 to 3 {\n%a = tensor.insert %x into %t[%k] : ${T}\n${shown('%a')}\n}`,
  `%mask = vector.create_mask %one : vector<4xi1>\n%v = arith.constant dense<3> : vector<4xi8>
    %a = vector.transfer_write %v, %t[%zero], %mask : vector<4xi8>, ${T}\n${shown('%a')}\n${shown('%t')}`,
  `%a, %b = scf.for %k = %zero to %two step %one iter_args(%p = %t, %q = %t) -> (${T}, ${T}) {
      %u = tensor.insert %y into %p[%zero] : ${T}\n${shown('%q')}
      %s = tensor.splat %x : ${T}\nscf.yield %s, %s : ${T}, ${T}\n}`,
  `%m = memref.get_global @variable : memref<4xi8>\nmemref.store %y, %m[%i] : memref<4xi8>
    %a = arith.constant dense<5> : ${T}\n${shown('%a')}`,
];

const MADE_ANEW = [
  `tensor.splat %y[%two] : ${OPEN}`,
  `tensor.generate %two {\n^bb0(%k: index):\n%g = arith.index_cast %k : index to i8\ntensor.yield %g : i8\n} : ${OPEN}`,
  `tensor.pad %open low[%i] high[1] {\n^bb0(%k: index):\ntensor.yield %y : i8\n} : ${OPEN} to ${OPEN}`,
  `tensor.concat dim(0) %open, %t : (${OPEN}, ${T}) -> ${OPEN}`,
  `bufferization.alloc_tensor() copy(%open) : ${OPEN}`,
  `bufferization.materialize_in_destination %open in %empty : (${OPEN}, ${OPEN}) -> ${OPEN}`,
];

export const FAMILIES: Family[] = [
  {
    name: 'tensors that are updated and still read',
    passes: [
      BUFFERIZE,
      `${BUFFERIZE} function-boundary-type-conversion=identity-layout-map`,
      '--eliminate-empty-tensors',
    ],
    most: 20,
    program(pick) {
      const names = ['%t', '%a', '%b', '%d'];
      const updates = names.slice(1).map((name, count) => pickUpdate(pick, name, names.slice(0, count + 1), 0));
      return program([...updates, shown('%d'), shown(pick(names.slice(0, -1)))].join('\n'), CALLEES);
    },
  },
  {
    name: 'what MLIR 22 bufferizes wrongly',
    passes: [BUFFERIZE],
    program: (pick) =>
      program(pick(MISCOMPILED), `memref.global @variable : memref<4xi8> = dense<5> {alignment = 64}\n${CALLEES}`),
  },
  {
    name: 'tensors that get a buffer of their own',
    passes: [BUFFERIZE, '--empty-tensor-to-alloc-tensor', '--lower-to-llvm'],
    program: (pick) =>
      program(`%open = tensor.extract_slice %t[1] [%two] [2] : ${T} to ${OPEN}
        %empty = tensor.empty(%two) : ${OPEN}
        %r = ${pick(MADE_ANEW)}
        %size = tensor.dim %r, %zero : ${OPEN}
        scf.for %at = %zero to %size step %one {
          %element = tensor.extract %r[%at] : ${OPEN}
          vector.print %element : i8
        }`),
  },
  {
    name: 'operations that MLIR 22 cannot bufferize',
    passes: [BUFFERIZE],
    program(pick) {
      const [square, at] = ['tensor<2x2xi8>', 'tensor<2x1xi32>'];
      const [parts, dimension] = pick([
        [square, 0],
        [square, 1],
        ['tensor<2x1x2xi8>', 0],
      ]);
      return program(`%square = arith.constant dense<[[1, 2], [3, 4]]> : ${square}
        %at = arith.constant dense<[[1], [0]]> : ${at}
        %same = arith.constant dense<[[0], [1]]> : ${at}
        %parts = tensor.gather %square[%at] gather_dims([${dimension}]) : (${square}, ${at}) -> ${parts}
        %put = tensor.scatter %parts into %square[%same] scatter_dims([${dimension}]) unique : (${parts}, ${square}, ${at}) -> ${square}
        %flat = tensor.collapse_shape %put [[0, 1]] : ${square} into ${T}
        %floats = tensor.bitcast %flat : ${T} to tensor<4xf8E5M2>
        %r = tensor.bitcast %floats : tensor<4xf8E5M2> to ${T}
        ${shown('%r')}`);
    },
  },
  {
    name: 'the size of an allocated tensor',
    passes: ['--canonicalize'],
    program: (pick) =>
      returning(
        '%c: i1',
        'index',
        `${START}
        %first = bufferization.alloc_tensor(${pick(['%two', '%i'])}) : ${OPEN}
        %second = bufferization.alloc_tensor() copy(%first) : ${OPEN}
        %r = tensor.dim ${pick(['%first', '%second'])}, %zero : ${OPEN}`,
      ),
  },
  {
    name: 'conversions between tensors and buffers',
    passes: ['--canonicalize'],
    program(pick) {
      const [buffer, strided] = ['memref<?xi8>', 'memref<?xi8, strided<[?]>>'];
      const loaded = (name: string, type: string): string =>
        `%e = memref.load ${name}[%i] : ${type}\n%r = arith.index_cast %e : i8 to index`;
      return returning(
        '%c: i1',
        'index',
        `${START}
        %size = arith.addi %i, %two : index
        %open = ${pick([`tensor.cast %t : ${T} to ${OPEN}`, `tensor.extract_slice %t[0] [%size] [1] : ${T} to ${OPEN}`])}
        %m = bufferization.to_buffer %open : ${OPEN} to ${buffer}
        ${pick(['', `memref.store %y, %m[%zero] : ${buffer}`])}
        %back = bufferization.to_tensor %m : ${buffer} to ${OPEN}
        ${pick([
          loaded('%m', buffer),
          `%known = tensor.cast %t : ${T} to ${OPEN}
            %n = bufferization.materialize_in_destination %known in %known : (${OPEN}, ${OPEN}) -> ${OPEN}
            %e = tensor.extract %n[%i] : ${OPEN}\n%r = arith.index_cast %e : i8 to index`,
          `%r = memref.dim %m, %zero : ${buffer}`,
          `%r = tensor.dim %back, %zero : ${OPEN}`,
          `%n = bufferization.to_buffer %back read_only : ${OPEN} to ${buffer}\n${loaded('%n', buffer)}`,
          `%n = bufferization.to_buffer %back read_only : ${OPEN} to ${strided}\n${loaded('%n', strided)}`,
        ])}`,
      );
    },
  },
];
