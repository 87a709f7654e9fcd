import type { Operation } from '../ir/operation.ts';
import type { Origin } from '../ir/origin.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import type { ConstantPool } from '../llvm-ir/model/constant-pool.ts';
import { makeInstruction, type Instruction, type InstructionWith, type Opcode } from '../llvm-ir/model/instructions.ts';
import type { DebugRecord, MetadataNode } from '../llvm-ir/model/metadata.ts';
import type { Block as LlvmBlock } from '../llvm-ir/model/module.ts';
import { isConstant, type Constant, type Value as LlvmValue } from '../llvm-ir/model/values.ts';
import type { Exporter } from './exporter.ts';
import { AggregateDraft } from './folding/aggregate-draft.ts';
import { Refusal } from './refusal.ts';

/** What stands for an operation's result. */
export type Exported = LlvmValue | AggregateDraft | undefined;

declare module '../ir/definition/op-spec.ts' {
  interface OpHooks<View> {
    /** Exports an operation that the exporter does not know itself, such as that of a proposal. */
    toLlvm?(op: View, emitter: Emitter): Exported;
  }
}

/** Makes the instructions of one function, or the constant of one initializer. */
export class Emitter {
  readonly exporter: Exporter;
  readonly pool: ConstantPool;
  /** Where instructions go. An initializer has none, so everything in it has to fold. */
  block: LlvmBlock | undefined = undefined;
  /** What is being exported. New instructions take their span and debug location from it. */
  origin: Origin;
  /** The instruction that was made last. */
  latest: Instruction | undefined = undefined;
  /** Whether the operation that is being exported becomes a constant, if its operands are constants. */
  folds = true;
  private readonly subprogram: MetadataNode | undefined;
  private readonly values = new Map<Value, LlvmValue | AggregateDraft>();
  /** For values that are used before their definition, which only happens in unreachable blocks. */
  private readonly placeholders = new Map<LlvmValue, Value>();
  private pendingRecords: DebugRecord[] | undefined = undefined;

  constructor(exporter: Exporter, owner: Operation, subprogram?: MetadataNode) {
    this.exporter = exporter;
    this.pool = exporter.pool;
    this.origin = owner;
    this.subprogram = subprogram;
  }

  define(value: Value, exported: LlvmValue | AggregateDraft): void {
    this.values.set(value, exported);
  }

  readonly lookUp = (value: Value): LlvmValue => {
    const exported = this.values.get(value);
    if (exported instanceof AggregateDraft) {
      const constant = exported.finish();
      this.values.set(value, constant);
      return constant;
    }
    if (exported) return exported;
    const placeholder: LlvmValue = { kind: 'argument', type: value.type, name: '', index: -1, span: value.span };
    this.placeholders.set(placeholder, value);
    return placeholder;
  };

  operandsOf(op: Operation): LlvmValue[] {
    return op.operands.map(this.lookUp);
  }

  successorsOf(op: Operation): LlvmBlock[] {
    return op.successors.map((block) => this.exporter.blockOf(block));
  }

  /** The constant aggregate as a draft to insert into. A draft with only this use is reused instead of copied. */
  draftOf(value: Value): AggregateDraft | undefined {
    const known = this.values.get(value);
    if (known instanceof AggregateDraft && value.hasOneUse) return known;
    const exported = this.lookUp(value);
    return isConstant(exported) ? new AggregateDraft(this.pool, exported) : undefined;
  }

  get debugLocation(): MetadataNode | undefined {
    const { origin, subprogram, exporter } = this;
    const location = origin.loc ?? (subprogram && exporter.options.locate?.(origin));
    return location && exporter.locations.locationOf(location, subprogram);
  }

  emit<Op extends Opcode>(
    opcode: Op,
    type: Type,
    operands: LlvmValue[],
    details: InstructionWith<Op>['details'],
    flags: number = 0,
  ): InstructionWith<Op> & Instruction {
    if (!this.block)
      throw new Refusal(`unemittable constant value: LLVM cannot compute this '${opcode}' in an initializer`);
    const instruction = makeInstruction(opcode, type, operands, details, this.origin.span);
    instruction.flags = flags;
    instruction.debugLocation = this.debugLocation;
    if (this.pendingRecords) instruction.debugRecords = this.pendingRecords;
    this.pendingRecords = undefined;
    this.block.instructions.push(instruction);
    this.latest = instruction;
    return instruction;
  }

  /** It goes before the next instruction. */
  record(record: DebugRecord): void {
    (this.pendingRecords ??= []).push(record);
  }

  resolvePlaceholders(blocks: readonly LlvmBlock[]): void {
    if (this.placeholders.size === 0) return;
    const resolve = (operand: LlvmValue): LlvmValue => {
      const value = this.placeholders.get(operand);
      const resolved = value ? this.lookUp(value) : operand;
      // No-op casts are folded away, so a cycle of them in unreachable code leaves only placeholders.
      return this.placeholders.has(resolved) ? this.pool.poison(operand.type) : resolved;
    };
    for (const instruction of blocks.flatMap((block) => block.instructions)) {
      instruction.operands = instruction.operands.map(resolve);
      for (const {
        operands: [first],
      } of instruction.debugRecords)
        if (first.kind === 'value') first.value = resolve(first.value);
    }
  }
}

export function areConstants(values: readonly LlvmValue[]): values is readonly Constant[] {
  return values.every(isConstant);
}
