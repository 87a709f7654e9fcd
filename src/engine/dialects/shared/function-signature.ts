// What `func.func` and `llvm.func` share: `(%a: i32 {attributes}, ...) -> (i64 {attributes})`, and a body that fits it.
import type { DictionaryAttr } from '../../ir/attributes/attributes.ts';
import { dictionaryAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { omittable } from '../../ir/definition/property.ts';
import type { Region } from '../../ir/region.ts';
import { commaList } from '../../ir/text/names.ts';
import { quotedType } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import { arrayProperty, attributeOfKind } from '../../syntax/declare/properties.ts';
import type { OpParser, RegionArgument } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';

/** A dictionary for each argument or each result. Absent where all would be empty. */
export type ParameterAttributes = readonly DictionaryAttr[] | undefined;

export const parameterAttributesProperty = omittable(
  arrayProperty(attributeOfKind('dictionary attribute', 'dictionary')),
);

export interface Signature {
  readonly inputs: readonly Type[];
  readonly results: readonly Type[];
  readonly isVariadic?: boolean;
  readonly argumentAttributes: ParameterAttributes;
  readonly resultAttributes: ParameterAttributes;
}

export interface WrittenSignature extends Signature {
  /** Empty where the arguments have no names. */
  readonly arguments: readonly RegionArgument[];
  readonly inputSpans: readonly Span[];
  readonly resultSpans: readonly Span[];
}

interface Parameter {
  readonly type: Type;
  readonly span: Span;
  readonly attributes: DictionaryAttr;
}

export function parameterAttributes(dictionaries: readonly DictionaryAttr[]): ParameterAttributes {
  return dictionaries.some(({ entries }) => entries.size > 0) ? dictionaries : undefined;
}

function parseParameter(parser: OpParser, mayHaveAttributes: boolean = true): Parameter {
  const { start } = parser;
  const type = parser.type();
  const span = parser.spanFrom(start);
  return {
    type,
    span,
    attributes: dictionaryAttr(parser.context, mayHaveAttributes && parser.at('{') ? parser.dictionary() : []),
  };
}

/** Calls write their types in the same way, without names. */
export function parseSignature(parser: OpParser, mayBeVariadic: boolean = false): WrittenSignature {
  const inputs: Parameter[] = [];
  const named: RegionArgument[] = [];
  let isVariadic = false;
  parser.list('()', () => {
    if (isVariadic) throw parser.failure('variadic arguments must be in the end of the argument list');
    if (mayBeVariadic && parser.accept('...')) {
      isVariadic = true;
      return;
    }
    const isNamed = inputs.length === 0 ? parser.atOperand : named.length > 0;
    const name = isNamed ? parser.argumentName() : undefined;
    if (name) parser.expect(':');
    const parameter = parseParameter(parser);
    const location = parser.optionalLocation();
    inputs.push(parameter);
    if (name) named.push({ ...name, type: parameter.type, location });
  });
  let results: Parameter[] = [];
  if (parser.accept('->'))
    results = parser.at('(') ? parser.list('()', () => parseParameter(parser)) : [parseParameter(parser, false)];
  return {
    arguments: named,
    inputs: inputs.map(({ type }) => type),
    results: results.map(({ type }) => type),
    isVariadic,
    argumentAttributes: parameterAttributes(inputs.map(({ attributes }) => attributes)),
    resultAttributes: parameterAttributes(results.map(({ attributes }) => attributes)),
    inputSpans: inputs.map(({ span }) => span),
    resultSpans: results.map(({ span }) => span),
  };
}

/** With a body, the arguments have their names. */
export function signatureText(printer: OpPrinter, signature: Signature, body?: Region): string {
  const { inputs, results, isVariadic, argumentAttributes, resultAttributes } = signature;
  const parameter = (type: Type, attributes: DictionaryAttr | undefined): string =>
    printer.type(type) + (attributes ? printer.dictionary(attributes.entries) : '');
  const entry = body?.first;
  const list = commaList(inputs, (type, i) =>
    entry
      ? printer.argument(entry.arguments[i], argumentAttributes?.[i].entries)
      : parameter(type, argumentAttributes?.[i]),
  );
  const text = `(${list}${isVariadic ? (list ? ', ...' : '...') : ''})`;
  if (results.length === 0) return text;
  const resultList = commaList(results, (type, i) => parameter(type, resultAttributes?.[i]));
  const isBare = results.length === 1 && results[0].kind !== 'function' && !resultAttributes?.[0].entries.size;
  return `${text} -> ${isBare ? resultList : `(${resultList})`}`;
}

/** Nothing for a declaration. */
export function parseFunctionBody(parser: OpParser, signature: WrittenSignature): Region | undefined {
  if (!parser.at('{')) return undefined;
  const body = parser.region({ arguments: signature.arguments });
  if (body.isEmpty) throw parser.failure('expected non-empty function body', body.span);
  return body;
}

/** With its leading space, or nothing for a declaration. */
export function functionBodyText(printer: OpPrinter, body: Region): string {
  return body.isEmpty ? '' : ` ${printer.region(body, { entryArguments: false })}`;
}

export function verifySignature(signature: Signature, body: Region): Problem | undefined {
  const { inputs, results, argumentAttributes, resultAttributes } = signature;
  const problem =
    verifyParameterAttributes('argument', argumentAttributes, inputs.length) ??
    verifyParameterAttributes('result', resultAttributes, results.length);
  const entry = body.first;
  if (problem || !entry) return problem;
  if (entry.arguments.length !== inputs.length)
    return `entry block must have ${inputs.length} arguments to match function signature`;
  const wrong = entry.arguments.find(({ type, index }) => type !== inputs[index]);
  if (!wrong) return undefined;
  return `type of entry block argument #${wrong.index}(${quotedType(wrong.type)}) must match the type of the corresponding argument in function signature(${quotedType(inputs[wrong.index])})`;
}

function verifyParameterAttributes(
  noun: string,
  dictionaries: ParameterAttributes,
  count: number,
): Problem | undefined {
  if (!dictionaries) return undefined;
  if (dictionaries.length !== count)
    return `expects one dictionary for each ${noun}: got ${dictionaries.length}, but expected ${count}`;
  const hasPlainName = dictionaries.some(({ entries }) => [...entries.keys()].some((name) => !name.includes('.')));
  return hasPlainName ? `${noun}s may only have dialect attributes` : undefined;
}
