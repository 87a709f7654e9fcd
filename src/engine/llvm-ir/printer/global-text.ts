// The line that defines a variable, alias or ifunc, and the header of a function.
import { quote } from '../../support/byte-string.ts';
import { parameterAttributes } from '../model/attributes.ts';
import { callingConventionText } from '../model/calling-conventions.ts';
import {
  isImplicitlyDsoLocal,
  type Global,
  type GlobalAlias,
  type GlobalIFunc,
  type GlobalVariable,
  type LlvmFunction,
} from '../model/module.ts';
import { nameText } from '../type-text.ts';
import { attachmentsText } from './metadata-text.ts';
import type { Names } from './names.ts';
import { typedValueText, valueText } from './value-text.ts';

type Word = string | false | undefined;

function joined(separator: string, words: readonly Word[]): string {
  return words.filter(Boolean).join(separator);
}

function linkingWords(global: Global): Word[] {
  const { linkage, visibility, dllStorage, isDsoLocal } = global;
  return [
    linkage !== 'external' && linkage,
    isDsoLocal && !isImplicitlyDsoLocal(global) && 'dso_local',
    visibility !== 'default' && visibility,
    dllStorage,
  ];
}

function qualifierWords(global: Global): Word[] {
  const { threadLocal, unnamedAddress } = global;
  const model = threadLocal === 'generaldynamic' ? '' : `(${threadLocal})`;
  return [...linkingWords(global), threadLocal && `thread_local${model}`, unnamedAddress];
}

function placementWords({ section, partition }: Global): Word[] {
  return [section && `section ${quote(section)}`, partition && `partition ${quote(partition)}`];
}

function groupingWords({ name, comdat, alignment }: Global): Word[] {
  return [
    comdat && (comdat.name === name ? 'comdat' : `comdat($${nameText(comdat.name)})`),
    alignment !== undefined && `align ${alignment}`,
  ];
}

export function variableText(names: Names, variable: GlobalVariable): string {
  const { initializer, type, codeModel } = variable;
  const definition = joined(' ', [
    !initializer && variable.linkage === 'external' && 'external',
    ...qualifierWords(variable),
    type.addressSpace !== 0 && `addrspace(${type.addressSpace})`,
    variable.isExternallyInitialized && 'externally_initialized',
    variable.isConstant ? 'constant' : 'global',
    names.type(variable.valueType),
    initializer && valueText(names, initializer),
  ]);
  const properties = [
    ...placementWords(variable),
    codeModel && `code_model "${codeModel}"`,
    ...variable.sanitizers,
    ...groupingWords(variable),
  ];
  const trailer = attachmentsText(names, variable.attachments, ', ') + names.attributeGroup(variable.attributes);
  return `${names.global(variable)} = ${joined(', ', [definition, ...properties])}${trailer}`;
}

export function indirectSymbolText(names: Names, symbol: GlobalAlias | GlobalIFunc): string {
  const { target } = symbol;
  const definition = joined(' ', [...qualifierWords(symbol), symbol.kind, names.type(symbol.valueType)]);
  const targetText = target.kind === 'expression' ? valueText(names, target) : typedValueText(names, target);
  const line = joined(', ', [definition, targetText, ...placementWords(symbol)]);
  return `${names.global(symbol)} = ${line}${attachmentsText(names, symbol.attachments, ', ')}`;
}

export function functionHeaderText(names: Names, owner: LlvmFunction): string {
  const { attributes, valueType, callingConvention, garbageCollector, prefix, prologue, personality } = owner;
  const isDefinition = owner.blocks.length > 0;
  const attachments = attachmentsText(names, owner.attachments, ' ');
  const start = joined(' ', [
    isDefinition ? 'define' : `declare${attachments}`,
    ...linkingWords(owner),
    callingConvention !== 0 && callingConventionText(callingConvention),
  ]);
  const result = `${names.attributes(attributes.result)} ${names.type(valueType.result)}`;
  const parameters = valueType.parameters.map((type, index) => {
    const name = isDefinition ? ` ${names.local(owner.arguments[index])}` : '';
    return names.type(type) + names.attributes(parameterAttributes(attributes, index)) + name;
  });
  const signature = `${start}${result} ${names.global(owner)}(${joined(', ', [...parameters, valueType.isVariadic && '...'])})`;
  const header = joined(' ', [
    joined(' ', [signature, owner.unnamedAddress]) +
      names.codeAddressSpace(owner.type.addressSpace) +
      names.attributeGroup(attributes.function),
    ...placementWords(owner),
    ...groupingWords(owner),
    garbageCollector !== undefined && `gc ${quote(garbageCollector)}`,
    prefix && `prefix ${typedValueText(names, prefix)}`,
    prologue && `prologue ${typedValueText(names, prologue)}`,
    personality && `personality ${typedValueText(names, personality)}`,
  ]);
  return isDefinition ? header + attachments : header;
}
