// What the entries of a `#dlti.dl_spec` may be.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import type { LayoutEntry } from './attributes.ts';

export const LayoutKey = {
  Endianness: 'dlti.endianness',
  DefaultMemorySpace: 'dlti.default_memory_space',
  AllocaMemorySpace: 'dlti.alloca_memory_space',
  ProgramMemorySpace: 'dlti.program_memory_space',
  GlobalMemorySpace: 'dlti.global_memory_space',
  ManglingMode: 'dlti.mangling_mode',
  StackAlignment: 'dlti.stack_alignment',
  FunctionPointerAlignment: 'dlti.function_pointer_alignment',
  LegalIntWidths: 'dlti.legal_int_widths',
} as const;

const KNOWN_KEYS: readonly string[] = Object.values(LayoutKey);
const LONGEST_ENTRY = 4;

/** The numbers of an entry such as `dense<[32, 64]> : vector<2xi64>`. */
export function layoutNumbers(value: Attribute): number[] | undefined {
  if (value.kind !== 'dense' || value.type.element !== I64) return undefined;
  const length = (value.type.shape ?? []).reduce((product: number, size) => product * Number(size), 1);
  if (!(length <= LONGEST_ENTRY)) return undefined;
  return Array.from({ length }, (_, i) => Number(denseElementAt(value, i)));
}

export function checkLayoutEntry({ key, value }: LayoutEntry): string | undefined {
  if (typeof key === 'string') return checkNamedEntry(key, value);
  const place = `in the data layout entry for ${quotedType(key)}`;
  if (key.kind === 'index') return value.kind === 'integer' ? undefined : `expected integer attribute ${place}`;
  if (!['integer', 'float', 'pointer', 'struct'].includes(key.kind))
    return `unexpected data layout for the type ${quotedType(key)}`;

  const numbers = layoutNumbers(value);
  if (!numbers) return `expected a dense i64 elements attribute ${place}`;
  // A pointer's alignments follow its size.
  const fewest = key.kind === 'pointer' ? 3 : 1;
  if (numbers.length < fewest || numbers.length > fewest + 1)
    return `expected ${fewest} or ${fewest + 1} elements ${place}`;
  const [abi, preferred = abi] = key.kind === 'pointer' ? numbers.slice(1) : numbers;
  if (preferred >= abi) return undefined;
  return `preferred alignment is expected to be greater than or equal to the abi alignment ${place}`;
}

function checkNamedEntry(key: string, value: Attribute): string | undefined {
  if (key.startsWith('dlti.') && !KNOWN_KEYS.includes(key)) return `unknown data layout entry name: ${key}`;
  if (key !== LayoutKey.Endianness || (value.kind === 'string' && ['big', 'little'].includes(value.value)))
    return undefined;
  return `'${key}' data layout entry is expected to be either 'big' or 'little'`;
}
