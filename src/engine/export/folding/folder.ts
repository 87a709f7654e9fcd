// Upstream builds its instructions with a builder that folds whatever has only constant operands, knowing the data
// layout. That is also what turns the operations in a global's initializer into one constant.
import { DEFAULT_LAYOUT, type DataLayout } from '../../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import { layoutOfTriple } from '../../ir/data-layout/target-layouts.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ConstantPool } from '../../llvm-ir/model/constant-pool.ts';
import { checkConstantLanes, splatConstant } from '../../llvm-ir/model/fold-constants.ts';
import type { LlvmModule } from '../../llvm-ir/model/module.ts';
import { isScalable, lanesOf } from '../../llvm-ir/model/operand-rules.ts';
import type { Constant } from '../../llvm-ir/model/values.ts';

/** The layout that is assumed where the target is not stated, or its layout is not known here. */
const USUAL_TARGET = 'x86_64-unknown-linux-gnu';

export class Folder {
  readonly pool: ConstantPool;
  private readonly layouts: readonly DataLayout[];

  constructor({ constants, dataLayout, layout, triple }: LlvmModule) {
    this.pool = constants;
    const likely = layoutOfTriple(triple?.text ?? '') ?? layoutOfTriple(USUAL_TARGET)!;
    this.layouts = dataLayout ? [layout] : [DEFAULT_LAYOUT, parseDataLayout(likely).layout];
  }

  /**
   * Asks the data layout. A module without one will get its target's later, so it has an answer only where
   * the default layout and the target's agree.
   */
  measure<Fact extends bigint | number | boolean | undefined>(factOf: (layout: DataLayout) => Fact): Fact | undefined {
    const fact = factOf(this.layouts[0]);
    return this.layouts.length === 1 || factOf(this.layouts[1]) === fact ? fact : undefined;
  }

  /** Folds vectors by their lanes, and scalars as they are. `type` is that of the result. */
  laneWise(
    type: Type,
    operands: readonly Constant[],
    fold: (...lanes: Constant[]) => Constant | undefined,
  ): Constant | undefined {
    if (type.kind !== 'vector') return fold(...operands);
    const { pool } = this;
    const foldLane = (lanes: (Constant | undefined)[]): Constant | undefined =>
      lanes.every((lane) => lane !== undefined) ? fold(...lanes) : undefined;
    const splat = foldLane(operands.map((operand) => pool.splatValue(operand)));
    if (splat || isScalable(type)) return splat && splatConstant(pool, type, splat);
    checkConstantLanes(type);
    const lanes = Array.from({ length: lanesOf(type) }, (_, lane) =>
      foldLane(operands.map((operand) => pool.element(operand, lane))),
    );
    return lanes.every((lane) => lane !== undefined) ? pool.aggregate(type, lanes) : undefined;
  }
}
