// The parts of a type, as a tree with their places in memory.
import type { DataLayout } from '../../ir/data-layout/data-layout.ts';
import { elementCount, partsOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { TreeRow } from './report.ts';

/** A type to take apart, and how. */
export interface Specimen {
  readonly type: Type;
  readonly layout: DataLayout;
  readonly spell: (type: Type) => string;
  /** For the fields of the whole type, where they have names. */
  readonly fieldNames: readonly string[];
}

interface Part {
  readonly role: string;
  readonly type: Type;
  /** Absent where it does not lie inside its parent, as a pointee does not. */
  readonly offset?: bigint;
}

const MOST_ROWS = 200;
const MOST_DEPTH = 8;

/** Of an array or a vector. */
export function lengthOf(type: Type): bigint | undefined {
  if (type.kind === 'vector') return BigInt(elementCount(type));
  return type.kind === 'array' || type.kind === 'llvm-vector' ? BigInt(type.length) : undefined;
}

export function treeOf({ type: root, layout, spell, fieldNames }: Specimen): TreeRow[] {
  const rows: TreeRow[] = [];
  const visit = ({ role, type, offset }: Part, ancestors: readonly Type[], field: number | undefined): void => {
    const depth = ancestors.length;
    const [size, alignment] = layout.isSized(type) ? [layout.allocSize(type), layout.abiAlignment(type)] : [];
    rows.push({ depth, role, type: spell(type), offset, size, alignment, field });
    if (ancestors.includes(type)) return;

    const parts = rolesIn(type, layout);
    for (const [index, part] of parts.entries()) {
      if (rows.length >= MOST_ROWS || depth === MOST_DEPTH) {
        const nothing = { type: undefined, offset: undefined, size: undefined, alignment: undefined, field: undefined };
        rows.push({ depth: depth + 1, role: `${parts.length - index} more`, ...nothing });
        return;
      }
      const isField = depth === 0 && type.kind === 'struct';
      const inside = offset === undefined || part.offset === undefined ? undefined : offset + part.offset;
      const named = { role: (isField && fieldNames[index]) || part.role, type: part.type, offset: inside };
      visit(named, [...ancestors, type], isField ? index : field);
    }
  };
  visit({ role: '', type: root, offset: layout.isSized(root) ? 0n : undefined }, [], undefined);
  return rows;
}

function rolesIn(type: Type, layout: DataLayout): Part[] {
  const numbered = (noun: string, types: readonly Type[]): Part[] =>
    types.map((part, index) => ({ role: `${noun}${index}`, type: part }));
  switch (type.kind) {
    case 'struct': {
      const offsets = layout.fieldOffsets(type);
      return numbered('', type.fields).map((part, index) => ({ ...part, offset: offsets[index] }));
    }
    case 'array':
    case 'vector':
    case 'llvm-vector':
      return [{ role: `${lengthOf(type)} ×`, type: type.element, offset: 0n }];
    case 'function':
      return [...numbered('argument ', type.inputs), ...numbered('result ', type.results)];
    case 'llvm-function':
      return [{ role: 'result', type: type.result }, ...numbered('argument ', type.parameters)];
    case 'pointer':
      return type.pointee ? [{ role: 'pointee', type: type.pointee }] : [];
    case 'dialect':
      return numbered('type parameter ', type.parts);
    default:
      return 'element' in type ? [{ role: 'element', type: type.element }] : numbered('', partsOf(type));
  }
}
