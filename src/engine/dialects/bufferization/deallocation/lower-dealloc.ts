// Lowers `bufferization.dealloc` to comparisons of addresses, and a `memref.dealloc` under a condition for each buffer.
import type { Builder } from '../../../ir/builder.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Region } from '../../../ir/region.ts';
import { nearestSymbolTable, SymbolTables } from '../../../ir/symbols.ts';
import { I1, INDEX, memRefType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type MemRefType, type Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass, type PassContext } from '../../../passes/pass.ts';
import { applyConversion, type Legality } from '../../../rewrite/conversion/conversion-driver.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';
import { createConstant } from '../../arith/constant.ts';
import * as arith from '../../arith/operations.ts';
import { Call } from '../../func/operations.ts';
import * as memref from '../../memref/operations.ts';
import * as scf from '../../scf/operations.ts';
import { parseHelperFunction } from '../../shared/helper-functions.ts';
import { Dealloc } from '../operations.ts';
import { truth } from './buffers.ts';
import { HELPER_NAME, helperText } from './dealloc-helper.ts';
import { sourcesOf } from './origins.ts';
import { eraseEmptyDealloc, type Deallocating } from './simplify.ts';

function freeIf(condition: Value, buffer: Value, builder: Builder): void {
  const thenRegion = new Region();
  builder.create(scf.If, { condition, thenRegion }, []);
  builder.aside(() => {
    builder.createBlock(thenRegion);
    builder.create(memref.Dealloc, { memref: buffer });
    builder.create(scf.Yield, {});
  });
}

function addressOf(source: Value, builder: Builder): Value {
  return builder.value(memref.ExtractAlignedPointerAsIndex, { source });
}

function lowerOne({ memrefs: [buffer], conditions: [condition], retained }: Deallocating, builder: Builder): Value[] {
  if (retained.length === 0) return (freeIf(condition, buffer, builder), []);
  const both = (lhs: Value, rhs: Value): Value => builder.value(arith.AndI, { lhs, rhs });
  const address = addressOf(buffer, builder);
  const differences = retained.map((other) =>
    builder.value(arith.CmpI, { predicate: 'ne', lhs: address, rhs: addressOf(other, builder) }),
  );
  freeIf([...differences, condition].reduce(both), buffer, builder);
  const yes = truth(builder, true);
  return differences.map((differs) => both(builder.value(arith.XOrI, { lhs: differs, rhs: yes }), condition));
}

function lowerSeveral(
  { context, memrefs, conditions, retained }: Deallocating,
  callee: string,
  builder: Builder,
): Value[] {
  const listFor = ({ length }: readonly Value[], element: Type): Value =>
    builder.value(memref.Alloc, {}, memRefType(context, [length], element));
  const at = (list: Value, i: number): { memref: Value; indices: Value[] } => ({
    memref: list,
    indices: [createConstant(builder, INDEX, i)],
  });
  const fill = (list: Value, values: readonly Value[]): void =>
    values.forEach((value, i) =>
      builder.create(memref.Store, { value: value.type === I1 ? value : addressOf(value, builder), ...at(list, i) }),
    );
  const ofAnyLength = (source: Value): Value =>
    builder.value(memref.Cast, { source }, memRefType(context, [DYNAMIC], (source.type as MemRefType).element));

  const [buffers, flags, kept] = [listFor(memrefs, INDEX), listFor(conditions, I1), listFor(retained, INDEX)];
  fill(buffers, memrefs);
  fill(flags, conditions);
  fill(kept, retained);
  const [anyBuffers, anyFlags, anyKept] = [buffers, flags, kept].map(ofAnyLength);
  const [toFree, ownerships] = [listFor(memrefs, I1), listFor(retained, I1)];
  const answers = [toFree, ownerships].map(ofAnyLength);
  builder.create(Call, { callee, arguments: [anyBuffers, anyKept, anyFlags, ...answers] }, []);
  memrefs.forEach((buffer, i) => freeIf(builder.value(memref.Load, at(toFree, i)), buffer, builder));
  const results = retained.map((_, i) => builder.value(memref.Load, at(ownerships, i)));
  for (const list of [buffers, kept, flags, toFree, ownerships]) builder.create(memref.Dealloc, { memref: list });
  return results;
}

