import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import { countOnes, isPowerOfTwo } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';
import { ALLOCATION_KINDS, NO_COUNT_ARGUMENT, unpackPair } from '../model/attribute-values.ts';
import { hasAttribute, integerAttribute, stringAttribute, type AttributeSet } from '../model/attributes.ts';
import type { Verifier } from './verifier.ts';

const INCOMPATIBLE_PAIRS = [
  ['noinline', 'alwaysinline'],
  ['optsize', 'optnone'],
  ['minsize', 'optnone'],
  ['optdebug', 'optnone'],
  ['optsize', 'optdebug'],
  ['minsize', 'optdebug'],
  ['sanitize_realtime', 'sanitize_realtime_blocking'],
  // Only among typed pointers are these not folded into `memory(…)`.
  ['readnone', 'readonly'],
  ['readnone', 'writeonly'],
  ['readonly', 'writeonly'],
];

const armStates = (state: string): string[] => [
  ...['new', 'in', 'out', 'inout', 'preserves'].map((use) => `aarch64_${use}_${state}`),
  'aarch64_za_state_agnostic',
];

const EXCLUSIVE_STRINGS = [
  ['aarch64_pstate_sm_enabled', 'aarch64_pstate_sm_compatible'],
  armStates('za'),
  armStates('zt0'),
];

const DENORMAL_MODE = '(ieee|preserve-sign|positive-zero|dynamic|)';
const valued = (pattern: RegExp, names: string): [string, RegExp][] =>
  names.split(/\s+/).map((name) => [name, pattern]);

/** The string attributes whose values LLVM checks. */
const STRING_VALUES = new Map([
  ...valued(
    /^(true|false|)$/,
    `less-precise-fpmad no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math no-jump-tables no-inline-line-tables
    profile-sample-accurate use-sample-profile loader-replaceable marked_for_windows_hot_patching
    allow_direct_access_in_hot_patch_function branch-target-enforcement branch-protection-pauth-lr guarded-control-stack`,
  ),
  ...valued(/^\d{1,10}$/, 'patchable-function-prefix patchable-function-entry warn-stack-size'),
  ...valued(/./s, 'patchable-function-entry-section alloc-variant-zeroed'),
  ...valued(new RegExp(`^${DENORMAL_MODE}(,${DENORMAL_MODE})?$`), 'denormal-fp-math denormal-fp-math-f32'),
  ...valued(/^(all|non-leaf|none|reserved|non-leaf-no-reserve)$/, 'frame-pointer'),
  ...valued(/^(all|non-leaf|none)$/, 'sign-return-address'),
  ...valued(/^[ab]_key$/, 'sign-return-address-key'),
  ...valued(/^([-+][^,]*(,[-+][^,]*)*)?$/, 'target-features'),
  ...valued(/^[^,]*,[^,]*,\d+,[^,]*,/, 'modular-format'),
  ...valued(/^_ZGV(_LLVM_|[a-z])[MN](x|\d+)\w+_./, 'vector-function-abi-variant'),
]);

export function checkIncompatiblePairs(
  verifier: Verifier,
  set: AttributeSet,
  pairs: readonly (readonly string[])[],
  span?: Span,
): void {
  for (const [first, second] of pairs) {
    if (hasAttribute(set, first) && hasAttribute(set, second))
      verifier.fail(`Attributes '${first} and ${second}' are incompatible!`, span);
  }
}

export function checkStringAttribute(verifier: Verifier, name: ByteString, value: ByteString): void {
  if (STRING_VALUES.get(name)?.test(value) === false)
    verifier.fail(`invalid value for '${name}' attribute: "${fromByteString(value)}"`);
}

