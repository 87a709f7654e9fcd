// The instructions that end a block. Each edge passes the operands of the phis at its far end.
import * as llvm from '../dialects/llvm/operations.ts';
import { denseAttr } from '../ir/attributes/builtin-attributes.ts';
import { Block } from '../ir/block.ts';
import type { Operation } from '../ir/operation.ts';
import { vectorType } from '../ir/types/builtin-types.ts';
import type { Value } from '../ir/value.ts';
import { operandSpan, type CallInstruction, type Instruction } from '../llvm-ir/model/instructions.ts';
import type { Block as LlvmBlock } from '../llvm-ir/model/module.ts';
import type { IntegerConstant } from '../llvm-ir/model/values.ts';
import type { Span } from '../support/span.ts';
import { finishCall, prepareCall } from './calls.ts';
import type { RegionImporter } from './region-importer.ts';

/** A phi with more operands than this gets an index, as searching it for each would take quadratic time. */
const LONGEST_SEARCHED_PHI = 32;

export class Terminators {
  private readonly region: RegionImporter;
  private readonly phiIndices = new Map<Instruction, Map<LlvmBlock, number>>();
  /** Of the phi operands that the present terminator passes. */
  private passed: Span[] = [];

  constructor(region: RegionImporter) {
    this.region = region;
  }

  import(terminator: Instruction, from: LlvmBlock): Operation {
    const op = this.build(terminator, from);
    for (const span of this.passed) op.alsoFrom(span);
    if (this.passed.length > 0) this.passed = [];
    return op;
  }

  private build(terminator: Instruction, from: LlvmBlock): Operation {
    const { region } = this;
    const { builder } = region;
    const { operands, blocks } = terminator;
    const edges = (): Value[][] => blocks.map((to) => this.edgeOperands(from, to));
    const successors = blocks.map((block) => region.blockFor(block));
    switch (terminator.opcode) {
      case 'ret':
        return builder.create(llvm.Return, { value: operands.length > 0 ? region.operand(terminator, 0) : undefined });
      case 'unreachable':
        return builder.create(llvm.Unreachable, {});
      case 'resume':
        return builder.create(llvm.Resume, { value: region.operand(terminator, 0) });
      case 'br': {
        const [trueValues, falseValues] = edges();
        const [trueTarget, falseTarget] = successors;
        if (!falseTarget) return builder.create(llvm.Br, { target: trueTarget, values: trueValues });
        const condition = region.operand(terminator, 0);
        return builder.create(llvm.CondBr, { condition, trueTarget, trueValues, falseTarget, falseValues });
      }
      case 'switch': {
        const value = region.operand(terminator, 0);
        const [defaultValues, ...caseValues] = edges();
        const [defaultTarget, ...caseTargets] = successors;
        const cases = operands.slice(1).map((constant) => (constant as IntegerConstant).value);
        const { context } = builder;
        const case_values =
          cases.length > 0 ? denseAttr(context, vectorType(context, [cases.length], value.type), cases) : undefined;
        return builder.create(llvm.Switch, {
          flag: value,
          defaultTarget,
          defaultValues,
          case_values,
          caseTargets,
          caseValues,
        });
      }
      case 'indirectbr': {
        const address = region.operand(terminator, 0);
        return builder.create(llvm.IndirectBr, { address, targets: successors, values: edges() });
      }
      case 'invoke':
        return this.invoke(terminator, from, successors);
      default:
        throw new Error(`'${terminator.opcode}' should have been refused`);
    }
  }

  /** An `llvm.invoke` cannot pass its own result to a successor. Where a phi takes it, the normal edge is split. */
  private invoke(invoke: CallInstruction, from: LlvmBlock, [normal, unwindTarget]: readonly Block[]): Operation {
    const { region } = this;
    const { builder } = region;
    const [normalSource, unwindSource] = invoke.blocks;
    const passesResult = phisOf(normalSource).some((phi) => phi.operands[this.indexIn(phi, from)] === invoke);
    const normalTarget = passesResult ? normal.region!.insert(new Block(invoke.span), normal) : normal;

    const call = prepareCall(region, invoke);
    const unwindValues = this.edgeOperands(from, unwindSource);
    const normalValues = passesResult ? [] : this.edgeOperands(from, normalSource);
    // Spreading `call` would cost as much as all the rest.
    const { callee, calleeOperands, var_callee_type, bundles, op_bundle_tags } = call;
    const op = builder.create(
      llvm.Invoke,
      {
        callee,
        calleeOperands,
        var_callee_type,
        bundles,
        op_bundle_tags,
        normalTarget,
        normalValues,
        unwindTarget,
        unwindValues,
      },
      call.resultTypes,
    );
    finishCall(region.module, op, invoke, call);
    if (passesResult) {
      region.define(invoke, op.results[0]);
      const values = this.edgeOperands(from, normalSource);
      builder.atEnd(normalTarget).create(llvm.Br, { target: normal, values });
    }
    return op;
  }

  private edgeOperands(from: LlvmBlock, to: LlvmBlock): Value[] {
    const values: Value[] = [];
    for (const phi of to.instructions) {
      if (phi.opcode !== 'phi') break;
      const index = this.indexIn(phi, from);
      values.push(this.region.operand(phi, index));
      this.passed.push(operandSpan(phi, index));
    }
    return values;
  }

  private indexIn(phi: Instruction, from: LlvmBlock): number {
    if (phi.blocks.length <= LONGEST_SEARCHED_PHI) return phi.blocks.indexOf(from);
    if (!this.phiIndices.has(phi)) this.phiIndices.set(phi, new Map(phi.blocks.map((block, index) => [block, index])));
    return this.phiIndices.get(phi)!.get(from)!;
  }
}

function phisOf({ instructions }: LlvmBlock): Instruction[] {
  return instructions.slice(
    0,
    instructions.findIndex(({ opcode }) => opcode !== 'phi'),
  );
}
