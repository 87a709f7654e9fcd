// Programs that make buffers, look at them in other ways, and read them back.
import { returning, type Family } from '../../../testing/refinement/programs.ts';
import { VIEW_FAMILIES } from './view-cases.ts';

const passes = ['--canonicalize', '--cse', '--mem2reg', '--finalize-memref-to-llvm', '--lower-to-llvm'];

const INDICES = `%zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %i = arith.index_castui %x : i1 to index`;

export const FAMILIES: Family[] = [
  ...VIEW_FAMILIES,
  {
    name: 'a buffer of two, cast and copied',
    passes,
    most: 100,
    program(pick) {
      const allocation = pick(['alloc', 'alloca']);
      const [copy, read] = [pick(['%open, %other', '%open, %open']), pick(['%open', '%other', '%back'])];
      return returning(
        '%x: i1, %v: index',
        'index',
        `${INDICES}
        %fixed = memref.${allocation}() ${pick(['', '{alignment = 64}'])} : memref<2xindex>
        %open = memref.cast %fixed : memref<2xindex> to memref<?xindex>
        %other = memref.alloca(%two) : memref<?xindex>
        %unread = memref.alloc(%two) : memref<?xindex>
        memref.store %v, %unread[%i] : memref<?xindex>
        memref.store %v, %open[%zero] : memref<?xindex>
        affine.store %two, %open[1] : memref<?xindex>
        memref.store %one, %other[%i] : memref<?xindex>
        memref.copy ${copy} : memref<?xindex> to memref<?xindex>
        %unranked = memref.cast %open : memref<?xindex> to memref<*xindex>
        %back = memref.cast %unranked : memref<*xindex> to memref<?xindex>
        %r = ${pick([`memref.load ${read}[%i] : memref<?xindex>`, `memref.dim ${read}, %zero : memref<?xindex>`, 'memref.dim %unranked, %zero : memref<*xindex>', 'memref.rank %unranked : memref<*xindex>', 'memref.rank %open : memref<?xindex>'])}
        ${allocation === 'alloc' ? 'memref.dealloc %open : memref<?xindex>' : ''}`,
      );
    },
  },
  {
    name: 'a slot that is written on one path',
    passes,
    program: (pick) =>
      returning(
        '%c: i1, %x: i2, %y: i2',
        'i2',
        `%slot = memref.alloca() : memref<i2>
        ${pick(['', 'memref.store %x, %slot[] : memref<i2>'])}
        cf.cond_br %c, ^write, ^read
      ^write:
        memref.store %y, %slot[] : memref<i2>
        cf.br ^read
      ^read:
        %r = memref.load %slot[] : memref<i2>`,
      ),
  },
  {
    name: 'a global that a function returns',
    passes: [...passes, '--convert-std-to-llvm=use-bare-ptr-memref-call-conv'],
    program: (pick) => `memref.global "private" constant @table : memref<2xi8> = dense<[5, 6]>
      func.func @get() -> memref<2xi8> {
        %m = memref.get_global @table : memref<2xi8>
        return %m : memref<2xi8>
      }
      ${returning(
        '%x: i1',
        'i8',
        `${INDICES}
        %m = ${pick(['call @get() : () -> memref<2xi8>', 'memref.get_global @table : memref<2xi8>'])}
        %r = affine.load %m[${pick(['%i', '1'])}] : memref<2xi8>`,
      )}`,
  },
  {
    name: 'a view that runs backwards',
    passes: ['--finalize-memref-to-llvm'],
    program(pick) {
      const [view, descriptor] = [
        `memref<2xi32, strided<[${pick(['-1', '?'])}], offset: 1>>`,
        '!llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>',
      ];
      const fields = [
        ['%p', '0'],
        ['%p', '1'],
        ['%offset', '2'],
        ['%size', '3, 0'],
        ['%stride', '4, 0'],
      ];
      return `llvm.mlir.global internal @cells(dense<[10, 20]> : tensor<2xi32>) : !llvm.array<2 x i32>
        ${returning(
          '%x: i1',
          'i32',
          `${INDICES}
          %p = llvm.mlir.addressof @cells : !llvm.ptr
          %offset = arith.constant 1 : i64
          %size = arith.constant 2 : i64
          %stride = arith.constant -1 : i64
          %d0 = llvm.mlir.zero : ${descriptor}
          ${fields.map(([value, at], i) => `%d${i + 1} = llvm.insertvalue ${value}, %d${i}[${at}] : ${descriptor}`).join('\n')}
          %view = builtin.unrealized_conversion_cast %d5 : ${descriptor} to ${view}
          %r = memref.load %view[%i] : ${view}`,
        )}`;
    },
  },
];
