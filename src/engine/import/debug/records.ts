// `#dbg_` records. As upstream, one about a variable moves to just after the definition of its value.
import { DbgDeclare, DbgLabel, DbgValue } from '../../dialects/llvm/intrinsics/debug.ts';
import { DILabel, DILocalVariable } from '../../dialects/llvm/metadata/debug-info.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Block } from '../../ir/block.ts';
import type { Value } from '../../ir/value.ts';
import { calleeOf, type Instruction } from '../../llvm-ir/model/instructions.ts';
import type { DebugRecord } from '../../llvm-ir/model/metadata.ts';
import { isConstant } from '../../llvm-ir/model/values.ts';
import { DominatorTree } from '../../support/dominator-tree.ts';
import { isIntrinsic } from '../intrinsics.ts';
import type { RegionImporter } from '../region-importer.ts';

export class DebugRecords {
  private readonly region: RegionImporter;
  /** They wait until every value is there, since a record may come before its value. */
  private readonly variables: DebugRecord[] = [];
  private dominators: DominatorTree<Block> | undefined = undefined;

  constructor(region: RegionImporter) {
    this.region = region;
  }

  /** Call it just before the instruction is imported. */
  meet(instruction: Instruction): void {
    const isIntrinsicCall = instruction.opcode === 'call' && isIntrinsic(calleeOf(instruction));
    for (const record of instruction.debugRecords) {
      // Upstream's importer skips the records before a call of an intrinsic.
      if (isIntrinsicCall) this.region.module.dropped.add('a debug record just before an intrinsic', record.span);
      else if (record.kind !== 'label') this.variables.push(record);
      else if (!this.placeLabel(record)) this.drop(record);
    }
  }

  placeVariables(): void {
    for (const record of this.variables) if (!this.placeVariable(record)) this.drop(record);
  }

  private drop({ kind, span }: DebugRecord): void {
    this.region.module.dropped.add(`a '#dbg_${kind}' that MLIR cannot express`, span);
  }

  private begin({ span, debugLocation }: DebugRecord): void {
    const { builder, module } = this.region;
    builder.origin = { span, loc: module.locations.of(debugLocation) };
  }

  private placeLabel(record: DebugRecord): boolean {
    const { builder, module } = this.region;
    this.begin(record);
    const label = module.debugNodes.attributeOf(record.operands[0]);
    if (DILabel.is(label)) builder.create(DbgLabel, { label });
    return DILabel.is(label);
  }

  private placeVariable(record: DebugRecord): boolean {
    const { builder, module, constants } = this.region;
    const [written, variable, expression, , address] = record.operands;
    // A `#dbg_assign` is dropped below. Upstream has made the constant for its address by then, so that is done here
    // too.
    const wrapped = address ?? written;
    this.begin(record);
    if (wrapped.kind !== 'value') return false;
    const varInfo = module.debugNodes.attributeOf(variable);
    if (!DILocalVariable.is(varInfo)) return false;
    const value = isConstant(wrapped.value)
      ? constants.valueOf(wrapped.value, record.span)
      : this.region.known(wrapped.value);
    const locationExpr = module.debugNodes.expression(expression);
    if (!value || !locationExpr || !this.moveAfter(value)) return false;

    const parts = { value, varInfo, locationExpr: locationExpr.params };
    if (record.kind === 'value') builder.create(DbgValue, parts);
    else if (record.kind === 'declare' && value.type.kind === 'pointer') builder.create(DbgDeclare, parts);
    else return false;
    return true;
  }

  /** False where the value is defined by an `invoke` and no block is sure to have it. */
  private moveAfter(value: Value): boolean {
    const { builder, entry } = this.region;
    const { definingOp, argumentOf } = value;
    if (definingOp?.has('terminator')) {
      const dominators = (this.dominators ??= new DominatorTree(entry, (block) => block.successors));
      const home = definingOp.successors.find((block) => dominators.immediateDominator(block) === definingOp.block);
      if (home) builder.before(home.last!);
      return home !== undefined;
    }
    const first = argumentOf?.first;
    if (first?.definition === llvm.LandingPad) builder.after(first);
    else builder.afterDefinitionOf(value);
    return true;
  }
}
