import {
  add,
  combine,
  constant,
  dim,
  multiply,
  subtract,
  symbol,
  type AffineExpr,
} from '../../ir/affine/expressions.ts';
import { affineMapAttr, integerSetAttr, type AffineConstraint, type AffineInputs } from '../../ir/affine/maps.ts';
import type { AffineMapAttr, Attribute } from '../../ir/attributes/attributes.ts';
import { fitsSigned } from '../../support/integers.ts';
import type { Parser } from './parser.ts';

/** Reads a dimension or a symbol. */
export type InputReader = () => AffineExpr;

const MULTIPLICATIVE = ['*', 'floordiv', 'ceildiv', 'mod'] as const;

export function parseAffineExpr(parser: Parser, input: InputReader): AffineExpr {
  const operand = (): AffineExpr => {
    if (parser.accept('-')) return multiply(parser.nested(operand), constant(-1));
    if (parser.at('(')) return parser.nested(() => parser.inside('()', () => parseAffineExpr(parser, input)));
    if (!parser.atKind('integer')) return input();
    const { span } = parser;
    const value = parser.bigInteger();
    if (!fitsSigned(value, 64)) throw parser.failure('constant too large for index', span);
    return constant(value);
  };
  const term = (): AffineExpr => {
    let product = operand();
    for (let written; (written = MULTIPLICATIVE.find((operator) => parser.at(operator)));) {
      const { span } = parser;
      parser.advance();
      const rhs = operand();
      if (!rhs.isSymbolic && !(written === '*' && product.isSymbolic)) {
        const which = written === '*' ? 'at least one of the multiply operands' : `right operand of ${written}`;
        throw parser.failure(`non-affine expression: ${which} has to be either a constant or symbolic`, span);
      }
      product = combine(written === '*' ? 'mul' : written, product, rhs);
    }
    return product;
  };
  let sum = term();
  while (parser.at('+') || parser.at('-')) sum = (parser.take() === '+' ? add : subtract)(sum, term());
  return sum;
}

/** `(d0, d1)[s0]`, and a reader for those names. */
function parseInputs(parser: Parser): AffineInputs & { input: InputReader } {
  const names = new Map<string, AffineExpr>();
  const declare = (brackets: string, make: (position: number) => AffineExpr): number => {
    let count = 0;
    parser.list(brackets, () => {
      if (names.has(parser.spelling)) throw parser.failure(`redefinition of identifier '${parser.spelling}'`);
      names.set(parser.word('a bare identifier'), make(count++));
    });
    return count;
  };
  const input = (): AffineExpr => {
    if (parser.atKind('word') && !names.has(parser.spelling))
      throw parser.failure(`use of undeclared identifier '${parser.spelling}'`);
    return names.get(parser.word('an affine expression'))!;
  };
  return { dimCount: declare('()', dim), symbolCount: parser.at('[') ? declare('[]', symbol) : 0, input };
}

/** After `affine_map`. */
export function parseAffineMap(parser: Parser): Attribute {
  return parser.inside('<>', () => parseBareAffineMap(parser));
}

/** `(d0, d1) -> (d1, d0)` */
export function parseBareAffineMap(parser: Parser): AffineMapAttr {
  const { input, ...inputs } = parseInputs(parser);
  parser.expect('->');
  const results = parser.list('()', () => parseAffineExpr(parser, input));
  return affineMapAttr(parser.context, { ...inputs, results });
}

/** After `affine_set`. */
export function parseIntegerSet(parser: Parser): Attribute {
  return parser.inside('<>', () => {
    const { input, ...inputs } = parseInputs(parser);
    parser.expect(':');
    const constraints = parser.list('()', (): AffineConstraint => {
      const lhs = parseAffineExpr(parser, input);
      const relation = ['>', '<', '='].find((first) => parser.accept(first));
      if (!relation || !parser.accept('=')) throw parser.expected("'==', '>=' or '<=' in an affine constraint");
      const rhs = parseAffineExpr(parser, input);
      return { expr: relation === '<' ? subtract(rhs, lhs) : subtract(lhs, rhs), isEquality: relation === '=' };
    });
    if (constraints.length === 0) constraints.push({ expr: constant(0), isEquality: true });
    return integerSetAttr(parser.context, { ...inputs, constraints });
  });
}
