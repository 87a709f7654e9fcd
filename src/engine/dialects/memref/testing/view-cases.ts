// Programs that reach the elements of a numbered buffer through views.
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const GRID = 'memref<4x4xi8>';
const OPEN = 'memref<?x?xi8, strided<[?, ?], offset: ?>>';
const LOOSE = 'memref<4x4xi8, strided<[?, ?]>>';

/** Sixteen different elements, so that a wrong address shows. */
function onGrid(body: string): string {
  return returning(
    '%x: i1, %y: i1',
    'i8',
    `%c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %i = arith.index_castui %x : i1 to index
    %j = arith.index_castui %y : i1 to index
    %n = arith.addi %j, %c2 : index
    %pad = arith.constant 99 : i8
    %numbers = arith.constant dense<[${[...Array(16).keys()].join(', ')}]> : vector<16xi8>
    %flat = memref.alloc() : memref<16xi8>
    vector.store %numbers, %flat[%c0] : memref<16xi8>, vector<16xi8>
    %m = memref.view %flat[%c0][] : memref<16xi8> to ${GRID}
    %open = memref.cast %m : ${GRID} to ${OPEN}
    ${body}`,
  );
}

/** Each defines `%v`, of at least two rows and columns, and ends in its type. */
const VIEWS = [
  `%v = memref.subview %m[%i, 1] [2, 2] [2, 1] : ${GRID} to memref<2x2xi8, strided<[8, 1], offset: ?>>`,
  `%v = memref.subview %m[%c1, %j] [%c2, 2] [1, %c2] : ${GRID} to memref<?x2xi8, strided<[4, ?], offset: ?>>`,
  `%v = memref.subview %open[%i, 1] [%n, 2] [1, 1] : ${OPEN} to memref<?x2xi8, strided<[?, ?], offset: ?>>`,
  `%v = memref.subview %m[0, 0] [4, 4] [1, 1] : ${GRID} to memref<4x4xi8, strided<[4, 1]>>`,
  `%v = memref.subview %m[0, 0] [4, 4] [1, 1] : ${GRID} to ${GRID}`,
  `%a = memref.subview %m[1, %i] [3, 3] [1, 1] : ${GRID} to memref<3x3xi8, strided<[4, 1], offset: ?>>
  %v = memref.subview %a[%j, 1] [2, 2] [1, 1] : memref<3x3xi8, strided<[4, 1], offset: ?>> to memref<2x2xi8, strided<[4, 1], offset: ?>>`,
  `%a = memref.expand_shape %flat [[0, 1]] output_shape [4, 4] : memref<16xi8> into ${GRID}
  %b = memref.expand_shape %a [[0, 1], [2]] output_shape [2, 2, 4] : ${GRID} into memref<2x2x4xi8>
  %v = memref.collapse_shape %b [[0], [1, 2]] : memref<2x2x4xi8> into memref<2x8xi8>`,
  `%a = memref.collapse_shape %m [[0, 1]] : ${GRID} into memref<16xi8>
  %b = memref.expand_shape %a [[0, 1, 2]] output_shape [2, 2, 4] : memref<16xi8> into memref<2x2x4xi8>
  %v = memref.subview %b[0, %i, 0] [2, 1, 4] [1, 1, 1] : memref<2x2x4xi8> to memref<2x4xi8, strided<[8, 1], offset: ?>>`,
  `%a = memref.view %flat[%c0][] : memref<16xi8> to memref<2x2x2x2xi8>
  %b = memref.collapse_shape %a [[0, 1], [2], [3]] : memref<2x2x2x2xi8> into memref<4x2x2xi8>
  %v = memref.collapse_shape %b [[0], [1, 2]] : memref<4x2x2xi8> into ${GRID}`,
  `%a = memref.collapse_shape %m [[0, 1]] : ${GRID} into memref<16xi8>
  %v = memref.expand_shape %a [[0, 1]] output_shape [4, 4] : memref<16xi8> into ${GRID}`,
  `%a = memref.expand_shape %m [[0, 1], [2]] output_shape [2, 2, 4] : ${GRID} into memref<2x2x4xi8>
  %v = memref.collapse_shape %a [[0, 1], [2]] : memref<2x2x4xi8> into ${GRID}`,
  `%a = memref.cast %m : ${GRID} to memref<?x4xi8>
  %b = memref.collapse_shape %a [[0, 1]] : memref<?x4xi8> into memref<?xi8>
  %v = memref.expand_shape %b [[0, 1]] output_shape [%c2, 8] : memref<?xi8> into memref<?x8xi8>`,
  `%a = memref.view %flat[%i][%n] : memref<16xi8> to memref<?xi8>
  %b = memref.reinterpret_cast %a to offset: [1], sizes: [12], strides: [1] : memref<?xi8> to memref<12xi8, strided<[1], offset: 1>>
  %c = memref.cast %b : memref<12xi8, strided<[1], offset: 1>> to memref<?xi8, strided<[1], offset: 1>>
  %c12 = arith.constant 12 : index
  %rest = index.divu %c12, %n
  %v = memref.expand_shape %c [[0, 1]] output_shape [%n, %rest] : memref<?xi8, strided<[1], offset: 1>> into memref<?x?xi8, strided<[?, 1], offset: 1>>`,
  `%a = memref.cast %m : ${GRID} to ${LOOSE}
  %b = memref.transpose %a (i, j) -> (j, i) : ${LOOSE} to ${LOOSE}
  %v = memref.reinterpret_cast %b to offset: [0], sizes: [4, 4], strides: [4, 1] : ${LOOSE} to ${LOOSE}`,
  `%v = memref.transpose %m (i, j) -> (j, i) : ${GRID} to memref<4x4xi8, strided<[1, 4]>>`,
  `%a = memref.transpose %open (i, j) -> (j, i) : ${OPEN} to ${OPEN}
  %v = memref.transpose %a (i, j) -> (j, i) : ${OPEN} to ${OPEN}`,
  `%v = memref.reinterpret_cast %open to offset: [%c1], sizes: [2, %n], strides: [5, %c2] : ${OPEN} to ${OPEN}`,
  `%base, %at, %s:2, %t:2 = memref.extract_strided_metadata %open : ${OPEN} -> memref<i8>, index, index, index, index, index
  %again, %none = memref.extract_strided_metadata %base : memref<i8> -> memref<i8>, index
  %v = memref.reinterpret_cast %again to offset: [%at], sizes: [%s#0, %s#1], strides: [%t#1, %t#0] : memref<i8> to ${OPEN}`,
  `%a = memref.cast %flat : memref<16xi8> to memref<?xi8>
  %v = memref.view %a[%i][%c2] : memref<?xi8> to memref<?x4xi8>`,
  `%a = memref.view %flat[%c0][] : memref<16xi8> to memref<16xi8>
  %b = memref.realloc %a : memref<16xi8> to memref<20xi8>
  %v = memref.view %b[%i][] : memref<20xi8> to memref<2x4xi8>`,
  `%shape = memref.alloca() : memref<2xindex>
  memref.store %c2, %shape[%c0] : memref<2xindex>
  memref.store %n, %shape[%c1] : memref<2xindex>
  %v = memref.reshape %m(%shape) : (${GRID}, memref<2xindex>) -> memref<?x?xi8>`,
  `%a = memref.assume_alignment %m, 1 : ${GRID}
  %b = memref.distinct_objects %a : ${GRID}
  %c = memref.assume_alignment %b, 1 : ${GRID}
  %v = memref.assume_alignment %c, 1 : ${GRID}`,
  `%a = memref.memory_space_cast %m : ${GRID} to memref<4x4xi8, 1>
  %v = memref.memory_space_cast %a : memref<4x4xi8, 1> to ${GRID}`,
];

