// The access tags of type-based alias analysis. Each names a base type, an access type and an offset,
// and following the fields at that offset has to lead from the one type to the other.
import { integerIn, isNode, operandsOf, type Metadata, type MetadataNode } from '../model/metadata.ts';
import type { Verifier } from './verifier.ts';

interface Field {
  readonly type: MetadataNode;
  readonly offset: bigint;
}

function isRoot(node: MetadataNode): boolean {
  return operandsOf(node).length < 2;
}

const scalarVerdicts = new WeakMap<MetadataNode, boolean>();

/** In the old format: a name, a parent and perhaps a zero, and so on up to the root. */
function isScalarType(node: MetadataNode): boolean {
  const chain = new Set<MetadataNode>();
  let current = node;
  let verdict = scalarVerdicts.get(current);
  while (verdict === undefined) {
    const operands = operandsOf(current);
    const [name, parent, offset] = operands;
    const isWellFormed =
      name?.kind === 'string' && (operands.length === 2 || (operands.length === 3 && integerIn(offset) === 0n));
    chain.add(current);
    if (!isWellFormed || !isNode(parent) || chain.has(parent)) verdict = false;
    else verdict = isRoot(parent) || scalarVerdicts.get((current = parent));
  }
  for (const link of chain) scalarVerdicts.set(link, verdict);
  return verdict;
}

/** A scalar's one field is its parent. `offsetType` is the type that all offsets must have. */
function fieldsOf(verifier: Verifier, node: MetadataNode, isNewFormat: boolean, offsetType: Metadata): Field[] {
  const operands = operandsOf(node);
  const { span } = node;
  if (operands.length === 2) {
    verifier.require(isScalarType(node) && isNode(operands[1]), 'Access type node must be a valid scalar type', span);
    return [{ type: operands[1], offset: 0n }];
  }
  if (isNewFormat) {
    verifier.require(
      operands.length % 3 === 0,
      'Access tag nodes must have the number of operands that is a multiple of 3!',
      span,
    );
    verifier.require(integerIn(operands[1]) !== undefined, 'Type size nodes must be constants!', span);
    if (operands.length === 3 && isNode(operands[0])) return [{ type: operands[0], offset: 0n }];
  } else {
    verifier.require(operands.length % 2 === 1, 'Struct tag nodes must have an odd number of operands!', span);
    verifier.require(operands[0]?.kind === 'string', 'Struct tag nodes have a string as their first operand', span);
  }
  const fields: Field[] = [];
  for (let index = isNewFormat ? 3 : 1; index < operands.length; index += isNewFormat ? 3 : 2) {
    const [type, written, size] = operands.slice(index, index + 3);
    const offset = integerIn(written);
    verifier.require(isNode(type), 'Incorrect field entry in struct type node!', span);
    verifier.require(offset !== undefined, 'Offset entries must be constants!', span);
    verifier.require(
      haveSameType(written, offsetType),
      'Bitwidth between the offsets and struct type entries must match',
      span,
    );
    verifier.require(offset >= (fields.at(-1)?.offset ?? 0n), 'Offsets must be increasing!', span);
    verifier.require(!isNewFormat || integerIn(size) !== undefined, 'Member size entries must be constants!', span);
    fields.push({ type, offset });
  }
  return fields;
}

function haveSameType(left: Metadata | undefined, right: Metadata): boolean {
  return left?.kind === 'value' && right.kind === 'value' && left.value.type === right.value.type;
}

export function checkAccessTag(verifier: Verifier, tag: MetadataNode): void {
  if (!verifier.isNew('access tag', tag)) return;
  const operands = operandsOf(tag);
  const [base, access, writtenOffset] = operands;
  verifier.span = tag.span;
  verifier.require(operands.length > 0, 'TBAA metadata cannot have 0 operands');
  verifier.require(
    isNode(base) && isNode(access),
    'Malformed struct tag metadata: base and access-type should be non-null and point to Metadata nodes',
  );
  const isNewFormat = operandsOf(access).length >= 3 && isNode(operandsOf(access)[0]);
  const count = isNewFormat ? 4 : 3;
  verifier.require(
    operands.length === count || operands.length === count + 1,
    `Struct tag metadata must have either ${count} or ${count + 1} operands`,
  );
  verifier.require(!isNewFormat || integerIn(operands[3]) !== undefined, 'Access size field must be a constant');
  const immutability = operands.length > count ? integerIn(operands[count]) : 0n;
  verifier.require(
    immutability === 0n || immutability === 1n || immutability === -1n,
    'Immutability part of the struct tag metadata must be either 0 or 1',
  );
  verifier.require(isNewFormat || isScalarType(access), 'Access type node must be a valid scalar type');
  let offset = integerIn(writtenOffset);
  verifier.require(writtenOffset && offset !== undefined, 'Offset must be constant integer');

  const path = new Set<MetadataNode>();
  let type = base;
  while (!isRoot(type)) {
    verifier.require(path.size < path.add(type).size, 'Cycle detected in struct path');
    const fields = fieldsOf(verifier, type, isNewFormat, writtenOffset);
    verifier.require(
      offset === 0n || (type !== access && !isScalarType(type)),
      'Offset not zero at the point of scalar access',
    );
    if (isNewFormat && type === access) break;
    const within: bigint = offset;
    const field = fields.findLast((candidate) => candidate.offset <= within);
    verifier.require(field, 'Could not find TBAA parent in struct type node');
    type = field.type;
    offset -= field.offset;
  }
  verifier.require(path.has(access), 'Did not see access type in access path!');
}
