import { bitWidth } from '../../ir/types/queries.ts';
import type { Metadata } from '../../llvm-ir/model/metadata.ts';
import { toUnsigned } from '../../support/integers.ts';

/** The number in an operand such as `i32 7`, read as unsigned. */
export function unsignedIn(metadata: Metadata | undefined): bigint | undefined {
  const constant = metadata?.kind === 'value' ? metadata.value : undefined;
  return constant?.kind === 'integer' ? toUnsigned(constant.value, bitWidth(constant.type)) : undefined;
}
