import type { Builder } from '../../../ir/builder.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import type { FloatType, Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { floatFromNumber } from '../../../support/float/convert.ts';
import type { FloatPredicate, IntegerPredicate } from '../../arith/attributes.ts';
import { lanesAttr, shapedLike } from '../../arith/lanes.ts';
import * as llvm from '../operations.ts';
import { attributesFor } from './flags.ts';

/** Writes a formula in the LLVM dialect, for a scalar or a vector. Types are given as scalars, and take its shape. */
export class LlvmWriter {
  readonly builder: Builder;
  /** The type that the formula is to have. */
  readonly type: Type;

  constructor(builder: Builder, type: Type) {
    this.builder = builder;
    this.type = type;
  }

  shaped(scalar: Type): Type {
    return shapedLike(this.builder.context, this.type, scalar);
  }

  /** A float is given by its bits. */
  constant(lane: bigint | number, scalar: Type = scalarOf(this.type)): Value {
    const type = this.shaped(scalar);
    return this.builder.value(llvm.Constant, { value: lanesAttr(this.builder.context, type, [BigInt(lane)])! }, type);
  }

  float(value: number, scalar = scalarOf(this.type) as FloatType): Value {
    return this.constant(floatFromNumber(scalar.format, value), scalar);
  }

  /** An operation whose result has the type of its first operand. A number stands for a constant of that type. */
  apply(definition: OpDefinition, first: Value, ...rest: (Value | bigint | number)[]): Value {
    const operands = [first, ...rest.map((operand) => this.valueFor(operand, first))];
    return this.builder.createGeneric(definition, { operands, resultTypes: [first.type] }).results[0];
  }

  /** An operation with the attributes and flags of `original`. */
  like(original: Operation, definition: OpDefinition, operands: readonly Value[], type = this.type): Value {
    const attributes = attributesFor(original, definition);
    return this.builder.createGeneric(definition, { operands: [...operands], resultTypes: [type], attributes })
      .results[0];
  }

  cast(definition: OpDefinition, value: Value, scalar: Type): Value {
    return this.builder.createGeneric(definition, { operands: [value], resultTypes: [this.shaped(scalar)] }).results[0];
  }

  /** Truncates, extends in the given way, or leaves as it is. */
  resized(value: Value, extension: OpDefinition, scalar: Type = scalarOf(this.type)): Value {
    const growth = bitWidth(scalar) - bitWidth(scalarOf(value.type));
    return growth === 0 ? value : this.cast(growth < 0 ? llvm.Trunc : extension, value, scalar);
  }

  compare(lhs: Value, predicate: IntegerPredicate, rhs: Value | bigint | number): Value {
    return this.builder.value(llvm.ICmp, { predicate, lhs, rhs: this.valueFor(rhs, lhs) });
  }

  compareFloats(lhs: Value, predicate: FloatPredicate, rhs: Value, fastmathFlags?: number): Value {
    const name = predicate === 'true' || predicate === 'false' ? (`_${predicate}` as const) : predicate;
    return this.builder.value(llvm.FCmp, { predicate: name, lhs, rhs, fastmathFlags });
  }

  select(condition: Value, trueValue: Value, falseValue: Value): Value {
    return this.builder.value(llvm.Select, { condition, trueValue, falseValue });
  }

  private valueFor(operand: Value | bigint | number, peer: Value): Value {
    return typeof operand === 'object' ? operand : this.constant(operand, scalarOf(peer.type));
  }
}
