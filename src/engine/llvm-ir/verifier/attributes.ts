// The attributes of parameters and results.
import { scalarOf } from '../../ir/types/queries.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import { memoryAccess } from '../model/attribute-values.ts';
import {
  hasAttribute,
  integerAttribute,
  type Attribute,
  type AttributeList,
  type AttributeSet,
} from '../model/attributes.ts';
import { isPointerLike, primitiveBits, takesFastMath } from '../model/operand-rules.ts';
import { holdsTargetTypeWithout } from '../model/target-types.ts';
import { attributeText } from '../printer/attribute-text.ts';
import { quotedType } from '../type-text.ts';
import { checkFunctionAttributes, checkIncompatiblePairs, checkStringAttribute } from './function-attributes.ts';
import type { Verifier } from './verifier.ts';

const INTEGER_ONLY: ReadonlySet<string> = new Set(['allocalign', 'signext', 'zeroext']);
const POINTER_ONLY: ReadonlySet<string> = new Set(
  `noalias nonnull readnone readonly dereferenceable dereferenceable_or_null writable dead_on_unwind dead_on_return
  initializes captures nocapture nest swifterror preallocated inalloca byval sret byref elementtype allocptr`.split(
    /\s+/,
  ),
);

const INCOMPATIBLE_PAIRS = [
  ['inalloca', 'readonly'],
  ['sret', 'returned'],
  ['zeroext', 'signext'],
  ['readnone', 'readonly'],
  ['readnone', 'writeonly'],
  ['readonly', 'writeonly'],
  ['writable', 'readnone'],
  ['writable', 'readonly'],
];

/** Ways to pass an argument. `sret` and `inreg` count as one. */
const PASSING_MODES = ['byval', 'inalloca', 'preallocated', 'nest', 'byref'];
const ONCE_PER_CALL: ReadonlySet<string> = new Set([
  'nest',
  'returned',
  'sret',
  'swiftself',
  'swiftasync',
  'swifterror',
]);
const MAX_PASSED_SIZE = 1n << 32n;

function suits(attribute: Attribute, type: Type): boolean {
  const { name } = attribute;
  if (name === 'noundef') return type.kind !== 'void';
  if (name === 'align') return isPointerLike(type);
  if (name === 'nofpclass') return takesFastMath(type);
  if (attribute.kind === 'range') return scalarOf(type) === attribute.type;
  if (INTEGER_ONLY.has(name)) return type.kind === 'integer';
  return type.kind === 'pointer' || !POINTER_ONLY.has(name);
}

function checkCombination(verifier: Verifier, set: AttributeSet, span: Span): void {
  const has = (name: string): boolean => hasAttribute(set, name);
  if (has('immarg') && set.length > (has('range') ? 2 : 1)) {
    verifier.fail("Attribute 'immarg' is incompatible with other attributes except the 'range' attribute", span);
  }
  if (PASSING_MODES.filter(has).length + Number(has('sret') || has('inreg')) > 1) {
    verifier.fail(
      "Attributes 'byval', 'inalloca', 'preallocated', 'inreg', 'nest', 'byref', and 'sret' are incompatible!",
      span,
    );
  }
  checkIncompatiblePairs(verifier, set, INCOMPATIBLE_PAIRS, span);
}

function checkTypeAttribute(verifier: Verifier, name: string, held: Type, pointer: Type, span: Span): void {
  const { layout } = verifier.module;
  if (pointer.kind === 'pointer' && pointer.pointee && pointer.pointee !== held) {
    verifier.fail(`Attribute '${name}' type does not match parameter!`, span);
  }
  if (name === 'sret' || name === 'elementtype') return;
  verifier.require(layout.isSized(held), `Attribute '${name}' does not support unsized types!`, span);
  verifier.require(
    name !== 'byval' || !holdsTargetTypeWithout(held, 'local'),
    "'byval' argument has illegal target extension type",
    span,
  );
  verifier.require(layout.allocSize(held) < MAX_PASSED_SIZE, `huge '${name}' arguments are unsupported`, span);
}

