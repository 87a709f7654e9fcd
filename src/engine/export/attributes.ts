// From properties and `llvm.*` dictionaries to the attributes of functions, calls, parameters and variables.
import { keptText } from '../dialects/llvm/kept.ts';
import { ConstantRange, type MemoryEffects } from '../dialects/llvm/attributes.ts';
import type { ParameterAttributes } from '../dialects/shared/function-signature.ts';
import type { ArrayAttr, Attribute as MlirAttribute, DictionaryAttr } from '../ir/attributes/attributes.ts';
import type { Operation } from '../ir/operation.ts';
import { integerType } from '../ir/types/builtin-types.ts';
import { packMemoryEffects, type MemoryLocation } from '../llvm-ir/model/attribute-values.ts';
import { ATTRIBUTE_RULES, attributeSet, NO_ATTRIBUTE_LIST, NO_ATTRIBUTES } from '../llvm-ir/model/attributes.ts';
import type { Attribute, AttributeList, AttributeSet } from '../llvm-ir/model/attributes.ts';
import { fromByteString, type ByteString } from '../support/byte-string.ts';
import { isPowerOfTwo } from '../support/integers.ts';
import type { ParamsOf } from '../syntax/declare/define-attribute.ts';
import type { Exporter } from './exporter.ts';
import { Refusal } from './refusal.ts';

const GREATEST_ALIGNMENT = 2 ** 32;

export function checkAlignment(bytes: number): number {
  if (isPowerOfTwo(BigInt(bytes)) && bytes <= GREATEST_ALIGNMENT) return bytes;
  throw new Refusal(`the alignment ${bytes} is not a power of two up to 2^32`);
}

/** Zero stands for none. */
export function optionalAlignment(bytes: number | undefined): number | undefined {
  return bytes ? checkAlignment(bytes) : undefined;
}

export function attributeList(
  exporter: Exporter,
  { arg_attrs, res_attrs }: { readonly arg_attrs?: ParameterAttributes; readonly res_attrs?: ParameterAttributes },
  ofFunction: readonly Attribute[],
): AttributeList {
  if (!arg_attrs && !res_attrs && ofFunction.length === 0) return NO_ATTRIBUTE_LIST;
  const setOf = (dictionary: DictionaryAttr | undefined): AttributeSet => parameterSet(exporter, dictionary);
  return { function: attributeSet(ofFunction), result: setOf(res_attrs?.[0]), parameters: arg_attrs?.map(setOf) ?? [] };
}

const parameterSets = new WeakMap<DictionaryAttr, AttributeSet>();

function parameterSet(exporter: Exporter, dictionary: DictionaryAttr | undefined): AttributeSet {
  if (!dictionary) return NO_ATTRIBUTES;
  let set = parameterSets.get(dictionary);
  if (!set) {
    set = attributeSet(
      [...dictionary.entries].flatMap(([name, value]) => parameterAttribute(exporter, name, value) ?? []),
    );
    parameterSets.set(dictionary, set);
  }
  return set;
}

/** Nothing for an attribute that means nothing to LLVM, such as another dialect's. */
function parameterAttribute(exporter: Exporter, key: ByteString, value: MlirAttribute): Attribute | undefined {
  if (key === 'llvm.nocapture') return { kind: 'integer', name: 'captures', value: 0n };
  const rule = key.startsWith('llvm.') ? ATTRIBUTE_RULES.get(key.slice('llvm.'.length)) : undefined;
  if (!rule?.places.includes('parameter')) return undefined;
  const { kind, name } = rule;
  if (kind === 'flag' && value.kind === 'unit') return { kind, name };
  if (kind === 'type' && value.kind === 'type') return { kind, name, type: exporter.types.check(value.value) };
  if (kind === 'integer' && value.kind === 'integer') return integerAttribute(name, value.value);
  if (kind === 'range' && ConstantRange.is(value)) {
    const { width, lower, upper } = value.params;
    return { kind, name: 'range', type: integerType(width), range: [lower, upper] };
  }
  throw new Refusal(`'${key}' has the wrong kind of value`);
}