const OWNERS = [
  '%v = memref.alloc(%n) : memref<2x?xi8>',
  '%v = memref.alloca(%n) : memref<?x3xi8>',
  '%v = memref.get_global @g : memref<2x3xi8>',
];

function typeOf(view: string): string {
  return view.slice(view.lastIndexOf('memref<'));
}

function metadataOf(view: string): string {
  return `${view}
    %p:6 = memref.extract_strided_metadata %v : ${typeOf(view)} -> memref<i8>, index, index, index, index, index
    %size = memref.dim %v, %c1 : ${typeOf(view)}
    %digits = affine.apply affine_map<()[a, b, c, d, e] -> (a + b * 3 + c * 7 + d * 11 + e * 17)>()[%p#1, %p#2, %size, %p#4, %p#5]
    %r = arith.index_cast %digits : index to i8`;
}

const ROWS = 'memref<2x3xi8, strided<[4, 1], offset: ?>>';
const LANES = `${ROWS}, vector<2xi1>, vector<2xi8>`;
const READ_BACK = `%r = memref.load %m[%c1, %c1] : ${GRID}`;
const SECOND_LANE = '%r = vector.extract %w[1] : i8 from vector<2xi8>';

const ACCESSES = [
  `memref.prefetch %open[%i, %j], read, locality<1>, data : ${OPEN}\nmemref.store %pad, %v[%j, %i] : ${ROWS}\n${READ_BACK}`,
  `%r = affine.load %v[1, symbol(%j)] : ${ROWS}`,
  `affine.store %pad, %v[1, symbol(%j)] : ${ROWS}\n${READ_BACK}`,
  `%w = vector.load %v[%j, %i] : ${ROWS}, vector<2xi8>\n${SECOND_LANE}`,
  `%w = vector.maskedload %v[%j, %i], %mask, %pads : ${LANES} into vector<2xi8>\n${SECOND_LANE}`,
  `%w = vector.transfer_read %v[%j, %i], %pad {in_bounds = [true]} : ${ROWS}, vector<2xi8>\n${SECOND_LANE}`,
  `vector.store %pads, %v[%j, %c0] : ${ROWS}, vector<2xi8>\n${READ_BACK}`,
  `vector.maskedstore %v[%j, %c0], %mask, %pads : ${LANES}\n${READ_BACK}`,
  `vector.transfer_write %pads, %v[%j, %c0] {in_bounds = [true]} : vector<2xi8>, ${ROWS}\n${READ_BACK}`,
  ...['addi', 'muli'].map(
    (kind) => `%old = memref.atomic_rmw ${kind} %pad, %open[%i, %j] : (i8, ${OPEN}) -> i8\n${READ_BACK}`,
  ),
  `%old = memref.generic_atomic_rmw %v[%j, %i] : ${ROWS} {
  ^bb0(%now: i8):
    %next = arith.subi %pad, %now : i8
    memref.atomic_yield %next : i8
  }
  ${READ_BACK}`,
  `%at = memref.extract_aligned_pointer_as_index %v : ${ROWS} -> index
  %start = memref.extract_aligned_pointer_as_index %flat : memref<16xi8> -> index
  %apart = arith.subi %at, %start : index
  %r = arith.index_cast %apart : index to i8`,
  `%shifted = memref.view %flat[%n][] : memref<16xi8> to memref<2xi8>
  %at = memref.extract_aligned_pointer_as_index %shifted : memref<2xi8> -> index
  %start = memref.extract_aligned_pointer_as_index %flat : memref<16xi8> -> index
  %apart = arith.subi %at, %start : index
  %r = arith.index_cast %apart : index to i8`,
  `%odd = memref.subview %m[1, 0] [2, 2] [2, 1] : ${GRID} to memref<2x2xi8, strided<[8, 1], offset: 4>>
  %w = vector.load %odd[%c0, %c0] : memref<2x2xi8, strided<[8, 1], offset: 4>>, vector<2x2xi8>
  %r = vector.extract %w[1, 1] : i8 from vector<2x2xi8>`,
  `%gone = memref.realloc %flat : memref<16xi8> to memref<4xi8>\n%r = arith.extui %x : i1 to i8`,
  `%r = memref.alloca_scope -> i8 {
    %slot = memref.alloca() : memref<2xi8>
    memref.store %pad, %slot[%i] : memref<2xi8>
    %kept = memref.load %slot[%i] : memref<2xi8>
    memref.alloca_scope.return %kept : i8
  }`,
  `%r = scf.if %x -> i8 {
    %inner = memref.alloca_scope -> i8 {
      %slot = memref.alloca() : memref<2xi8>
      memref.store %pad, %slot[%i] : memref<2xi8>
      %kept = memref.load %slot[%i] : memref<2xi8>
      memref.alloca_scope.return %kept : i8
    }
    scf.yield %inner : i8
  } else {
    scf.yield %pad : i8
  }`,
];

