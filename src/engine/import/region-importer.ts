// What the parts that import one function body, or one initializer, share.
import { Block } from '../ir/block.ts';
import { Builder } from '../ir/builder.ts';
import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';
import { operandSpan, type Instruction } from '../llvm-ir/model/instructions.ts';
import type { Block as LlvmBlock } from '../llvm-ir/model/module.ts';
import { isConstant, type Value as LlvmValue } from '../llvm-ir/model/values.ts';
import type { Span } from '../support/span.ts';
import { HoistedConstants } from './constants.ts';
import type { ModuleImporter } from './module-importer.ts';

export class RegionImporter {
  readonly module: ModuleImporter;
  readonly entry: Block;
  readonly builder: Builder;
  readonly constants: HoistedConstants;
  /** The value mapping for constants and arguments. An instruction holds its imported value in a field. */
  readonly values = new Map<LlvmValue, Value>();

  /** Gives the region of `owner` its entry block, and starts there. */
  constructor(module: ModuleImporter, owner: Operation) {
    this.module = module;
    this.entry = owner.regions[0].insert(new Block());
    this.builder = new Builder(module.context).atEnd(this.entry);
    this.constants = new HoistedConstants(this);
  }

  define(source: LlvmValue, value: Value): void {
    if (source.kind === 'instruction') source.counterpart = value;
    else this.values.set(source, value);
  }

  /** Nothing where it has not been imported yet. */
  known(source: LlvmValue): Value | undefined {
    return source.kind === 'instruction' ? (source.counterpart as Value | undefined) : this.values.get(source);
  }

  blockFor(source: LlvmBlock): Block {
    return source.counterpart as Block;
  }

  /** Looking up a constant materializes it, so the order of lookups shows in the output. */
  operand(user: Instruction, index: number): Value {
    const value = user.operands[index];
    if (isConstant(value)) return this.constants.valueOf(value, useSpan(user, index));
    // Only unreachable code can use a value before its definition, and there any value will do.
    return (
      this.known(value) ?? this.constants.valueOf(this.module.source.constants.undef(value.type), useSpan(user, index))
    );
  }

  operands(user: Instruction, start: number = 0, end: number = user.operands.length): Value[] {
    if (end - start === 1) return [this.operand(user, start)];
    if (end - start === 2) return [this.operand(user, start), this.operand(user, start + 1)];
    return user.operands.slice(start, end).map((_, index) => this.operand(user, start + index));
  }
}

/** An implicit operand, such as the count of most `alloca`s, gets an empty span instead of the instruction's. */
function useSpan(user: Instruction, index: number): Span {
  const span = operandSpan(user, index);
  return span === user.span ? { start: span.end, end: span.end } : span;
}