function integerAttribute(name: string, value: bigint): Attribute | undefined {
  if (value === 0n && /^(align|dereferenceable|uwtable)/.test(name)) return undefined;
  if (name.startsWith('align')) checkAlignment(Number(value));
  return { kind: 'integer', name, value: BigInt.asUintN(64, value) };
}

/** The unit properties of functions and calls, and the keywords that they become. */
const KEYWORDS: ReadonlyMap<string, string> = new Map([
  ['convergent', 'convergent'],
  ['no_unwind', 'nounwind'],
  ['will_return', 'willreturn'],
  ['no_inline', 'noinline'],
  ['always_inline', 'alwaysinline'],
  ['inline_hint', 'inlinehint'],
  ['optimize_none', 'optnone'],
]);

type Effects = ParamsOf<typeof MemoryEffects>;

const EFFECT_FIELDS: Record<MemoryLocation, keyof Effects> = {
  argmem: 'argMem',
  inaccessiblemem: 'inaccessibleMem',
  errnomem: 'errnoMem',
  other: 'other',
  target_mem0: 'targetMem0',
  target_mem1: 'targetMem1',
};

/** What a function or a call promises of its behaviour. */
export function behaviourAttributes(op: {
  readonly operation: Operation;
  readonly memory_effects?: Effects;
}): Attribute[] {
  const { operation, memory_effects: effects } = op;
  const attributes: Attribute[] = [];
  for (const property of operation.attributes.keys()) {
    const name = KEYWORDS.get(property);
    if (name && operation.definition.owns(property)) attributes.push({ kind: 'flag', name });
  }
  if (effects)
    attributes.push({
      kind: 'integer',
      name: 'memory',
      value: packMemoryEffects((location) => effects[EFFECT_FIELDS[location]]),
    });
  return attributes;
}

/** Each entry is a name, or a pair of a name and a value. A name that LLVM has no keyword for is a string attribute. */
export function passthroughAttributes(entries: ArrayAttr | undefined, op: Operation): Attribute[] {
  return withoutKeptStrings(entries?.elements ?? [], op).flatMap((entry) => {
    const parts = entry.kind === 'array' ? entry.elements : [entry];
    const [key, value] = parts.map((part) => (part.kind === 'string' ? part.value : undefined));
    if (key === undefined || (entry.kind === 'array' && (parts.length !== 2 || value === undefined))) {
      throw new Refusal("expected 'passthrough' to contain string or array attributes, each array with two strings");
    }
    return passthroughAttribute(key, value ?? '') ?? [];
  });
}

/** A string attribute that is spelled like a keyword comes back from `lowerdeck.attributes`. Strings are listed last. */
function withoutKeptStrings(entries: readonly MlirAttribute[], op: Operation): readonly MlirAttribute[] {
  const names = [...(keptText(op, 'attributes')?.matchAll(/(?<=^"| ")\w+(?=")/g) ?? [])].map(([name]) => name);
  const keys = entries.map((entry) => (entry.kind === 'array' ? entry.elements.at(0) : entry));
  const positions = names.map((name) => keys.findLastIndex((key) => key?.kind === 'string' && key.value === name));
  return entries.filter((_, position) => !positions.includes(position));
}

function passthroughAttribute(name: ByteString, value: ByteString): Attribute | undefined {
  const kind = ATTRIBUTE_RULES.get(name)?.kind;
  if (!kind) return { kind: 'string', name, value };
  if (kind === 'flag' && value === '') return { kind, name };
  if (kind === 'integer' && /^(\d+|0x[\da-f]+)$/i.test(value)) return integerAttribute(name, BigInt(value));
  if (kind === 'flag')
    throw new Refusal(`LLVM attribute '${name}' does not expect a value, found '${fromByteString(value)}'`);
  throw new Refusal(
    `LLVM attribute '${name}' expects ${kind === 'integer' ? 'a number as its value' : 'a value that a string cannot give'}`,
  );
}
