// Lowers powers, and counts of leading zeros, to calls of functions that it adds to the module.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import type { Operation } from '../../ir/operation.ts';
import { nearestSymbolTable, SymbolTables } from '../../ir/symbols.ts';
import { typeText } from '../../ir/text/style.ts';
import { bitWidth, isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import { booleanOption, integerOption } from '../../passes/options.ts';
import { definePass } from '../../passes/pass.ts';
import { applyConversion, type Legality } from '../../rewrite/conversion/conversion-driver.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { Call } from '../func/operations.ts';
import { parseHelperFunction } from '../shared/helper-functions.ts';
import * as branchFree from './branch-free.ts';
import * as branching from './implementations.ts';
import { laneByLane } from './lane-by-lane.ts';
import * as math from './operations.ts';

const OUTLINED: readonly OpDefinition[] = [math.IPowI, math.FPowI, math.CtLz];
const TARGET_DIALECTS = new Set(['arith', 'cf', 'func', 'scf', 'vector']);

function calleeOf({ name, operands }: Operation): string {
  const types = new Set(operands.map(({ type }) => typeText(scalarOf(type))));
  return ['__mlir', ...name.split('.'), ...types].join('_');
}

function definitionText(op: Operation, { integerPower, floatPower, leadingZeros }: typeof branchFree): string {
  const scalars = op.operands.map(({ type }) => scalarOf(type));
  const [[type, powerType], width] = [scalars.map(typeText), bitWidth(scalars.at(-1)!)];
  const [parameters, body] =
    op.definition === math.CtLz
      ? [`%value: ${type}`, leadingZeros(type, width)]
      : [
          `%base: ${type}, %power: ${powerType}`,
          op.definition === math.IPowI ? integerPower(type, width) : floatPower(type, powerType, width),
        ];
  return `func.func private @${calleeOf(op)}(${parameters}) -> ${type}
    attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} { ${body} }`;
}

/** An index has no fixed width, and a tensor or a scalable vector no fixed list of lanes. */
function canBeOutlined({ definition, operands }: Operation): boolean {
  return (
    OUTLINED.includes(definition) &&
    operands.every(({ type }) => type.kind !== 'tensor' && !isScalableVector(type) && scalarOf(type).kind !== 'index')
  );
}

/** Upstream's functions branch on each integer operand, and so turn poison into undefined behaviour. */
function mayPassPoison({ operands }: Operation): boolean {
  return operands.some((operand) => scalarOf(operand.type).kind === 'integer' && mayBePoison(operand));
}

/** Each at the end of its symbol table, unless that has it already. */
function addFunctionsFor(users: readonly Operation[]): void {
  const symbols = new SymbolTables();
  const doubtful = new Set(users.filter(mayPassPoison).map(calleeOf));
  for (const op of users) {
    if (symbols.lookup(op, calleeOf(op))) continue;
    const isDoubtful = doubtful.has(calleeOf(op));
    const fault = 'calls a function that branches on its operands, which is undefined behaviour where one is poison';
    if (isDoubtful) remarkOnDeparture(op, 'branching-helper', fault);
    const helper = parseHelperFunction(definitionText(op, isDoubtful ? branchFree : branching), op);
    nearestSymbolTable(op)!.regions[0].first!.insert(helper);
    symbols.add(helper);
  }
}

const PATTERNS = OUTLINED.map((root) =>
  pattern(root, 'to-call', ({ operation }, rewriter) => {
    const callee = calleeOf(operation);
    const result = laneByLane(operation, rewriter, (scalars) =>
      rewriter.value(Call, { callee, arguments: scalars }, scalars[0].type),
    );
    rewriter.replace(operation, [result]);
    return true;
  }),
);

export const convertMathToFuncs = definePass({
  name: 'convert-math-to-funcs',
  className: 'ConvertMathToFuncs',
  summary: 'Lowers powers with an integer exponent to calls of functions in plain arithmetic, which it adds.',
  needsModule: true,
  options: {
    'min-width-of-fpowi-exponent': integerOption('An fpowi whose exponent has fewer bits stays as it is.', 1),
    'convert-ctlz': booleanOption('Whether ctlz is lowered too, for a target that has no such instruction.'),
  },
  patterns: PATTERNS,
  lowering: {
    dialect: 'math',
    produces: ['func', 'arith', 'cf', 'scf', 'vector'],
    isNeededFor: (op) => op.definition === math.IPowI && canBeOutlined(op),
  },
  run(root, options, context) {
    const isWanted = (op: Operation): boolean =>
      canBeOutlined(op) &&
      (op.definition !== math.CtLz || options['convert-ctlz']) &&
      (op.definition !== math.FPowI ||
        bitWidth(scalarOf(op.operand(1).type)) >= options['min-width-of-fpowi-exponent']);
    const users = root.findAll(isWanted);
    addFunctionsFor(users);
    const legality = (op: Operation): Legality => {
      if (OUTLINED.includes(op.definition)) return isWanted(op) ? 'illegal' : 'legal';
      return TARGET_DIALECTS.has(op.definition.dialect) ? 'legal' : 'unknown';
    };
    return applyConversion(root, { patterns: PATTERNS, types: undefined, legality }, context);
  },
});
