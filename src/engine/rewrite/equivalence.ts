// When two operations do the same.
import type { Block } from '../ir/block.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import type { Value } from '../ir/value.ts';
import { hashText, mix } from '../support/hash.ts';

/** Whether they are equal in all but operands, successors and the contents of regions. */
export function haveSameShape(left: Operation, right: Operation): boolean {
  if (left.name !== right.name || left.attributes.size !== right.attributes.size) return false;
  if (left.operands.length !== right.operands.length || left.regions.length !== right.regions.length) return false;
  for (const [name, attribute] of left.attributes) if (right.attribute(name) !== attribute) return false;
  return haveSameTypes(left.results, right.results);
}

export function haveSameTypes(left: readonly Value[], right: readonly Value[]): boolean {
  return left.length === right.length && left.every(({ type }, index) => type === right[index].type);
}

/** Equal for operations of the same shape. */
export function shapeHash(op: Operation): number {
  let hash = hashText(op.name);
  // Attributes are in no order.
  for (const { id } of op.attributes.values()) hash = (hash + mix(id, id)) | 0;
  for (const { type } of op.results) hash = mix(hash, type.id);
  return hash;
}

/** Whether one could take the other's place. `pairs` leads from what the left one defines inside to its twin. */
export function areEquivalent(left: Operation, right: Operation, pairs?: Map<Value | Block, Value | Block>): boolean {
  if (!haveSameShape(left, right)) return false;
  const operands = pairs ? left.operands.map((operand) => pairs.get(operand) ?? operand) : left.operands;
  const areInOrder = operands.every((operand, index) => operand === right.operands[index]);
  const areSwapped = (): boolean =>
    operands.length === 2 && operands[0] === right.operands[1] && operands[1] === right.operands[0];
  if (!areInOrder && !(left.has('commutative') && areSwapped())) return false;
  if (left.successors.length !== right.successors.length) return false;
  if (!left.successors.every((block, index) => pairs?.get(block) === right.successors[index])) return false;
  for (const result of left.results) pairs?.set(result, right.results[result.index]);
  return left.regions.every((region, index) => areEquivalentRegions(region, right.regions[index], pairs ?? new Map()));
}

function areEquivalentRegions(left: Region, right: Region, pairs: Map<Value | Block, Value | Block>): boolean {
  const [blocks, twins] = [left.blocks(), right.blocks()];
  if (blocks.length !== twins.length) return false;
  for (const [index, block] of blocks.entries()) {
    if (!haveSameTypes(block.arguments, twins[index].arguments)) return false;
    pairs.set(block, twins[index]);
    for (const argument of block.arguments) pairs.set(argument, twins[index].arguments[argument.index]);
  }
  return blocks.every((block, index) => {
    let [op, twin] = [block.first, twins[index].first];
    while (op && twin && areEquivalent(op, twin, pairs)) [op, twin] = [op.next, twin.next];
    return !op && !twin;
  });
}
