// LLVM IR's types are MLIR's already. Those with parts only have to move into the new module's context.
import type { Context } from '../ir/context.ts';
import { vectorType } from '../ir/types/builtin-types.ts';
import {
  PTR,
  arrayType,
  freshStructType,
  literalStructType,
  llvmFunctionType,
  llvmVectorType,
  namedStructType,
  pointerType,
  setStructBody,
  setStructOpaque,
  targetType,
} from '../ir/types/llvm-types.ts';
import type { StructType, Type, VectorType } from '../ir/types/types.ts';
import { isNumberedStruct } from '../llvm-ir/type-text.ts';
import { checkNesting } from '../support/limits.ts';

export class TypeImporter {
  private readonly context: Context;
  private readonly imported = new Map<Type, Type>();
  /** The named structs whose fields are being imported. */
  private readonly open = new Set<StructType>();
  private depth = 0;

  constructor(context: Context) {
    this.context = context;
  }

  readonly of = (type: Type): Type => {
    if (type === PTR || type.kind === 'integer') return type;
    let result = this.imported.get(type);
    if (!result) {
      checkNesting(++this.depth);
      this.imported.set(type, (result = this.rebuild(type)));
      this.depth--;
    }
    return result;
  };

  private rebuild(type: Type): Type {
    const { context, of } = this;
    switch (type.kind) {
      case 'pointer':
        return pointerType(context, type.addressSpace, type.pointee && of(type.pointee));
      case 'array':
        return arrayType(context, type.length, of(type.element));
      case 'vector':
        return this.vector(type);
      case 'llvm-function':
        return llvmFunctionType(context, of(type.result), type.parameters.map(of), type.isVariadic);
      case 'target':
        return targetType(context, type.name, type.types.map(of), type.integers);
      case 'struct':
        if (type.name !== undefined) return this.namedStruct(type);
        return literalStructType(context, type.fields.map(of), type.isPacked);
      default:
        return type;
    }
  }

  private vector({ shape, scalable, element }: VectorType): Type {
    const lane = this.of(element);
    // A builtin vector cannot hold typed pointers.
    if (lane.kind === 'pointer' && lane.pointee) return llvmVectorType(this.context, shape[0], lane, scalable[0]);
    return vectorType(this.context, shape, lane, scalable);
  }

  /** Numbered structs are named "", ".1" and so on, inner ones first, unless a field leads back to the struct. */
  private namedStruct(type: StructType): StructType {
    if (this.open.has(type)) return this.declare(type);
    this.open.add(type);
    if (!isNumberedStruct(type)) this.imported.set(type, this.declare(type));
    const fields = type.fields.map(this.of);
    this.open.delete(type);

    const struct = (this.imported.get(type) as StructType | undefined) ?? this.declare(type);
    if (type.state === 'defined') setStructBody(struct, fields, type.isPacked);
    else setStructOpaque(struct);
    return struct;
  }

  private declare(type: StructType): StructType {
    if (!isNumberedStruct(type)) return freshStructType(this.context, type.name!);
    const isShared = type.state !== 'defined' && this.context.namedStructs.get('')?.state !== 'defined';
    return isShared ? namedStructType(this.context, '') : freshStructType(this.context, '');
  }
}
