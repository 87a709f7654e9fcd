// The names that operations had before `std` was split up, and a few others that have changed since.
import { arrayAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { attributeText, typeText } from '../../ir/text/style.ts';
import type { Span } from '../../support/span.ts';
import { syntaxOf, type NamedOperation, type Syntax } from '../../syntax/op-syntax.ts';
import { hintAtPresent } from '../../syntax/parser/old-syntax.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import * as func from '../func/operations.ts';
import { ZeroValue } from '../llvm/attributes.ts';
import * as llvm from '../llvm/operations.ts';

declare module '../../ir/definition/op-spec.ts' {
  interface OpHooks<View> {
    /** For an operation that a package adds: what it was called in `std`, without that prefix. */
    readonly nameInStd?: string;
  }
}

/** Reads `old=new` pairs, and bare names that only moved, into the dialect. */
function movedTo(dialect: string, table: string): [string, string][] {
  return table.split(/\s+/).map((entry) => {
    const [former, present = former] = entry.split('=');
    return [former, `${dialect}.${present}`];
  });
}

/** Each was written with `std.` or without. */
const STANDARD = new Map([
  ...movedTo(
    'arith',
    `constant addi subi muli addf subf mulf divf remf negf cmpi cmpf select bitcast index_cast trunci
    sitofp uitofp fptosi fptoui maxsi maxui minsi minui and=andi or=ori xor=xori sexti=extsi zexti=extui fpext=extf
    fptrunc=truncf maxf=maximumf minf=minimumf divi_signed=divsi divi_unsigned=divui remi_signed=remsi
    remi_unsigned=remui divis=divsi diviu=divui remis=remsi remiu=remui ceildivi_signed=ceildivsi
    floordivi_signed=floordivsi shift_left=shli shift_right_signed=shrsi shift_right_unsigned=shrui`,
  ),
  ...movedTo(
    'math',
    'absf copysign atan atan2 cos sin tanh exp exp2 log log2 log10 log1p sqrt rsqrt powf ceilf=ceil floorf=floor fmaf=fma',
  ),
  ['splat', 'vector.broadcast'],
  ...movedTo('cf', 'br cond_br switch assert'),
  ...movedTo('func', 'func call call_indirect return'),
  ...movedTo(
    'memref',
    'alloc alloca dealloc load store dim rank memref_cast=cast global_memref=global get_global_memref=get_global',
  ),
]);

const RENAMED = new Map([
  ...movedTo('scf', 'loop.for=for loop.if=if loop.parallel=parallel loop.yield=yield'),
  ['builtin.func', 'func.func'],
  ['arith.maxf', 'arith.maximumf'],
  ['arith.minf', 'arith.minimumf'],
  ['vector.splat', 'vector.broadcast'],
  ['math.abs', 'math.absf'],
  ['llvm.mlir.null', 'llvm.mlir.zero'],
  ['llvm.constant', 'llvm.mlir.constant'],
  ['llvm.undef', 'llvm.mlir.undef'],
]);

const SYMBOL_FOLLOWS = /\s*@/y;

/** `written` has been read, and stood at `span`. */
export function formerOperation(
  parser: OpParser,
  written: string,
  span: Span,
  present?: OpDefinition,
): NamedOperation | undefined {
  const isStructorList = present === llvm.GlobalCtors || present === llvm.GlobalDtors;
  if (isStructorList && parser.at('{')) return { definition: present, parse: parseStructors };
  // `constant` once made numbers too, and inside a function it is now short for `func.constant`.
  if (present && written !== 'constant') return undefined;
  const short = written.replace(/^std\./, '');
  SYMBOL_FOLLOWS.lastIndex = span.end;
  const isFunctionName = short === 'constant' && SYMBOL_FOLLOWS.test(parser.text);
  const name = isFunctionName ? func.FuncConstant.name : (STANDARD.get(short) ?? RENAMED.get(written));
  const { operations } = parser.context.registry;
  const definition = name === undefined ? declaredAs(short, operations) : operations.get(name);
  if (!definition || definition === present) return undefined;
  const parse = parser.text[span.end] === '"' ? undefined : FORMER_FORMS.get(definition.name);
  if (!parse) hintAtPresent(parser, span, definition.name);
  return { definition, parse };
}

function declaredAs(nameInStd: string, operations: ReadonlyMap<string, OpDefinition>): OpDefinition | undefined {
  // Every operation of an unregistered dialect comes by here, and is spared the search.
  if (nameInStd.includes('.')) return undefined;
  return [...operations.values()].find(({ spec }) => spec.nameInStd === nameInStd);
}

/** The forms that have changed along with the name. Each gives its own hint, whose fix covers both. */
const FORMER_FORMS = new Map<string, Syntax['parse']>([
  ['func.func', parseFunction],
  ['arith.cmpi', parseComparison],
  ['arith.cmpf', parseComparison],
  ['vector.broadcast', parseSplat],
]);

/** A declaration did not have to say that it is private. */
function parseFunction(parser: OpParser, draft: OpDraft<AnyView>): void {
  const hasVisibility = !parser.atKind('symbol');
  let isPrivate = false;
  try {
    syntaxOf(draft.definition)!.parse(parser, draft);
    isPrivate = !hasVisibility && !draft.hasRegions && !draft.attributes.has('sym_visibility');
    if (isPrivate) draft.attributes.set('sym_visibility', stringAttr(parser.context, 'private'));
  } finally {
    hintAtPresent(parser, draft.span, isPrivate ? 'func.func private' : 'func.func');
  }
}

/** The predicate stood in quotes. */
function parseComparison(parser: OpParser, draft: OpDraft<AnyView>): void {
  const unquoted = parser.atKind('string') ? [{ span: parser.span, text: parser.spelling.slice(1, -1) }] : [];
  hintAtPresent(parser, draft.span, draft.definition.name, unquoted);
  syntaxOf(draft.definition)!.parse(parser, draft);
}

/** Only the type of the result was written. */
function parseSplat(parser: OpParser, draft: OpDraft): void {
  const source = parser.operand();
  draft.readAttributes();
  parser.expect(':');
  const { start } = parser;
  const type = parser.typeOfKind('vector');
  draft.setOperands('source', [source], [type.element]);
  draft.setTypes('result', [type]);
  hintAtPresent(parser, draft.span, draft.definition.name, [
    { span: { start, end: start }, text: `${typeText(type.element)} to ` },
  ]);
}

/** The lists stood in braces, and there was no `data`. */
function parseStructors(parser: OpParser, { definition, attributes }: OpDraft): void {
  const { context, start } = parser;
  const lists = [definition === llvm.GlobalCtors ? 'ctors' : 'dtors', 'priorities'].map((name, index) => {
    for (const token of [index === 0 ? '{' : ',', name, '=']) parser.expect(token);
    return [name, parser.attribute()] as const;
  });
  parser.expect('}');
  const [[, functions]] = lists;
  const zeros = functions.kind === 'array' ? functions.elements.map(() => ZeroValue.create(context, undefined)) : [];
  const entries = [...lists, ['data', arrayAttr(context, zeros)] as const];
  for (const [name, value] of entries) attributes.set(name, value);
  const present = entries.map(([name, value]) => `${name} = ${attributeText(value)}`).join(', ');
  hintAtPresent(parser, parser.spanFrom(start), present);
}