export function checkFunctionAttributes(verifier: Verifier, set: AttributeSet, type: LlvmFunctionType): void {
  const sizeArguments = integerAttribute(set, 'allocsize');
  for (const index of sizeArguments === undefined ? [] : unpackPair(sizeArguments)) {
    if (index === NO_COUNT_ARGUMENT) continue;
    verifier.require(index < type.parameters.length, "'allocsize' argument is out of bounds");
    verifier.require(
      type.parameters[index].kind === 'integer',
      "'allocsize' argument must refer to an integer parameter",
    );
  }
  const firstFormatted = Number(stringAttribute(set, 'modular-format')?.split(',')[2] ?? 0);
  verifier.require(
    !(firstFormatted > type.parameters.length + Number(type.isVariadic)),
    'modular-format attribute first arg index is out of bounds',
  );
  if (!verifier.isNew('function attributes', set)) return;
  checkZeroedVariant(verifier, set);

  verifier.require(!hasAttribute(set, 'align'), "Attribute 'align' does not apply to functions!");
  verifier.require(
    !hasAttribute(set, 'optnone') || hasAttribute(set, 'noinline'),
    "Attribute 'optnone' requires 'noinline'!",
  );
  checkIncompatiblePairs(verifier, set, INCOMPATIBLE_PAIRS);
  checkAllocationKind(verifier, integerAttribute(set, 'allockind'));
  checkScaleRange(verifier, integerAttribute(set, 'vscale_range'));

  const has = (name: ByteString): boolean => stringAttribute(set, name) !== undefined;
  for (const attribute of set)
    if (attribute.kind === 'string') checkStringAttribute(verifier, attribute.name, attribute.value);
  for (const names of EXCLUSIVE_STRINGS) {
    const present = names.filter(has);
    verifier.require(present.length < 2, `Attributes '${present.join(' and ')}' are mutually exclusive`);
  }
  verifier.require(
    !has('sign-return-address-key') || has('sign-return-address'),
    "'sign-return-address-key' present without `sign-return-address`",
  );
}

function checkZeroedVariant(verifier: Verifier, set: AttributeSet): void {
  const symbol = stringAttribute(set, 'alloc-variant-zeroed');
  const variant = symbol && verifier.module.functions.find(({ name }) => name === symbol)?.attributes.function;
  if (!variant) return;
  const family = stringAttribute(set, 'alloc-family');
  verifier.require(
    family === undefined || family === stringAttribute(variant, 'alloc-family'),
    "'alloc-variant-zeroed' must name a function belonging to the same 'alloc-family'",
  );
  verifier.require(
    (integerAttribute(variant, 'allockind') ?? 0n) & BigInt(ALLOCATION_KINDS.get('zeroed')!),
    `'alloc-variant-zeroed' must name a function with 'allockind("zeroed")'`,
  );
}

function checkAllocationKind(verifier: Verifier, kind: bigint | undefined): void {
  if (kind === undefined) return;
  const count = (...names: string[]): number =>
    countOnes(kind & BigInt(names.reduce((bits, name) => bits | ALLOCATION_KINDS.get(name)!, 0)), 8);
  verifier.require(
    count('alloc', 'realloc', 'free') === 1,
    "'allockind()' requires exactly one of alloc, realloc, and free",
  );
  verifier.require(
    count('free') === 0 || count('uninitialized', 'zeroed', 'aligned') === 0,
    `'allockind("free")' doesn't allow uninitialized, zeroed, or aligned modifiers.`,
  );
  verifier.require(count('uninitialized', 'zeroed') < 2, "'allockind()' can't be both zeroed and uninitialized");
}

function checkScaleRange(verifier: Verifier, range: bigint | undefined): void {
  if (range === undefined) return;
  const [least, most] = unpackPair(range);
  verifier.require(least > 0, "'vscale_range' minimum must be greater than 0");
  verifier.require(isPowerOfTwo(BigInt(least)), "'vscale_range' minimum must be power-of-two value");
  if (most === 0) return;
  verifier.require(least <= most, "'vscale_range' minimum cannot be greater than maximum");
  verifier.require(isPowerOfTwo(BigInt(most)), "'vscale_range' maximum must be power-of-two value");
}
