import type { ByteString } from '../../support/byte-string.ts';
import { stringIn, type Metadata, type MetadataTuple } from './metadata.ts';
import type { LlvmModule } from './module.ts';

/** How the linker merges two flags with one key. */
export const FlagBehavior = {
  Error: 1,
  Warning: 2,
  Require: 3,
  Override: 4,
  Append: 5,
  AppendUnique: 6,
  Max: 7,
  Min: 8,
} as const;

/** The flags that have the right shape: a behavior, a key and a value. */
export function moduleFlags(module: LlvmModule): MetadataTuple[] {
  const flags = module.namedMetadata.get('llvm.module.flags')?.operands ?? [];
  return flags
    .filter((flag) => flag.kind === 'tuple')
    .filter(({ operands }) => operands.length === 3 && operands[1]?.kind === 'string');
}

export function moduleFlagValue(module: LlvmModule, key: ByteString): Metadata | undefined {
  return moduleFlags(module).find(({ operands }) => stringIn(operands[1]) === key)?.operands[2];
}
