import type { Builder } from '../../../ir/builder.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { FloatPredicate, IntegerPredicate } from '../attributes.ts';
import type { CastOp } from '../cast-family.ts';
import { createConstant } from '../constant.ts';
import type { BinaryOp } from '../families.ts';
import { shapedLike } from '../lanes.ts';
import { CmpF, CmpI, Select } from '../operations.ts';

/** Writes a formula in arith operations. Types are given as scalars, and take the shape of `model`. */
export class ArithWriter {
  readonly builder: Builder;
  private readonly model: Type;

  constructor(builder: Builder, model: Type) {
    this.builder = builder;
    this.model = model;
  }

  shaped(scalar: Type): Type {
    return shapedLike(this.builder.context, this.model, scalar);
  }

  constants(scalar: Type, ...lanes: (bigint | number)[]): Value[] {
    return lanes.map((lane) => createConstant(this.builder, this.shaped(scalar), lane));
  }

  apply(definition: BinaryOp, lhs: Value, rhs: Value): Value {
    return this.builder.value(definition, { lhs, rhs });
  }

  cast(definition: CastOp, input: Value, scalar: Type): Value {
    return this.builder.value(definition, { input }, this.shaped(scalar));
  }

  compare(lhs: Value, predicate: IntegerPredicate, rhs: Value): Value {
    return this.builder.value(CmpI, { predicate, lhs, rhs });
  }

  compareFloats(lhs: Value, predicate: FloatPredicate, rhs: Value): Value {
    return this.builder.value(CmpF, { predicate, lhs, rhs });
  }

  select(condition: Value, trueValue: Value, falseValue: Value): Value {
    return this.builder.value(Select, { condition, trueValue, falseValue });
  }
}
