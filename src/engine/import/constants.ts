// MLIR has no constant operands. Each constant is materialized at the top of the entry block, once per function.
import { BlockTagId } from '../dialects/llvm/attributes.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import { integerAttr } from '../ir/attributes/builtin-attributes.ts';
import { UNKNOWN_LOCATION } from '../ir/attributes/locations.ts';
import type { Operation } from '../ir/operation.ts';
import { I32, integerType } from '../ir/types/builtin-types.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import type { ConstantPool } from '../llvm-ir/model/constant-pool.ts';
import { makeInstruction, type Instruction } from '../llvm-ir/model/instructions.ts';
import {
  constantOperands,
  isDataSequence,
  type AggregateConstant,
  type Constant,
  type ConstantExpression,
  type FloatConstant,
} from '../llvm-ir/model/values.ts';
import { toUnsigned } from '../support/integers.ts';
import { checkNesting } from '../support/limits.ts';
import type { Span } from '../support/span.ts';
import { constantAttribute } from './constant-attributes.ts';
import { importOperation } from './instructions.ts';
import type { RegionImporter } from './region-importer.ts';

export class HoistedConstants {
  private readonly region: RegionImporter;
  private last: Operation | undefined = undefined;
  private isHoisting = false;

  constructor(region: RegionImporter) {
    this.region = region;
  }

  /** `use` is the span of this use of the constant. */
  valueOf(constant: Constant, use: Span): Value {
    const { values, builder, entry } = this.region;
    const known = values.get(constant);
    if (known) {
      if (!this.isHoisting) known.definingOp!.alsoFrom(use);
      return known;
    }
    const { block, anchor, origin } = builder;
    const next = this.last ? this.last.next : entry.first;
    builder.at(entry, next).origin = { span: use, loc: UNKNOWN_LOCATION };
    this.isHoisting = true;
    this.hoist(constant, 0);
    this.isHoisting = false;
    this.last = next ? next.previous : entry.last;
    builder.at(block, anchor).origin = origin;
    return values.get(constant)!;
  }

  /** As upstream: the parts first, from the last to the first, even where one attribute then holds them all. */
  private hoist(constant: Constant, depth: number): void {
    const { values, module } = this.region;
    if (values.has(constant)) return;
    checkNesting(depth, this.region.builder.origin.span);
    const parts = partsOf(constant, module.source.constants);
    for (let index = parts.length - 1; index >= 0; index--) this.hoist(parts[index], depth + 1);
    values.set(constant, this.build(constant, module.type(constant.type)));
  }

  private build(constant: Constant, type: Type): Value {
    const { builder, module, values } = this.region;
    const attributes = module.constantAttributes.get(constant);
    if (attributes) return builder.createGeneric(llvm.Constant, { attributes, resultTypes: [type] }).soleResult!;
    const value = constantAttribute(module.context, constant);
    if (value) {
      const op = builder.create(llvm.Constant, { value }, [type]);
      module.constantAttributes.set(constant, op.attributes);
      return op.soleResult!;
    }
    switch (constant.kind) {
      case 'variable':
      case 'function':
      case 'alias':
      case 'ifunc':
        return builder.value(llvm.AddressOf, { global_name: module.symbolOf(constant) }, type);
      case 'null':
      case 'zeroinitializer':
        return builder.value(llvm.Zero, {}, type);
      case 'none':
        return builder.value(type.kind === 'token' ? llvm.NoneToken : llvm.Zero, {}, type);
      case 'undef':
        return builder.value(llvm.Undef, {}, type);
      case 'poison':
        return builder.value(llvm.Poison, {}, type);
      case 'float':
        return this.doubleDouble(constant, type);
      case 'aggregate':
        return this.aggregate(constant, type);
      case 'expression':
        return this.expression(constant);
      case 'blockaddress': {
        const address = {
          function: module.symbolOf(constant.function),
          tag: BlockTagId.create(module.context, { id: module.blockTags.tagOf(constant.block)! }),
        };
        return builder.value(llvm.BlockAddress, { block_addr: address }, type);
      }
      case 'dso_local_equivalent':
        return builder.value(llvm.DsoLocalEquivalent, { function_name: module.symbolOf(constant.global) }, type);
      case 'no_cfi':
      case 'ptrauth': {
        // A `freeze` gives the plain pointer to other tools, and no folder merges it with the plain address.
        const placeholder = builder.value(llvm.Freeze, { value: values.get(constantOperands(constant)[0])! }, type);
        module.keeper.constant(placeholder.definingOp!, 'constant', constant);
        return placeholder;
      }
      case 'integer':
      case 'bytes':
        throw new Error(`a constant of kind '${constant.kind}' always has an attribute`);
    }
  }

  private integer(type: Type, value: bigint | number): Value {
    const { builder } = this.region;
    return builder.value(llvm.Constant, { value: integerAttr(builder.context, type, value) }, type);
  }

  /** The leading double of a `ppc_fp128` comes first in memory, which on a big-endian target is an integer's high half. */
  private doubleDouble(constant: FloatConstant, type: Type): Value {
    const { builder, module } = this.region;
    const { bits } = constant;
    const stored = module.source.layout.specification.isBigEndian
      ? (toUnsigned(bits, 64) << 64n) | (bits >> 64n)
      : bits;
    const cast = builder.value(llvm.Bitcast, { value: this.integer(integerType(128), stored) }, type);
    module.keeper.constant(cast.definingOp!, 'constant', constant);
    return cast;
  }

  private aggregate({ elements }: AggregateConstant, type: Type): Value {
    const { builder, values } = this.region;
    const isVector = type.kind !== 'array' && type.kind !== 'struct';
    let whole = builder.value(llvm.Undef, {}, type);
    for (const [index, element] of elements.entries()) {
      const value = values.get(element)!;
      whole = isVector
        ? builder.value(llvm.InsertElement, { vector: whole, value, position: this.integer(I32, index) }, type)
        : builder.value(llvm.InsertValue, { container: whole, value, position: [index] }, type);
    }
    return whole;
  }

  private expression(expression: ConstantExpression): Value {
    const { builder, module } = this.region;
    const { opcode, type, operands, flags, inRange } = expression;
    const { span } = builder.origin;
    if (inRange) module.dropped.add("'inrange'", span);
    // An expression holds the details of its instruction under the same names.
    const instruction: Instruction = makeInstruction(opcode, type, [...operands], expression as never, span);
    instruction.flags = flags;
    const op = importOperation(this.region, instruction)!;
    if (opcode === 'ptrtoaddr') module.keeper.constant(op, 'constant', expression);
    return op.results[0];
  }
}

function partsOf(constant: Constant, pool: ConstantPool): readonly Constant[] {
  if (constant.kind === 'blockaddress' || isDataSequence(constant)) return [];
  if (constant.kind === 'ptrauth') return constant.operands.slice(0, 1);
  if (constant.kind !== 'zeroinitializer') return constantOperands(constant);
  const { type } = constant;
  if (type.kind === 'struct') return type.fields.map((field) => pool.zero(field));
  const first = type.kind === 'array' && type.length === 0n ? undefined : pool.element(constant, 0);
  return first ? [first] : [];
}
