// The LLVM dialect had scalar and vector types of its own, until the builtin ones took their place.
import type { Dialect } from '../../ir/registry.ts';
import { typeText } from '../../ir/text/style.ts';
import { BF16, F128, F16, F32, F64, F80, INVALID_TYPE, vectorType } from '../../ir/types/builtin-types.ts';
import { checkVectorLength } from '../../ir/types/rules.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { hintAtPresent } from '../../syntax/parser/old-syntax.ts';
import type { Parser } from '../../syntax/parser/parser.ts';
import { parseCross, parseInnerType, parseLength } from '../llvm/types/type-syntax.ts';

const FORMER_FLOATS: ReadonlyMap<string, Type> = new Map([
  ['half', F16],
  ['bfloat', BF16],
  ['float', F32],
  ['double', F64],
  ['fp128', F128],
  ['x86_fp80', F80],
]);

interface Lanes {
  readonly length: number;
  readonly isScalable: boolean;
  readonly element: Type;
}

const MOST_LANES = 2n ** 32n - 1n;

/** `<4 x i8>` or `<? x 4 x i8>`, after `vec`. Nothing where it breaks a rule, which is then reported. */
export function parseLanes(parser: Parser, start: number): Lanes | undefined {
  parser.expect('<');
  const isScalable = parser.accept('?');
  if (isScalable) parseCross(parser);
  const length = parseLength(parser);
  const element = parseInnerType(parser);
  parser.expect('>');
  const span = parser.spanFrom(start);
  if (length > MOST_LANES) throw parser.failure('expected a length below 2^32', span);
  const violation = checkVectorLength(Number(length), 'llvm-dialect');
  if (violation) parser.refuseType(violation, span);
  if (violation || !parser.allows('llvm-vector-element', element, span) || holdsInvalid(element)) return undefined;
  return { length: Number(length), isScalable, element };
}

export function asBuiltinVector(parser: Parser, start: number, { length, element, isScalable }: Lanes): Type {
  return withHint(parser, start, vectorType(parser.context, [length], element, [isScalable]));
}

function withHint(parser: Parser, start: number, type: Type): Type {
  if (!holdsInvalid(type)) hintAtPresent(parser, parser.spanFrom(start), typeText(type));
  return type;
}

/** Lets a version of the dialect read the types that it no longer has. */
export function withFormerTypes(dialect: Dialect, hasVec: boolean): Dialect {
  function parseType(parser: Parser, start: number): Type {
    const float = FORMER_FLOATS.get(parser.spelling);
    if (float) parser.advance();
    if (float || /^i\d+$/.test(parser.spelling)) return withHint(parser, start, float ?? parser.type());
    if (hasVec || !parser.accept('vec')) return dialect.parseType!(parser, start);
    const lanes = parseLanes(parser, start);
    return lanes ? asBuiltinVector(parser, start, lanes) : INVALID_TYPE;
  }
  return { ...dialect, parseType };
}
