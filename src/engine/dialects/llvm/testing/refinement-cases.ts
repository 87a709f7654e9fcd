// Programs for the folders that look at more than one operation, and for promoting stack slots.
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize'];
const PAIR = '!llvm.struct<(i2, array<2 x i2>)>';
const ONE = '%one = llvm.mlir.constant(1 : i32) : i32';

export const FAMILIES: Family[] = [
  {
    name: 'members of what was put together',
    passes,
    program(pick) {
      const position = (): string => pick(['0', '1, 0', '1, 1']);
      return returning(
        '%x: i2, %y: i2',
        'i2',
        `%blank = llvm.mlir.${pick(['zero', 'poison'])} : ${PAIR}
        %a = llvm.insertvalue %x, %blank[${position()}] : ${PAIR}
        %b = llvm.insertvalue %y, %a[${position()}] : ${PAIR}
        %row = llvm.extractvalue %b[1] : ${PAIR}
        %r = llvm.extractvalue ${pick([`%b[${position()}] : ${PAIR}`, '%row[1] : !llvm.array<2 x i2>'])}`,
      );
    },
  },
  {
    name: 'casts and shuffles that change nothing',
    passes,
    program: (pick) =>
      returning(
        '%x: vector<2xi2>',
        'i4',
        `%a = llvm.bitcast %x : vector<2xi2> to vector<1xi4>
        %b = llvm.shufflevector %a, %a [${pick([0, 1])}] : vector<1xi4>
        %r = llvm.bitcast %b : vector<1xi4> to i4`,
      ),
  },
  {
    name: 'addresses',
    passes,
    program: (pick) =>
      returning(
        '',
        'i1',
        `${ONE}
        %k = llvm.mlir.constant(${pick([0, 1])} : i32) : i32
        %null = llvm.mlir.zero : !llvm.ptr
        %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
        %far = llvm.addrspacecast %slot : !llvm.ptr to !llvm.ptr<1>
        %near = llvm.addrspacecast %far : !llvm.ptr<1> to !llvm.ptr
        %p = llvm.getelementptr inbounds %near[%k] : (!llvm.ptr, i32) -> !llvm.ptr, i8
        %r = llvm.icmp "${pick(['eq', 'ne'])}" ${pick(['%p, %null', '%null, %p', '%p, %slot'])} : !llvm.ptr`,
      ),
  },
  {
    name: 'a slot that is used as other types',
    passes: ['--mem2reg'],
    program(pick) {
      const [whole, part, read] = [
        pick(['i32', 'f32', 'vector<2xi16>']),
        pick(['i8', 'i32']),
        pick(['i16', 'i32', 'f32']),
      ];
      const second = pick([
        `llvm.store %y, %slot : ${part}, !llvm.ptr`,
        '"llvm.intr.memset"(%slot, %byte, %four) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()',
      ]);
      return `module attributes {llvm.data_layout = "${pick(['e', 'E'])}"} {
        ${returning(
          `%x: ${whole}, %y: ${part}, %byte: i8`,
          read,
          `${ONE}
          %four = llvm.mlir.constant(4 : i32) : i32
          %slot = llvm.alloca %one x ${whole} : (i32) -> !llvm.ptr
          llvm.store %x, %slot : ${whole}, !llvm.ptr
          ${second}
          %r = llvm.load %slot : !llvm.ptr -> ${read}`,
        )} }`;
    },
  },
  {
    name: 'bytes that are copied through a slot',
    passes: ['--mem2reg'],
    program(pick) {
      const [type, size] = pick([
        ['i64', 8],
        ['!llvm.struct<(i8, i32)>', 8],
        ['!llvm.array<2 x i24>', 8],
        ['i4', 1],
      ]);
      const copy = (to: string, from: string): string =>
        `"llvm.intr.memcpy"(${to}, ${from}, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()`;
      return returning(
        '%x: i64',
        'i64',
        `${ONE}
        %size = llvm.mlir.constant(${size} : i32) : i32
        %zero = llvm.mlir.constant(0 : i64) : i64
        %slot = llvm.alloca %one x ${type} : (i32) -> !llvm.ptr
        %room = llvm.alloca %one x !llvm.array<4 x i64> : (i32) -> !llvm.ptr
        %from = llvm.getelementptr %room[${pick([0, 1])}] : (!llvm.ptr) -> !llvm.ptr, i8
        %to = llvm.getelementptr %room[${pick([16, 17])}] : (!llvm.ptr) -> !llvm.ptr, i8
        llvm.store %x, %from {alignment = 1} : i64, !llvm.ptr
        llvm.store %zero, %to {alignment = 1} : i64, !llvm.ptr
        ${copy('%slot', '%from')}
        ${copy('%to', '%slot')}
        %r = llvm.load %to {alignment = 1} : !llvm.ptr -> i64`,
      );
    },
  },
];
