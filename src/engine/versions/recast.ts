// Puts the same operation, as another version declares it, in an operation's place.
import { GetElementPtr, indicesOf, type GepIndex } from '../dialects/llvm/operations/getelementptr.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import { Builder } from '../ir/builder.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import { isFallback } from '../ir/definition/property.ts';
import { constantIntegerOf } from '../ir/folding.ts';
import type { Operation } from '../ir/operation.ts';
import { typesOf, type Value } from '../ir/value.ts';
import type { ByteString } from '../support/byte-string.ts';
import type { UntypedView } from '../syntax/parser/op-draft.ts';
import type { Entry } from '../syntax/printer/op-printer.ts';

/** Operands and properties by name. One that is `undefined` has been dealt with, and is left out. */
export type Overrides = Readonly<Record<string, unknown>>;

/** Called for each property that is set, and that the other version lacks. */
export type Leftover = (made: Operation, name: string, value: Attribute) => void;

/** Operands and properties of the same name carry over by value, however each version stores them. */
export function recast(op: Operation, target: OpDefinition, overrides: Overrides = {}, leftover?: Leftover): Operation {
  const { definition: source, context } = op;
  const view = source.view(op) as UntypedView;
  const named: Record<string, unknown> = {};
  for (const { name } of target.operandSlots) named[name] = view[name];
  for (const [name] of target.successorSlots) named[name] = view[name];
  const attributes = new Map<ByteString, Attribute>();
  const lacking: Entry[] = [];
  for (const [name, value] of op.attributes) {
    const property = source.properties.get(name);
    if (name in overrides || source.sizeProperties.includes(name)) continue;
    if (!property) attributes.set(name, value);
    else if (isFallback(context, property, value)) continue;
    else if (target.properties.has(name)) named[name] = property.read(value);
    else lacking.push([name, value]);
  }
  const made = builderAt(op).create(target, { ...named, ...overrides, attributes }, typesOf(op.results));
  for (const [index, region] of op.regions.entries()) {
    made.regions[index].span = region.span;
    while (region.first) made.regions[index].insert(region.first);
  }
  for (const [name, value] of lacking) leftover?.(made, name, value);
  made.otherSpans = op.otherSpans;
  replaceOperation(op, made.results);
  return made;
}

/** New operations go before `op`, and take its origin. */
export function builderAt(op: Operation): Builder {
  const builder = new Builder(op.context).before(op);
  builder.origin = op;
  return builder;
}

export function replaceOperation(op: Operation, replacements: readonly Value[]): void {
  for (const result of op.results) {
    const replacement = replacements[result.index];
    if (!replacement.isUsed && replacement.definingOp) {
      replacement.name ??= result.name;
      replacement.span = result.span;
    }
    result.replaceAllUsesWith(replacement);
  }
  op.erase();
}

/** In the order of the text, and safe to change while it is gone through. */
export function operationsInside(root: Operation): Operation[] {
  const ops: Operation[] = [];
  root.forEachChild((child) => child.walk((op) => ops.push(op)));
  return ops;
}

/** Whether it is a `getelementptr` of zeros, which among typed pointers often serves as a cast. */
export function stepsToFirstMember(op: Operation): boolean {
  const address = GetElementPtr.match(op);
  const isZero = (index: GepIndex): boolean =>
    typeof index === 'number' ? index === 0 : constantIntegerOf(index) === 0n;
  return address !== undefined && indicesOf(address).every(isZero);
}
