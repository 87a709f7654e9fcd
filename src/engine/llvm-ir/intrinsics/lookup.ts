import { GROUPS } from '../../support/intrinsics/all.ts';
import type { Group } from '../../support/intrinsics/group.ts';
import { LLVM15_ONLY_INTRINSICS, LLVM15_SIGNATURES } from '../../support/intrinsics/llvm15.ts';
import { parseSignature, splitAttributes, type Signature } from './signature.ts';

export type LlvmVersion = 15 | 22;

export interface Intrinsic {
  /** With `llvm.`, and without mangled types. */
  readonly name: string;
  readonly description: string;
  readonly version: LlvmVersion;
  /** The signature as the tables write it. */
  readonly notation: string;
  readonly signature: Signature;
  readonly functionAttributes: readonly string[];
}

const TARGET_PREFIX =
  /^llvm\.(?:aarch64|amdgcn|arm|bpf|dx|hexagon|loongarch|mips|nvvm|ppc|r600|riscv|s390|spv|ve|wasm|x86|xcore)\./;

/** No intrinsic has a longer name, so a search need not try longer prefixes. */
const LONGEST_NAME = 64;

function readGroups(groups: readonly Group[], version: LlvmVersion): Map<string, Intrinsic> {
  const table = new Map<string, Intrinsic>();
  for (const { signature: notation, attributes, members } of groups) {
    const signature = parseSignature(notation);
    const functionAttributes = splitAttributes(attributes);
    for (const [member, description] of Object.entries(members)) {
      const name = `llvm.${member}`;
      table.set(name, { name, description, version, notation, signature, functionAttributes });
    }
  }
  return table;
}

/** Intrinsics newer than LLVM 15 stay in the table, since text with typed pointers may be meant for LLVM 22. */
function readLlvm15(): Map<string, Intrinsic> {
  const table = readGroups([...GROUPS, ...LLVM15_ONLY_INTRINSICS], 15);
  for (const [notation, members] of Object.entries(LLVM15_SIGNATURES)) {
    for (const member of members.split(/\s+/)) {
      const current = table.get(`llvm.${member}`)!;
      table.set(current.name, { ...current, notation, signature: parseSignature(notation) });
    }
  }
  return table;
}

const READERS = { 22: () => readGroups(GROUPS, 22), 15: readLlvm15 };
const tables: Partial<Record<LlvmVersion, ReadonlyMap<string, Intrinsic>>> = {};

/** Every target-independent intrinsic, by its unmangled name. */
export function intrinsicsOf(version: LlvmVersion = 22): ReadonlyMap<string, Intrinsic> {
  return (tables[version] ??= READERS[version]());
}

/** The intrinsic that a function name means: the longest that it starts with, if that one takes a suffix. */
export function findIntrinsic(name: string, version: LlvmVersion = 22): Intrinsic | undefined {
  if (!name.startsWith('llvm.')) return undefined;
  const table = intrinsicsOf(version);
  const exact = table.get(name);
  if (exact) return exact;
  for (let end = name.lastIndexOf('.', LONGEST_NAME); end > 0; end = name.lastIndexOf('.', end - 1)) {
    const intrinsic = table.get(name.slice(0, end));
    if (intrinsic) return intrinsic.signature.overloads.length > 0 ? intrinsic : undefined;
  }
  return undefined;
}

/** Whether a name belongs to one target. Those have no table, and pass unchecked. */
export function isTargetIntrinsic(name: string): boolean {
  return TARGET_PREFIX.test(name);
}

/** Whether the argument at this position has to be a constant. */
export function isImmediateArgument(intrinsic: Intrinsic, position: number): boolean {
  return intrinsic.signature.parameters.at(position)?.attributes.includes('immarg') ?? false;
}
