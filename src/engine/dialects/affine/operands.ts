// The values that affine maps and sets are applied to: how they are written, and which values may be ones.
import { dim, symbol, type AffineExpr } from '../../ir/affine/expressions.ts';
import { inputCount, type AffineInputs, type AffineMap } from '../../ir/affine/maps.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { isEffectFree, isSpeculatable } from '../../ir/effects.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { affineText } from '../../ir/text/affine-text.ts';
import { commaList } from '../../ir/text/names.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { parseAffineExpr } from '../../syntax/parser/affine-parser.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';

/** `(%dim, ...)[%symbol, ...]`. */
export function parseMapOperands(parser: OpParser, { dimCount, symbolCount }: AffineInputs): OperandName[] {
  const { start } = parser;
  const dims = parser.list('()', () => parser.operand());
  const symbols = parser.at('[') ? parser.list('[]', () => parser.operand()) : [];
  if (dims.length === dimCount && symbols.length === symbolCount) return [...dims, ...symbols];
  throw parser.failure(
    `dimension or symbol count mismatch: it takes ${dimCount} in (...) and ${symbolCount} in [...]`,
    parser.spanFrom(start),
  );
}

export function mapOperandsText({ dimCount }: AffineInputs, operands: readonly Value[], printer: OpPrinter): string {
  const symbols = operands.slice(dimCount);
  return `(${printer.values(operands.slice(0, dimCount))})${symbols.length > 0 ? `[${printer.values(symbols)}]` : ''}`;
}

/** `[%i + 1, symbol(%n)]`: a map with its operands written into it. */
export function parseSubscripts(parser: OpParser): { map: AffineMap; operands: OperandName[] } {
  const [dims, symbols]: OperandName[][] = [[], []];
  const known = new Map<string, AffineExpr>();
  const input = (): AffineExpr => {
    const isSymbol = parser.accept('symbol');
    const operand = isSymbol ? parser.inside('()', () => parser.operand()) : parser.operand();
    const key = `${operand.name}#${operand.number}`;
    if (!known.has(key)) known.set(key, isSymbol ? symbol(symbols.push(operand) - 1) : dim(dims.push(operand) - 1));
    return known.get(key)!;
  };
  const results = parser.list('[]', () => parseAffineExpr(parser, input));
  return { map: { dimCount: dims.length, symbolCount: symbols.length, results }, operands: [...dims, ...symbols] };
}

export function subscriptsText(map: AffineMap, operands: readonly Value[], printer: OpPrinter): string {
  const name = (kind: 'dim' | 'symbol', position: number): string =>
    kind === 'dim' ? printer.value(operands[position]) : `symbol(${printer.value(operands[map.dimCount + position])})`;
  return `[${commaList(map.results, (expr) => affineText(expr, name))}]`;
}

/** The body of the function or module around an operation. What is defined at its top level does not vary within a loop nest. */
export function affineScopeOf(op: Operation): Region | undefined {
  let inner = op;
  while (inner.parentOp && !inner.parentOp.has('function') && !inner.parentOp.has('symbolTable'))
    inner = inner.parentOp;
  return inner.block?.region;
}

/** Whether it has one value throughout the scope's loops. */
export function isValidSymbol(value: Value, scope: Region | undefined): boolean {
  const pending = new Set([value]);
  for (const { type, block, definingOp: op } of pending) {
    if (type !== INDEX) return false;
    if (!block || block.region === scope || !scope?.contains(block.region) || op?.has('constant')) continue;
    if (op?.name === 'memref.dim' && op.operands[0].block?.region === scope) continue;
    if (!op || !isEffectFree(op) || !isSpeculatable(op)) return false;
    for (const operand of op.operands) pending.add(operand);
  }
  return true;
}

/** A symbol, an argument of an affine loop, or an affine function of such. */
export function isValidDim(value: Value, scope: Region | undefined): boolean {
  const pending = new Set([value]);
  for (const candidate of pending) {
    const { definingOp: op, argumentOf: block } = candidate;
    if (op?.name === 'affine.apply') for (const operand of op.operands) pending.add(operand);
    else if (
      !(block?.parentOp?.definition.dialect === 'affine' && candidate.index === 0) &&
      !isValidSymbol(candidate, scope)
    )
      return false;
  }
  return true;
}

/** An opaque operation may be an affine scope, an affine loop or a pure function, so nothing can be held against it. */
function dependsOnOpaque(value: Value): boolean {
  const pending = new Set([value]);
  for (const { definingOp: op, block } of pending) {
    if (op?.has('opaque') || block?.parentOp?.has('opaque')) return true;
    if (op && isEffectFree(op)) for (const operand of op.operands) pending.add(operand);
  }
  return false;
}

export function verifyMapOperands(
  op: Operation,
  inputs: AffineInputs,
  operands: readonly Value[],
): Problem | undefined {
  if (operands.length !== inputCount(inputs))
    return 'operand count and affine map dimension and symbol count must match';
  const scope = affineScopeOf(op);
  const wrong = operands.findIndex(
    (operand, i) => !(i < inputs.dimCount ? isValidDim : isValidSymbol)(operand, scope) && !dependsOnOpaque(operand),
  );
  if (wrong < 0) return undefined;
  const isDim = wrong < inputs.dimCount;
  const rule = `${isDim ? 'it may depend only on the counters of affine loops and on what' : 'it must be one that'} does not change in the loops`;
  return {
    message: `operand cannot be used as a ${isDim ? 'dimension id' : 'symbol'}`,
    notes: [{ message: `the value is defined here; ${rule}`, span: operands[wrong].span }],
  };
}