/** `helpers` names the helper function of each symbol table. */
export function deallocLowering(helpers: ReadonlyMap<Operation, string>): Pattern {
  return pattern(Dealloc, 'lower', (op, rewriter) => {
    if (eraseEmptyDealloc(op, rewriter)) return true;
    const { operation, memrefs } = op;
    const helper = helpers.get(nearestSymbolTable(operation)!)!;
    rewriter.replace(operation, memrefs.length === 1 ? lowerOne(op, rewriter) : lowerSeveral(op, helper, rewriter));
    return true;
  });
}

function hasConditionsInOrder({ conditions }: Deallocating): boolean {
  return conditions.slice(0, -1).every((each, i) => constantIntegerOf(each) || each === conditions[i + 1]);
}

/** A `memref.view` moves the address by which buffers are compared, and no operation gives the allocation's own. */
function findShiftedView({ memrefs, retained }: Deallocating): Operation | undefined {
  const reached = new Set(memrefs.length > 0 && memrefs.length + retained.length > 1 ? [...memrefs, ...retained] : []);
  for (const buffer of reached) {
    const view = memref.View.match(buffer.definingOp);
    if (view && constantIntegerOf(view.byte_shift) !== 0n) return view.operation;
    for (const source of sourcesOf(buffer) ?? []) reached.add(source);
  }
  return undefined;
}

/**
 * Adds the helper functions that the deallocs in `root` need, and gives their names. Nothing where one cannot be lowered.
 * Conditions that come `fromOwnership` are in order, since every live name for an owned buffer is marked as owned.
 */
export function prepareDeallocs(
  root: Operation,
  diagnostics: Diagnostics,
  fromOwnership: boolean = false,
): Map<Operation, string> | undefined {
  const [deallocs, { errorCount }] = [[] as Deallocating[], diagnostics];
  root.walk((op) => op.definition === Dealloc && deallocs.push(Dealloc.view(op)));
  const several = deallocs.filter(({ memrefs }) => memrefs.length > 1);
  for (const op of deallocs) {
    const view = findShiftedView(op);
    if (!view) continue;
    const message =
      "a run cannot tell whether these buffers share an allocation, as one may be a shifted 'memref.view'";
    diagnostics.error('cannot-deallocate', op.operation.span, message, {
      notes: [{ message: 'this one', span: view.span }],
    });
  }
  if (several.length > 0 && !root.has('symbolTable')) {
    const message = 'a dealloc of several buffers needs a helper function, so this pass has to run on the module';
    diagnostics.error('cannot-deallocate', several[0].operation.span, message);
  }
  if (diagnostics.errorCount > errorCount) return undefined;

  const disordered = fromOwnership ? undefined : several.find((op) => !hasConditionsInOrder(op));
  const fault = 'does not free a buffer that is listed twice, where only its later condition holds';
  if (disordered) remarkOnDeparture(disordered.operation, 'repeated-dealloc', fault);
  const [helpers, symbols] = [new Map<Operation, string>(), new SymbolTables()];
  for (const { operation } of several) {
    const table = nearestSymbolTable(operation)!;
    if (helpers.has(table)) continue;
    const name = symbols.freshName(table, HELPER_NAME);
    table.regions[0].first!.insert(parseHelperFunction(helperText(name, !disordered), operation));
    helpers.set(table, name);
  }
  return helpers;
}

export const TARGET_DIALECTS = new Set(['arith', 'func', 'memref', 'scf']);

export function lowerDeallocs(root: Operation, context: PassContext, fromOwnership: boolean): boolean {
  const helpers = prepareDeallocs(root, context.diagnostics, fromOwnership);
  const legality = ({ definition }: Operation): Legality =>
    definition === Dealloc ? 'illegal' : TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
  return (
    !!helpers && applyConversion(root, { patterns: [deallocLowering(helpers)], types: undefined, legality }, context)
  );
}

export const bufferizationLowerDeallocations = definePass({
  name: 'bufferization-lower-deallocations',
  className: 'LowerDeallocationsPass',
  summary: 'Turns each bufferization.dealloc into comparisons of addresses, and memref.dealloc under conditions.',
  patterns: [deallocLowering(new Map())],
  run: (root, _options, context) => lowerDeallocs(root, context, false),
});
