// Puts back what the import kept on the module and on its globals.
import { keptText, type KeptName } from '../../dialects/llvm/kept.ts';
import type { Operation } from '../../ir/operation.ts';
import { stringIn, type MetadataNode } from '../../llvm-ir/model/metadata.ts';
import {
  CODE_MODELS,
  SANITIZER_KEYWORDS,
  type Global,
  type GlobalVariable,
  type LlvmFunction,
} from '../../llvm-ir/model/module.ts';
import { parseCallingConvention } from '../../llvm-ir/parser/calls.ts';
import { Token } from '../../llvm-ir/parser/lexer.ts';
import { parseNode, parseNodeDefinition } from '../../llvm-ir/parser/metadata.ts';
import type { Parser } from '../../llvm-ir/parser/parser.ts';
import { parseTypeDefinition } from '../../llvm-ir/parser/types.ts';
import { parseTypedConstant } from '../../llvm-ir/parser/values.ts';
import type { Exporter } from '../exporter.ts';
import { Refusal } from '../refusal.ts';
import { END } from './fragments.ts';
import { withKeptAttachments, withKeptAttributes } from './restore-shared.ts';

const MODULE_FLAGS = 'llvm.module.flags';

/** Once the globals are declared, and before anything refers to these nodes and structs. */
export function restoreDefinitions(exporter: Exporter): void {
  if (keptText(exporter.source, 'definitions') === undefined) return;
  exporter.fragments.read(exporter.source, 'definitions', (parser) => {
    while (parser.at(Token.MetadataNumber) || parser.at(Token.Local)) {
      if (parser.at(Token.Local)) parseTypeDefinition(parser);
      else parseNodeDefinition(parser);
    }
    for (const { target } of parser.symbols.metadata.entries)
      if (target.kind === 'DICompileUnit') exporter.addNamedMetadata('llvm.dbg.cu', target);
  });
}

/** After the module's own flags, since a kept flag replaces the one with its key. */
export function restoreNamedMetadata(exporter: Exporter): void {
  const { source, module } = exporter;
  if (keptText(source, 'named_metadata') === undefined) return;
  for (const [name, nodes] of exporter.fragments.read(source, 'named_metadata', parseLists)!) {
    const list = module.namedMetadata.get(name) ?? { name, operands: [], span: source.span };
    module.namedMetadata.set(name, list);
    const replaced = new Set(name === MODULE_FLAGS ? nodes.map(flagKey) : []);
    list.operands = [...list.operands.filter((node) => !replaced.has(flagKey(node))), ...nodes];
  }
}

function parseLists(parser: Parser): Map<string, MetadataNode[]> {
  const lists = new Map<string, MetadataNode[]>();
  while (!parser.at(END)) {
    if (!parser.at(Token.MetadataName)) parser.unexpected('expected named metadata');
    const { name } = parser;
    parser.next();
    for (const token of ['=', '!', '{']) parser.expect(token);
    lists.set(
      name,
      parser.list('}', 'at end of metadata node', () => parseNode(parser)),
    );
  }
  return lists;
}

function flagKey(flag: MetadataNode): string | undefined {
  return flag.kind === 'tuple' ? stringIn(flag.operands[1]) : undefined;
}

export function keptAddressSpace(op: Operation): number | undefined {
  const text = keptText(op, 'address_space');
  if (text === undefined || /^\d{1,7}$/.test(text)) return text === undefined ? undefined : Number(text);
  throw new Refusal("invalid 'lowerdeck.address_space': expected a number");
}

/** After the global's own operation has been exported in full. */
export function restoreGlobal(exporter: Exporter, op: Operation, global: Global): void {
  const { fragments } = exporter;
  const word = <Word extends string>(name: KeptName, words: readonly Word[]): Word | undefined =>
    fragments.read(op, name, (parser) => parseWord(parser, words));
  global.dllStorage = word('dll_storage', ['dllimport', 'dllexport']);
  global.threadLocal &&= word('tls_model', ['localdynamic', 'initialexec', 'localexec']) ?? global.threadLocal;
  global.partition = keptText(op, 'partition') ?? '';
  global.attachments = withKeptAttachments(exporter, op, global.attachments);
  if (keptText(op, 'unnamed') !== undefined) global.name = '';

  if (global.kind === 'variable') restoreVariable(exporter, op, global);
  else if (global.kind === 'function') restoreFunction(exporter, op, global);
  else if (global.kind === 'ifunc') {
    global.target = fragments.read(op, 'resolver', parseTypedConstant) ?? global.target;
  }
}

function parseWord<Word extends string>(parser: Parser, words: readonly Word[]): Word {
  return parser.expectOneOf(words, `expected one of: ${words.join(', ')}`);
}

function restoreVariable({ fragments }: Exporter, op: Operation, variable: GlobalVariable): void {
  variable.isExternallyInitialized ||= keptText(op, 'externally_initialized') !== undefined;
  variable.codeModel = fragments.read(op, 'code_model', (parser) => parseWord(parser, CODE_MODELS));
  variable.sanitizers =
    fragments.read(op, 'sanitizers', (parser) => {
      const keywords = [parseWord(parser, SANITIZER_KEYWORDS)];
      while (parser.accept(',')) keywords.push(parseWord(parser, SANITIZER_KEYWORDS));
      return keywords;
    }) ?? [];
}

function restoreFunction(exporter: Exporter, op: Operation, target: LlvmFunction): void {
  const { fragments } = exporter;
  target.callingConvention =
    fragments.read(op, 'calling_convention', parseCallingConvention) ?? target.callingConvention;
  target.attributes = withKeptAttributes(exporter, op, target.attributes, target.arguments.length);
  target.prefix = fragments.read(op, 'prefix', parseTypedConstant);
  target.prologue = fragments.read(op, 'prologue', parseTypedConstant);
  target.personality = fragments.read(op, 'personality', parseTypedConstant) ?? target.personality;
}
