// The keywords between an opcode and its operands.
import { GepFlags, OverflowFlags } from '../dialects/llvm/enums.ts';
import { keep } from '../dialects/llvm/kept.ts';
import { FastmathFlags } from '../dialects/llvm/properties.ts';
import type { Operation } from '../ir/operation.ts';
import { Flag, type Instruction } from '../llvm-ir/model/instructions.ts';
import { flagsText } from '../llvm-ir/printer/value-text.ts';
import type { ModuleImporter } from './module-importer.ts';

type FlagName = keyof typeof Flag;

interface FlagProperty {
  readonly name: string;
  /** LLVM's bits that it stands for. */
  readonly mask: number;
  valueFor(flags: number): number | boolean;
}

function flagSet<Name extends FlagName>(
  name: string,
  members: readonly Name[],
  bits: Readonly<Record<NoInfer<Name>, number>>,
): FlagProperty {
  return {
    name,
    mask: members.reduce((mask, member) => mask | Flag[member], 0),
    valueFor: (flags) => members.reduce((value, member) => (flags & Flag[member] ? value | bits[member] : value), 0),
  };
}

function unitFlag(name: string, member: FlagName): FlagProperty {
  return { name, mask: Flag[member], valueFor: () => true };
}

const FLAG_PROPERTIES: readonly FlagProperty[] = [
  flagSet('overflowFlags', ['nsw', 'nuw'], OverflowFlags.bits),
  flagSet('noWrapFlags', ['inbounds', 'nusw', 'nuw'], GepFlags.bits),
  flagSet('fastmathFlags', ['reassoc', 'nnan', 'ninf', 'nsz', 'arcp', 'contract', 'afn'], FastmathFlags.bits),
  unitFlag('isExact', 'exact'),
  unitFlag('isDisjoint', 'disjoint'),
  unitFlag('nonNeg', 'nneg'),
  unitFlag('volatile_', 'volatile'),
  unitFlag('weak', 'weak'),
  unitFlag('inalloca', 'inalloca'),
  unitFlag('cleanup', 'cleanup'),
];

export function importFlags({ dropped }: ModuleImporter, op: Operation, { flags, opcode, span }: Instruction): void {
  let left = flags;
  for (const { name, mask, valueFor } of FLAG_PROPERTIES) {
    const property = left & mask ? op.definition.properties.get(name) : undefined;
    if (!property) continue;
    op.setProperty(name, property, valueFor(left));
    left &= ~mask;
  }
  if (left & Flag.swifterror) keep(op, 'swifterror');
  if (left & Flag.samesign) dropped.add("'samesign'", span);
  if ((left & Flag.fast) === 0) return;
  if (opcode === 'fpext' || opcode === 'fptrunc') keep(op, 'fastmath', flagsText(left).trimStart());
  else dropped.add(`a fast-math flag on '${opcode}'`, span);
}
