// Programs that write and read overlapping bytes of two stack slots.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import type { Family } from '../../../../testing/refinement/programs.ts';

const SLOT_TYPES = ['!llvm.array<4 x i16>', '!llvm.struct<(i8, i32)>', '!llvm.struct<(i32, array<2 x i16>)>', 'i64'];
const SIZES: Readonly<Record<string, number>> = {
  i8: 1,
  i16: 2,
  i32: 4,
  i64: 8,
  'vector<2xi16>': 4,
  '!llvm.struct<(i16, i16)>': 4,
};
const TYPES = Object.keys(SIZES);
const SLOTS = ['a', 'b'];
const BULK = '<{isVolatile = false}>';

const offsetsFor = (size: number, step: number): number[] =>
  [0, 1, 2, 4, 6].filter((at) => at % step === 0 && at + size <= 8);

function accessTo(pick: Pick, type: string): string {
  const size = SIZES[type];
  const offset = pick(offsetsFor(size, size));
  return `%${pick(SLOTS)}${offset} {alignment = ${offset === 0 ? 8 : size} : i64}`;
}

function step(pick: Pick, index: number): string {
  const kind = pick(['store', 'store', 'move', 'fill', 'copy']);
  if (kind === 'store' || kind === 'move') {
    const type = pick(TYPES);
    const load = `%moved${index} = llvm.load ${accessTo(pick, type)} : !llvm.ptr -> ${type}`;
    const [before, value] = kind === 'move' ? [load, `%moved${index}`] : ['', `%v${TYPES.indexOf(type)}`];
    return `${before}\nllvm.store ${value}, ${accessTo(pick, type)} : ${type}, !llvm.ptr`;
  }
  const size = pick([8, 4, 3]);
  const [to, from] = pick([SLOTS, SLOTS.toReversed()]).map((slot) => `%${slot}${pick(offsetsFor(size, 1))}`);
  return kind === 'fill'
    ? `"llvm.intr.memset"(${to}, %v0, %n${size}) ${BULK} : (!llvm.ptr, i8, i64) -> ()`
    : `"llvm.intr.memcpy"(${to}, ${from}, %n${size}) ${BULK} : (!llvm.ptr, !llvm.ptr, i64) -> ()`;
}

function program(pick: Pick, steps: string, type: string, read: string): string {
  const slots = SLOTS.flatMap((slot) => [
    `%${slot}0 = llvm.alloca %n1 x ${pick(SLOT_TYPES)} {alignment = 8 : i64} : (i64) -> !llvm.ptr`,
    ...[1, 2, 4, 6].map((at) => `%${slot}${at} = llvm.getelementptr %${slot}0[${at}] : (!llvm.ptr) -> !llvm.ptr, i8`),
    `"llvm.intr.memset"(%${slot}0, %byte, %n8) ${BULK} : (!llvm.ptr, i8, i64) -> ()`,
  ]);
  const body = `${[1, 3, 4, 8].map((n) => `%n${n} = llvm.mlir.constant(${n} : i64) : i64`).join('\n')}
    %byte = llvm.mlir.constant(90 : i8) : i8
    %v0 = llvm.sext %x : i2 to i8
    %v1 = llvm.mlir.constant(258 : i16) : i16
    %v2 = llvm.zext %y : i2 to i32
    %v3 = llvm.mlir.constant(0x1122334455667788 : i64) : i64
    %half = llvm.sext %y : i2 to i16
    %lanes = llvm.mlir.constant(dense<[772, 1286]> : vector<2xi16>) : vector<2xi16>
    %v4 = llvm.insertelement %half, %lanes[%n1 : i64] : vector<2xi16>
    %zeros = llvm.mlir.zero : !llvm.struct<(i16, i16)>
    %v5 = llvm.insertvalue %half, %zeros[0] : !llvm.struct<(i16, i16)>
    ${slots.join('\n')}
    ${steps}
    %r = llvm.load ${read} : !llvm.ptr -> ${type}
    llvm.return %r : ${type}`;
  const layout = pick(['e', 'E']);
  return `module attributes {llvm.data_layout = "${layout}"} { llvm.func @f(%x: i2, %y: i2) -> ${type} {\n${body}\n} }`;
}

export const FAMILIES: Family[] = [
  {
    name: 'overlapping accesses to two slots',
    passes: ['--passes=sroa', '--sroa'],
    most: 25,
    program(pick) {
      const type = pick(TYPES.slice(0, 4));
      return program(pick, [0, 1, 2].map((index) => step(pick, index)).join('\n'), type, accessTo(pick, type));
    },
  },
  {
    name: 'members of an array, by their alignment or through a stored address',
    passes: ['--passes=sroa', '--sroa'],
    program: (pick) => `llvm.func @f(%x: i2) -> i2 {
      %one = llvm.mlir.constant(1 : i32) : i32
      %array = llvm.alloca %one x !llvm.array<2 x i2> {alignment = 16 : i64} : (i32) -> !llvm.ptr
      %cell = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
      llvm.store %x, %array {alignment = 16 : i64} : i2, !llvm.ptr
      ${pick([
        '%r = llvm.load %array : !llvm.ptr -> i2',
        `%second = llvm.getelementptr %array[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i2>
        llvm.store %second, %cell : !llvm.ptr, !llvm.ptr
        %again = llvm.load %cell : !llvm.ptr -> !llvm.ptr
        %first = llvm.getelementptr %again[-1] : (!llvm.ptr) -> !llvm.ptr, i2
        %r = llvm.load %first : !llvm.ptr -> i2`,
      ])}
      llvm.return %r : i2
    }`,
  },
];
