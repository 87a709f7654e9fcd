// An operation as a formula, such as `C[i, j] += A[i, k] * B[k, j]`, for the editor's hover.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantOf } from '../../ir/folding.ts';
import { Explainable, type OpExplanation, type ValueNamer } from '../../ir/interfaces/explanation.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import { affineText } from '../../ir/text/affine-text.ts';
import { attributeText } from '../../ir/text/style.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { groupBy } from '../../support/group-by.ts';
import { positionsUpTo } from '../../support/lists.ts';
import { NO_SPAN } from '../../support/span.ts';
import { Apply } from '../affine/operations.ts';
import { CmpF, CmpI, NegF, Select } from '../arith/operations.ts';
import { FAMILIES } from './named/catalog.ts';
import { Index, STRUCTURED_OPS } from './operations.ts';
import { Pack, UnPack } from './relayout/operations.ts';
import { packedDimensions, tilesOf, type Tiling } from './relayout/tiling.ts';
import { Softmax } from './softmax.ts';
import { LinalgOp, loopSources, shapeOf, staticLoopRanges, type Structured } from './structured.ts';

/** From loosest to tightest. */
const BINDINGS = ['choice', 'comparison', 'sum', 'product', 'sign', 'atom'] as const;
type Binding = (typeof BINDINGS)[number];

interface Term {
  readonly text: string;
  readonly binding: Binding;
}

/** By mnemonic or predicate. What a symbol would leave open, such as an unsigned division, is written as a call. */
const OPERATORS: readonly { symbol: string; binding: Binding; words: readonly string[] }[] = [
  { symbol: '+', binding: 'sum', words: ['addf', 'addi'] },
  { symbol: '-', binding: 'sum', words: ['subf', 'subi'] },
  { symbol: '*', binding: 'product', words: ['mulf', 'muli'] },
  { symbol: '/', binding: 'product', words: ['divf', 'divsi'] },
  { symbol: '==', binding: 'comparison', words: ['eq', 'oeq'] },
  { symbol: '!=', binding: 'comparison', words: ['ne', 'une'] },
  { symbol: '<', binding: 'comparison', words: ['slt', 'olt'] },
  { symbol: '<=', binding: 'comparison', words: ['sle', 'ole'] },
  { symbol: '>', binding: 'comparison', words: ['sgt', 'ogt'] },
  { symbol: '>=', binding: 'comparison', words: ['sge', 'oge'] },
];

const LETTERS = 'ijklmnpq';
/** A longer term gets a line of its own. */
const LONGEST_TERM = 72;

function atom(text: string): Term {
  return { text, binding: 'atom' };
}

/** In parentheses, unless it binds tighter than `binding`. */
function above(binding: Binding, term: Term): string {
  return BINDINGS.indexOf(term.binding) > BINDINGS.indexOf(binding) ? term.text : `(${term.text})`;
}

function wordFor(op: Operation): string {
  return (CmpI.match(op) ?? CmpF.match(op))?.predicate ?? op.name.replace(/^(arith|math)\./, '');
}

function operatorOf(op: Operation): (typeof OPERATORS)[number] | undefined {
  const word = wordFor(op);
  return OPERATORS.find(({ words }) => words.includes(word));
}

function indexNames(count: number): string[] {
  return positionsUpTo(count).map((loop) => (count <= LETTERS.length ? LETTERS[loop] : `d${loop}`));
}

/** Drops the `%`, unless the name could then be taken for a number or an index. */
function plainNamer(nameOf: ValueNamer, indices: readonly string[]): ValueNamer {
  return (value) => {
    const name = nameOf(value);
    return /^%[a-z_][\w.]*$/i.test(name) && !indices.includes(name.slice(1)) ? name.slice(1) : name;
  };
}

class Notation {
  private readonly op: Structured;
  private readonly loops: readonly string[];
  private readonly nameOf: ValueNamer;
  private readonly terms = new Map<Value, Term>();
  private readonly lines: string[] = [];

  constructor(op: Structured, nameOf: ValueNamer) {
    const count = op.iteratorTypes.length;
    this.op = op;
    // With many loops, names such as `oh` and `kw` say more than letters do.
    this.loops = count > 3 && op.loopNames ? op.loopNames : indexNames(count);
    this.nameOf = plainNamer(nameOf, this.loops);
  }

  statements(): string[] {
    const { body, inputs } = this.op;
    for (const argument of body.arguments) this.terms.set(argument, atom(this.element(argument.index)));
    for (const inner of body.operations().slice(0, -1)) this.add(inner);
    const stores = body.last!.operands.map((value, i) => this.assignment(body.arguments[inputs.length + i], value));
    return [...this.lines, ...stores];
  }

  /** One line for the parallel loops, and one for the reductions. */
  ranges(): string[] {
    const { op, loops } = this;
    const [sizes, sources] = [staticLoopRanges(op), loopSources(op)];
    const range = (loop: number): string => {
      const { operand, dimension } = sources[loop];
      const open = `dim(${this.nameOf(op.operation.operand(operand))}, ${dimension})`;
      return `${loops[loop]} < ${sizes[loop] === DYNAMIC ? open : sizes[loop]}`;
    };
    const byIterator = groupBy(positionsUpTo(loops.length), (loop) => op.iteratorTypes[loop]);
    return [...byIterator].map(([iterator, group]) => `${iterator}: ${group.map(range).join(', ')}`);
  }

  private element(operand: number): string {
    const value = this.op.operation.operand(operand);
    if (value.type.kind !== 'tensor' && value.type.kind !== 'memref') return this.termOf(value).text;
    const indices = this.op.indexingMaps[operand].results.map((expr) => affineText(expr, (_, at) => this.loops[at]));
    return `${this.nameOf(value)}[${indices.join(', ')}]`;
  }

