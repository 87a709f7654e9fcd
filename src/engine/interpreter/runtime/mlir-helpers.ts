// The functions of MLIR's runner libraries, which lowered programs call to print and to copy.
import { BF16, F16, F32, F64, I16, I32, I64, I8, memRefType } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Machine } from '../machine/machine.ts';
import { load } from '../memory/codecs.ts';
import { copyElements, unranked, type Descriptor } from '../memory/descriptors.ts';
import { bufferHolding } from '../memory/tensor-buffers.ts';
import { asTensor } from '../toolkit/tensors.ts';
import type { Datum, Lane } from '../values/datum.ts';
import { WIDTH_64 } from '../values/integers.ts';
import { scalarFromBits } from '../values/typed.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from './call.ts';
import { MLIR_CLOCK } from './mlir-clock.ts';
import { pointerText, shortRealText } from './printf.ts';

const printing =
  (textOf: (call: Call) => ByteString): RuntimeFunction =>
  (call) =>
    call.machine.console.write('stdout', textOf(call));

/** The half-width floats may come as their bits, in an `i16`. */
function realText(call: Call, type: Type & { kind: 'float' }): string {
  if (call.site.argumentTypes[0]?.kind !== 'float')
    return shortRealText(scalarFromBits(type, BigInt(call.shownInteger(0))), type.format);
  const { value, format } = call.shownReal(0);
  return shortRealText(value, format);
}

function unrankedAt(machine: Machine, address: Datum): Descriptor {
  const type = memRefType(machine.linker.module.context, undefined, I8);
  return unranked(machine, load(machine.memory, machine.codecs.of(type), address));
}

function printedText(call: Call, element: Type): ByteString {
  const { machine, args, site } = call;
  const [type] = site.argumentTypes;
  if (type?.kind === 'tensor') {
    // It is printed from the buffer that bufferization would give it.
    const buffer = bufferHolding(machine, asTensor(args[0]), type.element, call.span);
    const text = memRefText(call, buffer, element);
    machine.memory.free(buffer.allocated, call.span);
    return text;
  }
  // Before lowering it is one argument; after, its two fields, or with the C interface a pointer to them.
  const isIndirect = call.name.startsWith('_mlir_ciface_');
  return memRefText(call, isIndirect ? unrankedAt(machine, call.integer(0)) : unranked(machine, args.flat()), element);
}

function memRefText(call: Call, memref: Descriptor, element: Type): ByteString {
  const { machine } = call;
  const { aligned, offset, sizes, strides } = memref;
  const codec = machine.codecs.of(element);
  const contents = (dimension: number, position: number): string => {
    if (dimension === sizes.length) {
      const value = machine.shown(load(machine.memory, codec, aligned + position * codec.stride) as Lane, call.span);
      if (element.kind === 'float') return shortRealText(value, element.format);
      return element === I8 ? String.fromCharCode(Number(value) & 0xff) : String(value);
    }
    const isInnermost = dimension === sizes.length - 1;
    const separator = `, ${isInnermost ? '' : '\n'}${' '.repeat(dimension + 1)}`;
    let text = '[';
    for (let i = 0; i < sizes[dimension]; i++)
      text += (i > 0 ? separator : '') + contents(dimension + 1, position + i * strides[dimension]);
    return `${text}]`;
  };
  const header = `base@ = ${pointerText(aligned)} rank = ${sizes.length} offset = ${offset} sizes = [${sizes.join(', ')}] strides = [${strides.join(', ')}]`;
  return `Unranked Memref ${header} data = \n${sizes.length === 0 ? `[${contents(0, offset)}]` : contents(0, offset)}\n`;
}

const ELEMENTS = { I8, I16, I32, I64, F16, BF16, F32, F64, Ind: I64 };

const MEMREF_PRINTERS = Object.entries(ELEMENTS).flatMap(([suffix, element]) =>
  ['', '_mlir_ciface_'].map((prefix): [string, RuntimeFunction] => [
    `${prefix}printMemref${suffix}`,
    printing((call) => printedText(call, element)),
  ]),
);

export const MLIR_HELPERS: RuntimeFunctions = {
  ...Object.fromEntries(MEMREF_PRINTERS),
  ...MLIR_CLOCK,
  printI64: printing((call) => String(call.shownInteger(0))),
  printU64: printing((call) => String(WIDTH_64.unsigned(call.shownInteger(0)))),
  printF16: printing((call) => realText(call, F16)),
  printBF16: printing((call) => realText(call, BF16)),
  printF32: printing((call) => realText(call, F32)),
  printF64: printing((call) => realText(call, F64)),
  printString: printing((call) => call.string(0)),
  printOpen: printing(() => '( '),
  printClose: printing(() => ' )'),
  printComma: printing(() => ', '),
  printNewline: printing(() => '\n'),
  memrefCopy: (call) =>
    copyElements(
      call.memory,
      unrankedAt(call.machine, call.integer(2)),
      unrankedAt(call.machine, call.integer(1)),
      call.size(0),
    ),
};
