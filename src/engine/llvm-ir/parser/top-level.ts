import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import type { ModuleString } from '../model/module.ts';
import { parseAttributeGroup } from './attributes.ts';
import { parseFunction } from './functions.ts';
import { parseComdatDefinition, parseGlobalDefinition } from './globals.ts';
import { INSTRUCTION_WORDS } from './instructions.ts';
import { Token } from './lexer.ts';
import { parseNamedMetadata, parseNodeDefinition } from './metadata.ts';
import type { Parser } from './parser.ts';
import { atTopLevelItem, recover } from './recovery.ts';
import { parseTypeDefinition } from './types.ts';
import { parseBlockUseListOrder, parseUseListOrder } from './use-lists.ts';

const ITEM_READERS = new Map<string, (parser: Parser) => void>([
  ['define', parseFunction],
  ['declare', parseFunction],
  ['attributes', parseAttributeGroup],
  ['target', parseTarget],
  ['source_filename', parseSourceFilename],
  ['module', parseModuleAsm],
  ['uselistorder', parseUseListOrder],
  ['uselistorder_bb', parseBlockUseListOrder],
  [Token.Global, parseGlobalDefinition],
  [Token.Local, parseTypeDefinition],
  [Token.Comdat, parseComdatDefinition],
  [Token.MetadataNumber, parseNodeDefinition],
  [Token.MetadataName, parseNamedMetadata],
  [Token.Summary, skipSummaryEntry],
]);

export function parseItems(parser: Parser): void {
  let isInPreamble = true;
  while (!parser.at(Token.End)) {
    parser.beginStatement();
    try {
      if (atInstruction(parser)) refuseInstruction(parser);
      const read = ITEM_READERS.get(parser.token) ?? refuseItem(parser);
      if (read !== parseTarget && read !== parseSourceFilename) isInPreamble = false;
      if (!isInPreamble && read === parseTarget) refuseLateTarget(parser);
      read(parser);
    } catch (thrown) {
      const { statementStart } = parser;
      recover(parser, thrown, atTopLevelItem);
      excuseDefinition(parser, statementStart);
    }
  }
}

const RESULT_AND_WORD = /\s*=\s*(\w+)/y;

function atInstruction(parser: Parser): boolean {
  if (!parser.at(Token.Local)) return INSTRUCTION_WORDS.has(parser.token);
  RESULT_AND_WORD.lastIndex = parser.end;
  return INSTRUCTION_WORDS.has(RESULT_AND_WORD.exec(parser.text)?.[1] ?? '');
}

function refuseInstruction(parser: Parser): never {
  parser.fail('syntax', parser.span(), 'expected top-level entity', {
    notes: [{ message: 'this instruction stands outside a function' }],
  });
}

function refuseItem(parser: Parser): never {
  parser.unexpected('expected top-level entity', parser.suggestWord(ITEM_READERS.keys()));
}

function refuseLateTarget(parser: Parser): void {
  parser.complain('syntax', parser.span(), 'expected top-level entity', {
    notes: [{ message: "the 'target' lines must come before everything else, as what follows depends on them" }],
  });
}

/** The first global that an abandoned item names is most likely the one that it was to define. */
function excuseDefinition(parser: Parser, itemStart: number): void {
  const resumption = parser.start;
  parser.moveTo(itemStart);
  while (parser.start < resumption && !parser.at(Token.Global)) parser.next();
  if (parser.start < resumption) parser.symbols.excused.add(parser.identifier);
  parser.moveTo(resumption);
}

function parseStringLine(parser: Parser, where: string): ModuleString {
  parser.expect('=', `after ${where}`);
  return { text: parser.string(), span: parser.spanFrom(parser.statementStart) };
}

function parseSourceFilename(parser: Parser): void {
  parser.module.sourceFilename = parseStringLine(parser, parser.take());
}

function parseTarget(parser: Parser): void {
  parser.take();
  const property = parser.expectOneOf(['triple', 'datalayout'], 'unknown target property');
  const line = parseStringLine(parser, `target ${property}`);
  if (property === 'triple') {
    parser.module.triple = line;
    return;
  }
  const { layout, errors } = parseDataLayout(line.text);
  parser.module.dataLayout = line;
  parser.module.layout = layout;
  const offset = parser.previousStart + 1;
  for (const { message, start, end } of errors) {
    parser.report('invalid-layout', { start: offset + start, end: offset + end }, message);
  }
}

function parseModuleAsm(parser: Parser): void {
  parser.take();
  parser.expect('asm', "after 'module'");
  const earlier = parser.module.inlineAsm;
  const line = parser.string();
  const ending = line === '' || line.endsWith('\n') ? '' : '\n';
  parser.module.inlineAsm = {
    text: (earlier?.text ?? '') + line + ending,
    span: earlier?.span ?? parser.spanFrom(parser.statementStart),
  };
}

/** The summary index of ThinLTO describes the module, and adds nothing to it. */
function skipSummaryEntry(parser: Parser): void {
  parser.next();
  parser.expect('=');
  const kinds = ['gv', 'module', 'typeid', 'typeidCompatibleVTable', 'flags', 'blockcount'];
  if (!parser.at(Token.Label) || !kinds.includes(String(parser.identifier))) {
    parser.unexpected("Expected 'gv', 'module', 'typeid', 'flags' or 'blockcount' at the start of summary entry");
  }
  parser.next();
  if (parser.accept(Token.Integer)) return;
  parser.expect('(', 'at start of summary entry');
  for (let depth = 1; depth > 0; parser.next()) {
    if (parser.at(Token.End)) parser.unexpected('found end of file while parsing summary entry');
    depth += Number(parser.at('(')) - Number(parser.at(')'));
  }
}