/** A quick test that spares the commonest sets the search for conflicts. */
function mayConflict(set: AttributeSet): boolean {
  let count = 0;
  for (const { name } of set) {
    if (name === 'immarg') return set.length > 1;
    if (name !== 'noundef' && name !== 'align' && name !== 'nonnull' && name !== 'dereferenceable') count++;
  }
  return count > 1;
}

function checkValueAttributes(verifier: Verifier, set: AttributeSet, type: Type, spanOf: () => Span): void {
  if (mayConflict(set)) checkCombination(verifier, set, spanOf());
  for (const attribute of set) {
    if (attribute.kind === 'string') {
      checkStringAttribute(verifier, attribute.name, attribute.value);
    } else if (!suits(attribute, type)) {
      const notes = [{ message: `the type is ${quotedType(type)}` }];
      verifier.fail(`Attribute '${attributeText(attribute)}' applied to incompatible type!`, spanOf(), { notes });
    } else if (attribute.kind === 'type') {
      checkTypeAttribute(verifier, attribute.name, attribute.type, type, spanOf());
    }
  }
}

function canReturnAs(parameter: Type, result: Type): boolean {
  if (parameter === result) return true;
  if (parameter.kind === 'pointer' && result.kind === 'pointer') return parameter.addressSpace === result.addressSpace;
  return parameter.kind === 'vector' && result.kind === 'vector' && primitiveBits(parameter) === primitiveBits(result);
}

/** A function or a call, as far as its attributes care. */
export interface AttributeHolder {
  readonly attributes: AttributeList;
  readonly type: LlvmFunctionType;
  /** The parameters or arguments. */
  readonly values: readonly { readonly type: Type }[];
  readonly spanAt: (index: number) => Span;
  readonly callee: 'intrinsic' | 'inline-asm' | 'other';
}

export function checkAttributeList(verifier: Verifier, holder: AttributeHolder): void {
  const { attributes, type, values, spanAt } = holder;
  if (attributes.result.length > 0) checkValueAttributes(verifier, attributes.result, type.result, () => verifier.span);
  for (let index = 0; index < attributes.parameters.length; index++) {
    const set = attributes.parameters[index];
    if (set.length === 0) continue;
    checkValueAttributes(verifier, set, values[index].type, () => spanAt(index));
    for (const { kind, name } of set)
      if (kind !== 'string' && name !== 'noundef') checkPlacement(verifier, holder, name, index);
  }
  if (attributes.function.length > 0) checkFunctionAttributes(verifier, attributes.function, type);
}

function checkPlacement(
  verifier: Verifier,
  { attributes, type, values, spanAt, callee }: AttributeHolder,
  name: string,
  index: number,
): void {
  const refuse = (message: string): never => verifier.fail(message, spanAt(index));
  if (ONCE_PER_CALL.has(name) && attributes.parameters.findIndex((set) => hasAttribute(set, name)) < index) {
    refuse(`Cannot have multiple '${name}' parameters!`);
  }
  const isVariadic = index >= type.parameters.length;
  switch (name) {
    case 'immarg':
      if (callee !== 'intrinsic') refuse('immarg attribute only applies to intrinsics');
      break;
    case 'elementtype':
      if (callee === 'other' && !isVariadic)
        refuse("Attribute 'elementtype' can only be applied to intrinsics and inline asm.");
      break;
    case 'returned':
      if (!canReturnAs(values[index].type, type.result))
        refuse("Incompatible argument and return types for 'returned' attribute");
      break;
    case 'sret':
      if (isVariadic && callee !== 'intrinsic') refuse("Attribute 'sret' cannot be used for vararg call arguments!");
      if (!isVariadic && index > 1) refuse("Attribute 'sret' is not on first or second parameter!");
      break;
    case 'inalloca':
      if (index !== (isVariadic ? attributes.parameters : type.parameters).length - 1)
        refuse("inalloca isn't on the last parameter!");
      break;
    case 'writable': {
      const effects = integerAttribute(attributes.function, 'memory');
      if (effects !== undefined && !memoryAccess(effects, 'argmem').endsWith('write')) {
        refuse('Attribute writable and memory without argmem: write are incompatible!');
      }
    }
  }
}
