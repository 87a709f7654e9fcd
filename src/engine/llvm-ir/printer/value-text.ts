// Operands: values, and the metadata that can hold one or stand for one.
import { I1 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { quote } from '../../support/byte-string.ts';
import * as dwarf from '../../support/dwarf.ts';
import { checkOutputLength } from '../../support/limits.ts';
import { floatLiteralText } from '../float-literals.ts';
import { splitExpression } from '../model/debug-expressions.ts';
import { Flag, isCastOpcode } from '../model/instructions.ts';
import type { DebugExpression, Metadata, MetadataNode } from '../model/metadata.ts';
import { isScalable } from '../model/operand-rules.ts';
import {
  isNullValue,
  type AggregateConstant,
  type Constant,
  type ConstantExpression,
  type InlineAsm,
  type Value,
} from '../model/values.ts';
import type { Names } from './names.ts';

const FLAG_WORDS = Object.entries(Flag).filter(([word]) => word !== 'fast');

/** With a space before each. */
export function flagsText(flags: number): string {
  if (flags === 0) return '';
  const isFast = (flags & Flag.fast) === Flag.fast;
  const implied = (isFast ? Flag.fast : 0) | (flags & Flag.inbounds ? Flag.nusw : 0);
  let text = isFast ? ' fast' : '';
  for (const [word, bit] of FLAG_WORDS) if (flags & bit & ~implied) text += ` ${word}`;
  return text;
}

export function typedValueText(names: Names, value: Value): string {
  return `${names.type(value.type)} ${valueText(names, value)}`;
}

export function typedListText(names: Names, values: readonly Value[]): string {
  let text = '';
  for (const value of values) text += (text === '' ? '' : ', ') + typedValueText(names, value);
  return text;
}

export function valueText(names: Names, value: Value): string {
  switch (value.kind) {
    case 'instruction':
    case 'argument':
    case 'block':
      return names.local(value);
    case 'metadata':
      return metadataText(names, value.metadata);
    case 'inline-asm':
      return inlineAsmText(value);
    default: {
      let text = names.constants.get(value);
      if (text === undefined) names.constants.set(value, (text = constantText(names, value)));
      checkOutputLength(text.length);
      return text;
    }
  }
}

/** As an operand: a node by its number. */
export function metadataText(names: Names, metadata: Metadata | undefined): string {
  switch (metadata?.kind) {
    case undefined:
      return 'null';
    case 'string':
      return `!${quote(metadata.value)}`;
    case 'value':
      return typedValueText(names, metadata.value);
    case 'DIArgList':
      return `!DIArgList(${listText(names, metadata.values)})`;
    case 'DIExpression':
      return debugExpressionText(metadata);
    default:
      return `!${names.nodeNumber(metadata as MetadataNode)}`;
  }
}

export function listText(names: Names, list: readonly (Metadata | undefined)[]): string {
  return list.map((item) => metadataText(names, item)).join(', ');
}

export function debugExpressionText({ elements }: DebugExpression): string {
  const words = splitExpression(elements)?.flatMap(({ name, operands }) =>
    name === 'DW_OP_LLVM_convert'
      ? [name, operands[0], dwarf.ENCODINGS.names.get(Number(operands[1])) ?? operands[1]]
      : [name, ...operands],
  );
  return `!DIExpression(${(words ?? elements).join(', ')})`;
}

function inlineAsmText({
  hasSideEffects,
  alignsStack,
  isIntelDialect,
  canUnwind,
  assembly,
  constraints,
}: InlineAsm): string {
  const words = [
    hasSideEffects && 'sideeffect',
    alignsStack && 'alignstack',
    isIntelDialect && 'inteldialect',
    canUnwind && 'unwind',
  ];
  return `${['asm', ...words].filter(Boolean).join(' ')} ${quote(assembly)}, ${quote(constraints)}`;
}

function constantText(names: Names, constant: Constant): string {
  switch (constant.kind) {
    case 'variable':
    case 'function':
    case 'alias':
    case 'ifunc':
      return names.global(constant);
    case 'integer':
      return String(constant.type === I1 ? constant.value !== 0n : constant.value);
    case 'float':
      return floatLiteralText(constant);
    case 'none':
      return constant.type.kind === 'target' ? 'zeroinitializer' : 'none';
    case 'null':
    case 'undef':
    case 'poison':
    case 'zeroinitializer':
      return constant.kind;
    case 'bytes':
      return `c${quote(constant.bytes)}`;
    case 'aggregate':
      return aggregateText(names, constant);
    case 'expression':
      return expressionText(names, constant);
    case 'blockaddress': {
      const owner = constant.function;
      const block = owner.kind === 'function' ? names.localsOf(owner).get(constant.block) : undefined;
      return `blockaddress(${names.global(owner)}, ${block ?? '<badref>'})`;
    }
    case 'dso_local_equivalent':
    case 'no_cfi':
      return `${constant.kind} ${names.global(constant.global)}`;
    case 'ptrauth': {
      const count = Math.max(2, constant.operands.findLastIndex((operand) => !isNullValue(operand)) + 1);
      return `ptrauth (${typedListText(names, constant.operands.slice(0, count))})`;
    }
  }
}

/** `splat` came with LLVM 18, so it is not for readers of typed pointers. */
function splatText(names: Names, lane: Constant): string | undefined {
  const isNumber = lane.kind === 'integer' || lane.kind === 'float';
  return isNumber && !names.isForLlvm15 ? `splat (${typedValueText(names, lane)})` : undefined;
}

function aggregateText(names: Names, { type, elements }: AggregateConstant): string {
  const [first] = elements;
  const splat =
    type.kind === 'vector' && elements.every((element) => element === first) ? splatText(names, first) : undefined;
  if (splat) return splat;
  const list = typedListText(names, elements);
  if (type.kind === 'struct') return type.isPacked ? `<{ ${list} }>` : `{ ${list} }`;
  return type.kind === 'array' ? `[${list}]` : `<${list}>`;
}

/** The third operand of a `shufflevector` of type `result`. */
export function maskText(result: Type, mask: readonly number[]): string {
  const type = `<${isScalable(result) ? 'vscale x ' : ''}${mask.length} x i32>`;
  if (mask.every((lane) => lane === 0)) return `${type} zeroinitializer`;
  if (mask.every((lane) => lane < 0)) return `${type} poison`;
  return `${type} <${mask.map((lane) => `i32 ${lane < 0 ? 'poison' : lane}`).join(', ')}>`;
}

function expressionText(names: Names, expression: ConstantExpression): string {
  const { opcode, operands, flags, type, sourceType, inRange, mask, predicate } = expression;
  const [source] = operands;
  if (mask?.every((lane) => lane === 0) && source.kind === 'expression' && source.opcode === 'insertelement') {
    const splat = isNullValue(source.operands[2]) ? splatText(names, source.operands[1]) : undefined;
    if (splat) return splat;
  }
  let inside = typedListText(names, operands);
  if (sourceType) inside = `${names.type(sourceType)}, ${inside}`;
  if (mask) inside += `, ${maskText(type, mask)}`;
  if (isCastOpcode(opcode)) inside += ` to ${names.type(type)}`;
  const qualifiers =
    flagsText(flags) + (predicate ? ` ${predicate}` : '') + (inRange ? ` inrange(${inRange.join(', ')})` : '');
  return `${opcode}${qualifiers} (${inside})`;
}
