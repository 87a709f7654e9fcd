// From MLIR 15's types to those of LLVM IR and MLIR 22, in which one kind of vector holds anything.
import type { Attribute } from '../ir/attributes/attributes.ts';
import { typeAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Retyping } from '../ir/clone.ts';
import type { Context } from '../ir/context.ts';
import { I64, vectorType } from '../ir/types/builtin-types.ts';
import { namedStructType, pointerType, setStructBody, setStructOpaque } from '../ir/types/llvm-types.ts';
import { partsOf } from '../ir/types/queries.ts';
import { mapLeaves, withParts } from '../ir/types/rebuild.ts';
import type { Type } from '../ir/types/types.ts';
import { checkNesting } from '../support/limits.ts';

export class Retyper implements Retyping {
  readonly context: Context;
  hasMetOpaquePointer = false;
  private readonly keepsPointees: boolean;
  private readonly known = new Map<Type, Type>();
  private depth = 0;

  /** Without `keepsPointees`, every pointer becomes opaque. */
  constructor(context: Context, keepsPointees: boolean) {
    this.context = context;
    this.keepsPointees = keepsPointees;
  }

  type(type: Type): Type {
    let result = this.known.get(type);
    if (!result) {
      checkNesting(++this.depth);
      this.known.set(type, (result = this.rebuild(type)));
      this.depth--;
    }
    return result;
  }

  attribute(attribute: Attribute): Attribute {
    const { context } = this;
    return mapLeaves(context, attribute, (leaf) =>
      leaf.kind === 'type' ? typeAttr(context, this.type(leaf.value)) : leaf,
    );
  }

  private rebuild(type: Type): Type {
    const { context, keepsPointees } = this;
    if (type.kind === 'x86_mmx' && !keepsPointees) return vectorType(context, [1], I64);
    if (type.kind === 'pointer' && !type.pointee) this.hasMetOpaquePointer = true;
    if (type.kind === 'pointer' && !keepsPointees) return pointerType(context, type.addressSpace);
    if (type.kind === 'llvm-vector')
      return vectorType(context, [type.length], this.type(type.element), [type.isScalable]);
    const parts = (): Type[] => partsOf(type).map((part) => this.type(part));
    if (type.kind !== 'struct' || type.name === undefined) return withParts(context, type, parts());
    const struct = namedStructType(context, type.name);
    this.known.set(type, struct);
    if (type.state === 'defined') setStructBody(struct, parts(), type.isPacked);
    else setStructOpaque(struct);
    return struct;
  }
}
