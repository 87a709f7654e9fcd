// The values that affine maps and sets are applied to: how they are written, and which values may be ones.
import { dim, symbol, type AffineExpr } from '../../ir/affine/expressions.ts';
import { inputCount, type AffineInputs, type AffineMap } from '../../ir/affine/maps.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import { isEffectFree, isSpeculatable } from '../../ir/effects.ts';
import type { Operation } from '../../ir/operation.ts';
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

/** Reads affine expressions that have their operands written into them, as in `%i + symbol(%n)`. */
export class InlineMapParser {
  private readonly parser: OpParser;
  private readonly lists: Record<'dim' | 'symbol', OperandName[]> = { dim: [], symbol: [] };
  private readonly positions = new Map<string, number>();
  private readonly results: AffineExpr[] = [];

  constructor(parser: OpParser) {
    this.parser = parser;
  }

  /** One expression, or a list in `brackets`, in which a value stays of the kind that it first has. Gives their count. */
  read(brackets?: '[]' | '()'): number {
    const { parser, results } = this;
    const known = new Map<string, AffineExpr>();
    const input = (): AffineExpr => {
      const kind = parser.accept('symbol') ? 'symbol' : 'dim';
      const operand = kind === 'symbol' ? parser.inside('()', () => parser.operand()) : parser.operand();
      const key = `${operand.name}#${operand.number}`;
      if (!known.has(key)) known.set(key, this.inputFor(operand, kind));
      return known.get(key)!;
    };
    const expression = (): number => results.push(parseAffineExpr(parser, input));
    return (brackets ? parser.list(brackets, expression) : [expression()]).length;
  }

  finish(): { map: AffineMap; operands: OperandName[] } {
    const { dim: dims, symbol: symbols } = this.lists;
    const map = { dimCount: dims.length, symbolCount: symbols.length, results: this.results };
    return { map, operands: [...dims, ...symbols] };
  }

  private inputFor(operand: OperandName, kind: 'dim' | 'symbol'): AffineExpr {
    const list = this.lists[kind];
    const key = `${kind} ${operand.name}#${operand.number}`;
    if (!this.positions.has(key)) this.positions.set(key, list.push(operand) - 1);
    return (kind === 'dim' ? dim : symbol)(this.positions.get(key)!);
  }
}

export function inlineMapText(map: AffineMap, operands: readonly Value[], printer: OpPrinter): string {
  const name = (kind: 'dim' | 'symbol', position: number): string =>
    kind === 'dim' ? printer.value(operands[position]) : `symbol(${printer.value(operands[map.dimCount + position])})`;
  return commaList(map.results, (expr) => affineText(expr, name));
}

/** What is defined directly in a function or a module does not vary within a loop nest. */
function isTopLevel({ block }: Value): boolean {
  const owner = block?.parentOp;
  return !block || (owner !== undefined && (owner.has('function') || owner.has('symbolTable')));
}

/** The operands that decide the size which a `dim` reads. Nothing where they are not known. */
function sizesReadBy({ name, operands: [shaped] }: Operation): readonly Value[] | undefined {
  if (name !== 'memref.dim' && name !== 'tensor.dim') return undefined;
  if (isTopLevel(shaped)) return [];
  let source = shaped.definingOp;
  while (source?.name === 'memref.cast') source = source.operand(0).definingOp;
  if (source?.name === 'memref.alloc') return source.operands;
  if (source?.name === 'memref.view') return source.operands.slice(2);
  return source?.name === 'memref.subview' ? groupValues(source, source.definition.slots.get('sizes')!) : undefined;
}

/** Whether it has one value throughout the loops around it. */
export function isValidSymbol(value: Value): boolean {
  const pending = new Set([value]);
  for (const candidate of pending) {
    const op = candidate.definingOp;
    if (candidate.type !== INDEX) return false;
    if (isTopLevel(candidate) || op?.has('constant')) continue;
    const sources = op && (sizesReadBy(op) ?? (isEffectFree(op) && isSpeculatable(op) ? op.operands : undefined));
    if (!sources) return false;
    for (const source of sources) pending.add(source);
  }
  return true;
}

const AFFINE_FUNCTIONS = new Set(['affine.apply', 'affine.delinearize_index', 'affine.linearize_index']);

function isAffineCounter({ argumentOf, index }: Value): boolean {
  const loop = argumentOf?.parentOp?.name;
  return loop === 'affine.parallel' || (loop === 'affine.for' && index === 0);
}

/** A symbol, the counter of an affine loop, or an affine function of such. */
export function isValidDim(value: Value): boolean {
  const pending = new Set([value]);
  for (const candidate of pending) {
    const op = candidate.definingOp;
    if (op && AFFINE_FUNCTIONS.has(op.name) && !isTopLevel(candidate))
      for (const operand of op.operands) pending.add(operand);
    else if (!isAffineCounter(candidate) && !isValidSymbol(candidate)) return false;
  }
  return true;
}

/** Whether it changes with the counter of an affine loop, so that a map must not take it as a symbol. */
export function isOnlyDim(value: Value): boolean {
  return !isValidSymbol(value) && isValidDim(value);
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

export function verifyMapOperands(inputs: AffineInputs, operands: readonly Value[]): Problem | undefined {
  if (operands.length !== inputCount(inputs))
    return 'operand count and affine map dimension and symbol count must match';
  const wrong = operands.findIndex(
    (operand, i) => !(i < inputs.dimCount ? isValidDim : isValidSymbol)(operand) && !dependsOnOpaque(operand),
  );
  if (wrong < 0) return undefined;
  const isDim = wrong < inputs.dimCount;
  const rule = `${isDim ? 'it may depend only on the counters of affine loops and on what' : 'it must be one that'} does not change in the loops`;
  return {
    message: `operand cannot be used as a ${isDim ? 'dimension id' : 'symbol'}`,
    notes: [{ message: `the value is defined here; ${rule}`, span: operands[wrong].span }],
  };
}
