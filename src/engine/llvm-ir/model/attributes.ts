import type { IntegerType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';

export type SignedRange = readonly [lower: bigint, upper: bigint];

export type Attribute =
  | { readonly kind: 'flag'; readonly name: string }
  /** `value` is LLVM's own packing of the arguments. attribute-values.ts packs and unpacks it. */
  | { readonly kind: 'integer'; readonly name: string; readonly value: bigint }
  | { readonly kind: 'type'; readonly name: string; readonly type: Type }
  | { readonly kind: 'range'; readonly name: 'range'; readonly type: IntegerType; readonly range: SignedRange }
  | { readonly kind: 'ranges'; readonly name: 'initializes'; readonly ranges: readonly SignedRange[] }
  /** `"name"="value"`, or `"name"` with an empty value. */
  | { readonly kind: 'string'; readonly name: ByteString; readonly value: ByteString };

/** In LLVM's order, each name once: make one with `attributeSet`. Users of one `#group` share one array. */
export type AttributeSet = readonly Attribute[];

export interface AttributeList {
  readonly function: AttributeSet;
  readonly result: AttributeSet;
  /** May be shorter than the list of parameters. Read it with `parameterAttributes`. */
  readonly parameters: readonly AttributeSet[];
}

export const NO_ATTRIBUTES: AttributeSet = [];
export const NO_ATTRIBUTE_LIST: AttributeList = { function: NO_ATTRIBUTES, result: NO_ATTRIBUTES, parameters: [] };

export type AttributePlace = 'function' | 'parameter' | 'result';

export interface AttributeRule {
  readonly name: string;
  readonly kind: Exclude<Attribute['kind'], 'string'>;
  readonly places: readonly AttributePlace[];
  /** Its position in a set. */
  readonly rank: number;
}

const PLACE_LETTERS: Record<string, AttributePlace> = { f: 'function', p: 'parameter', r: 'result' };

/** In LLVM's order. Letters after a colon give the places, where those are not just the function. */
const KEYWORDS: Record<AttributeRule['kind'], string> = {
  flag: `allocalign:p allocptr:p alwaysinline builtin cold convergent coro_only_destroy_when_complete coro_elide_safe
    dead_on_return:p dead_on_unwind:p disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable
    immarg:p inreg:pr inlinehint jumptable minsize mustprogress naked nest:p noalias:pr nobuiltin nocallback nocf_check
    nocreateundeforpoison nodivergencesource noduplicate noext:pr nofree:fp noimplicitfloat noinline nomerge noprofile
    norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef:pr nounwind nonlazybind
    nonnull:pr null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone:p readonly:p
    returned:p returns_twice signext:pr safestack sanitize_address sanitize_alloc_token sanitize_hwaddress
    sanitize_memtag sanitize_memory sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
    sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq
    sspstrong strictfp swiftasync:p swifterror:p swiftself:p willreturn writable:p writeonly:p zeroext:pr`,
  type: 'byref:p byval:p elementtype:p inalloca:p preallocated:fp sret:p',
  integer: `align:pr allockind allocsize captures:p dereferenceable:pr dereferenceable_or_null:pr memory nofpclass:pr
    alignstack:fpr uwtable vscale_range`,
  range: 'range:pr',
  ranges: 'initializes:p',
};

/** Every keyword attribute of LLVM 22. */
export const ATTRIBUTE_RULES: ReadonlyMap<string, AttributeRule> = new Map(
  Object.entries(KEYWORDS)
    .flatMap(([kind, words]) => words.split(/\s+/).map((word) => [kind as AttributeRule['kind'], word] as const))
    .map(([kind, word], rank) => {
      const [name, letters = 'f'] = word.split(':');
      return [name, { name, kind, rank, places: letters.split('').map((letter) => PLACE_LETTERS[letter]) }];
    }),
);

function compareAttributes(left: Attribute, right: Attribute): number {
  if ((left.kind === 'string') !== (right.kind === 'string')) return left.kind === 'string' ? 1 : -1;
  if (left.kind === 'string') return left.name < right.name ? -1 : Number(left.name > right.name);
  return (
    (ATTRIBUTE_RULES.get(left.name)?.rank ?? -1) - (ATTRIBUTE_RULES.get(right.name)?.rank ?? -1) ||
    left.name.localeCompare(right.name)
  );
}

/** Sorts the attributes. Of several with one name, the last wins. */
export function attributeSet(attributes: readonly Attribute[]): AttributeSet {
  if (attributes.length < 2) return attributes.length === 0 ? NO_ATTRIBUTES : attributes;
  if (attributes.every((attribute, i) => i === 0 || compareAttributes(attributes[i - 1], attribute) < 0))
    return attributes;
  return attributes
    .toSorted(compareAttributes)
    .filter((attribute, i, sorted) => i + 1 === sorted.length || compareAttributes(attribute, sorted[i + 1]) !== 0);
}

export function parameterAttributes(list: AttributeList, index: number): AttributeSet {
  return index < list.parameters.length ? list.parameters[index] : NO_ATTRIBUTES;
}

/** Looks among the keyword attributes only. */
export function findAttribute(set: AttributeSet, name: string): Attribute | undefined {
  for (const attribute of set) {
    if (attribute.kind === 'string') break;
    if (attribute.name === name) return attribute;
  }
  return undefined;
}

export function hasAttribute(set: AttributeSet, name: string): boolean {
  return findAttribute(set, name) !== undefined;
}

export function integerAttribute(set: AttributeSet, name: string): bigint | undefined {
  const attribute = findAttribute(set, name);
  return attribute?.kind === 'integer' ? attribute.value : undefined;
}

export function typeAttribute(set: AttributeSet, name: string): Type | undefined {
  const attribute = findAttribute(set, name);
  return attribute?.kind === 'type' ? attribute.type : undefined;
}

export function stringAttribute(set: AttributeSet, name: ByteString): ByteString | undefined {
  for (const attribute of set) if (attribute.kind === 'string' && attribute.name === name) return attribute.value;
  return undefined;
}