export const VIEW_FAMILIES: Family[] = [
  {
    name: 'an element of a view',
    passes: ['--canonicalize', '--fold-memref-alias-ops', '--memref-expand', '--expand-realloc', '--lower-to-llvm'],
    program(pick) {
      const view = pick(VIEWS);
      return onGrid(`${view}\n%r = memref.load %v[%j, %i] : ${typeOf(view)}`);
    },
  },
  {
    name: 'the offset, sizes and strides of a view',
    passes: ['--canonicalize', '--expand-strided-metadata', '--fold-memref-alias-ops'],
    program: (pick) =>
      `memref.global @g : memref<2x3xi8> = uninitialized\n${onGrid(metadataOf(pick([...VIEWS, ...OWNERS])))}`,
  },
  {
    name: 'an access through a subview',
    passes: [
      '--canonicalize',
      '--expand-strided-metadata',
      '--fold-memref-alias-ops',
      '--affine-fold-memref-alias-ops',
      '--lower-to-llvm',
    ],
    program: (pick) =>
      onGrid(`%v = memref.subview %m[%i, 1] [2, 3] [1, 1] : ${GRID} to ${ROWS}
        %pads = vector.broadcast %pad : i8 to vector<2xi8>
        %mask = vector.create_mask %n : vector<2xi1>
        ${pick(ACCESSES)}`),
  },
  {
    name: 'the first element of the allocation beneath a buffer',
    passes: ['--expand-strided-metadata', '--finalize-memref-to-llvm'],
    program(pick) {
      const source = pick([
        `%v = memref.get_global @g : ${GRID}`,
        `%v = memref.assume_alignment %m, 1 : ${GRID}`,
        `%far = memref.memory_space_cast %m : ${GRID} to memref<4x4xi8, 1>
        %near = memref.transpose %far (i, j) -> (j, i) : memref<4x4xi8, 1> to memref<4x4xi8, strided<[1, 4]>, 1>
        %v = memref.memory_space_cast %near : memref<4x4xi8, strided<[1, 4]>, 1> to memref<4x4xi8, strided<[1, 4]>>`,
      ]);
      return `memref.global @g : ${GRID} = dense<7>\n${onGrid(`${source}
        %p:6 = memref.extract_strided_metadata %v : ${typeOf(source)} -> memref<i8>, index, index, index, index, index
        %q:2 = memref.extract_strided_metadata %p#0 : memref<i8> -> memref<i8>, index
        %r = memref.load %q#0[] : memref<i8>`)}`;
    },
  },
];
