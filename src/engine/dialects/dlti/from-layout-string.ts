// LLVM's layout string as a `#dlti.dl_spec`, which has no place for some of its parts.
import type { Attribute, DialectAttr } from '../../ir/attributes/attributes.ts';
import { denseArrayAttr, denseAttr, integerAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { F128, F16, F32, F64, F80, I32, I64, integerType, vectorType } from '../../ir/types/builtin-types.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import { DataLayoutSpec, FunctionPointerAlignment, type LayoutEntry } from './attributes.ts';
import { LayoutKey } from './layout-entries.ts';

/** What holds where the string is silent. */
const DEFAULTS = 'e-p:64:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f64:64-f128:128';

const FLOATS = new Map([F16, F32, F64, F80, F128].map((type) => [type.format.width, type]));

/** Of a valid string. The empty one gives the spec of a module that has no layout. */
export function layoutSpecOf(context: Context, text: string): DialectAttr<readonly LayoutEntry[]> {
  const entries = new Map<LayoutEntry['key'], LayoutEntry>();
  for (const part of `${text}-${DEFAULTS}`.split('-')) {
    const entry = entryOf(context, part);
    if (entry && !entries.has(entry.key)) entries.set(entry.key, entry);
  }
  const isNamed = ({ key }: LayoutEntry): number => Number(typeof key === 'string');
  return DataLayoutSpec.create(
    context,
    [...entries.values()].sort((left, right) => isNamed(left) - isNamed(right)),
  );
}

function entryOf(context: Context, part: string): LayoutEntry | undefined {
  const [letters] = /^[a-zA-Z]*/.exec(part)!;
  const numbers = part.slice(letters.length).split(':').map(Number);
  const [first, ...rest] = numbers;
  const dense = (values: readonly number[]): Attribute =>
    denseAttr(context, vectorType(context, [values.length], I64), values.map(BigInt));
  const alignments = (): Attribute => dense([rest[0], rest[1] ?? rest[0]]);
  const memorySpace = (key: string): LayoutEntry | undefined =>
    first > 0 ? { key, value: integerAttr(context, integerType(64, 'unsigned'), first) } : undefined;

  if (letters === 'm') return { key: LayoutKey.ManglingMode, value: stringAttr(context, part.slice(2)) };
  if (numbers.some(Number.isNaN)) return undefined;
  switch (letters) {
    case 'e':
    case 'E':
      return { key: LayoutKey.Endianness, value: stringAttr(context, letters === 'e' ? 'little' : 'big') };
    case 'i':
      return { key: integerType(first), value: alignments() };
    case 'f':
      return FLOATS.has(first) ? { key: FLOATS.get(first)!, value: alignments() } : undefined;
    case 'p': {
      const [size, abi, preferred = abi, index = size] = rest;
      return { key: pointerType(context, first), value: dense([size, abi, preferred, index]) };
    }
    case 'n':
      return { key: LayoutKey.LegalIntWidths, value: denseArrayAttr(context, I32, numbers) };
    case 'S':
      return first > 0 ? { key: LayoutKey.StackAlignment, value: integerAttr(context, I64, first) } : undefined;
    case 'Fi':
    case 'Fn': {
      const value = FunctionPointerAlignment.create(context, {
        alignment: first,
        isFunctionDependent: letters === 'Fn',
      });
      return { key: LayoutKey.FunctionPointerAlignment, value };
    }
    case 'A':
      return memorySpace(LayoutKey.AllocaMemorySpace);
    case 'G':
      return memorySpace(LayoutKey.GlobalMemorySpace);
    case 'P':
      return memorySpace(LayoutKey.ProgramMemorySpace);
    default:
      return undefined;
  }
}