  private termOf(value: Value): Term {
    const constant = constantOf(value);
    if (constant?.kind !== 'integer' && constant?.kind !== 'float')
      return this.terms.get(value) ?? atom(this.nameOf(value));
    const [literal] = attributeText(constant).split(' : ');
    const text = /^-?\d\.\d+e/.test(literal) ? String(Number(literal)) : literal;
    return { text, binding: text.startsWith('-') ? 'sign' : 'atom' };
  }

  /** A result that is used once is written where it is used. */
  private add(inner: Operation): void {
    const { soleResult, results } = inner;
    if (inner.has('constant')) return;
    const term = this.expression(inner);
    const isImplied = this.op.body.region!.span === NO_SPAN;
    const isInline = isImplied || Index.match(inner) || (soleResult?.hasOneUse && term.text.length <= LONGEST_TERM);
    if (soleResult && isInline) this.terms.set(soleResult, term);
    else this.lines.push(results.length > 0 ? `${results.map(this.nameOf).join(', ')} = ${term.text}` : term.text);
  }

  private expression(inner: Operation): Term {
    const operands = inner.operands.map((operand) => this.termOf(operand));
    const [first, second, third] = operands;
    const list = (terms: readonly Term[]): string => terms.map(({ text }) => text).join(', ');
    const [index, apply, operator] = [Index.match(inner), Apply.match(inner), operatorOf(inner)];
    if (index) return atom(this.loops[index.dim]);
    if (apply) {
      const { results, dimCount } = apply.map;
      const text = affineText(results[0], (kind, at) => above('sign', operands[kind === 'dim' ? at : dimCount + at]));
      return { text, binding: 'lhs' in results[0] ? 'sum' : 'atom' };
    }
    if (operator) {
      const { symbol, binding } = operator;
      const left = first.binding === binding && binding !== 'comparison' ? first.text : above(binding, first);
      return { text: `${left} ${symbol} ${above(binding, second)}`, binding };
    }
    if (NegF.match(inner)) return { text: `-${above('sign', first)}`, binding: 'sign' };
    if (Select.match(inner))
      return { text: `${above('choice', first)} ? ${above('choice', second)} : ${third.text}`, binding: 'choice' };
    if (inner.name === 'tensor.extract' || inner.name === 'memref.load')
      return atom(`${first.text}[${list(operands.slice(1))}]`);
    return atom(`${wordFor(inner)}(${list(operands)})${inner.regions.length > 0 ? ' {…}' : ''}`);
  }

  private assignment(old: Value, value: Value): string {
    const target = this.termOf(old).text;
    const update = this.terms.has(value) ? value.definingOp : undefined;
    const operator = update && operatorOf(update);
    if (update && operator && operator.binding !== 'comparison') {
      const side = update.operands.indexOf(old);
      if (side === 0 || (side === 1 && '+*'.includes(operator.symbol)))
        return `${target} ${operator.symbol}= ${this.termOf(update.operand(1 - side)).text}`;
    }
    return `${target} = ${this.termOf(value).text}`;
  }
}

function explain(op: Structured, nameOf: ValueNamer): OpExplanation {
  const notation = new Notation(op, nameOf);
  const mnemonic = op.operation.name.slice('linalg.'.length);
  return {
    summary: FAMILIES.find(({ formulas }) => mnemonic in formulas)?.summary,
    figure: [...notation.statements(), ...notation.ranges()],
    prose:
      op.operation.resultCount > 0 ? 'The formula writes into a copy of the output, which is the result.' : undefined,
  };
}

function explainSoftmax({ input, output, dimension }: ViewOf<typeof Softmax>, nameOf: ValueNamer): OpExplanation {
  const indices = indexNames(shapeOf(input.type).length);
  const [from, into] = [input, output].map(plainNamer(nameOf, indices));
  const [one, row] = [indices, indices.with(dimension, ':')].map((list) => `[${list.join(', ')}]`);
  return { figure: [`${into}${one} = exp(${from}${one}) / sum(exp(${from}${row}))`] };
}

/** One element of the packed tensor, and the same element of the plain one. */
function tiledElements(tiling: Tiling, packed: Value, plain: Value, nameOf: ValueNamer): string[] {
  const rank = shapeOf(plain.type).length;
  const indices = indexNames(shapeOf(packed.type).length);
  const name = plainNamer(nameOf, indices);
  const tiles = tilesOf(tiling).map((tile) => (typeof tile === 'number' ? tile : name(tile)));
  const joined = packedDimensions(tiling, rank).map(([outer, inner]) =>
    inner === undefined ? indices[outer] : `${indices[outer]} * ${tiles[inner - rank]} + ${indices[inner]}`,
  );
  return [`${name(packed)}[${indices.join(', ')}]`, `${name(plain)}[${joined.join(', ')}]`];
}

export const INDEX_NOTATION: readonly Model[] = [
  ...STRUCTURED_OPS.map((definition) =>
    Explainable.attach(definition, ({ operation }, nameOf) => explain(LinalgOp.of(operation)!, nameOf)),
  ),
  Explainable.attach(Softmax, explainSoftmax),
  Explainable.attach(Pack, (op, nameOf) => ({ figure: [tiledElements(op, op.dest, op.source, nameOf).join(' = ')] })),
  Explainable.attach(UnPack, (op, nameOf) => ({
    figure: [tiledElements(op, op.source, op.dest, nameOf).reverse().join(' = ')],
  })),
];
