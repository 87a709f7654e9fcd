// The blocks of a function, statement by statement.
import { VOID } from '../../ir/types/llvm-types.ts';
import { lineInsertionFix, type Fix } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { isTerminator, type Instruction } from '../model/instructions.ts';
import type { Attachment, DebugRecord } from '../model/metadata.ts';
import type { Block } from '../model/module.ts';
import type { FunctionScope } from './function-scope.ts';
import { INSTRUCTION_WORDS, parseInstruction } from './instructions.ts';
import { Token, type Identifier } from './lexer.ts';
import { parseAttachment, parseDebugRecord, sortAttachments } from './metadata.ts';
import type { BodyParser } from './operands.ts';
import { identifierText } from './identifier-text.ts';
import type { Parser } from './parser.ts';
import { atStatement, atTopLevelItem, recover } from './recovery.ts';
import { parseUseListOrder } from './use-lists.ts';

export function parseBody(parser: Parser, scope: FunctionScope): void {
  const { start } = parser;
  parser.locals = scope;
  parser.next();
  new BodyReader(parser as BodyParser).read();
  scope.owner.bodySpan = parser.spanFrom(start);
  scope.finish();
  parser.locals = undefined;
}

class BodyReader {
  private readonly parser: BodyParser;
  /** The block that still lacks its terminator. */
  private open: Block | undefined = undefined;
  /** Whether the last statement was abandoned, and so may have been a terminator. */
  private hasJustFailed = false;
  private readonly records: DebugRecord[] = [];

  constructor(parser: BodyParser) {
    this.parser = parser;
  }

  read(): void {
    const { parser } = this;
    while (!parser.at('}') && !this.atMissingBrace()) {
      parser.beginStatement();
      try {
        this.readStatement();
        this.hasJustFailed = false;
      } catch (thrown) {
        recover(parser, thrown, atStatement);
        this.hasJustFailed = true;
      }
    }
    parser.beginStatement();
    if (!parser.at('}')) return this.reportMissingBrace();
    this.closeBlock();
    if (parser.locals.owner.blocks.length === 0) {
      parser.report('syntax', parser.span(), 'function body requires at least one basic block');
      // It is still a definition, as far as aliases and comdats care.
      this.openBlock('', parser.span());
    }
    parser.next();
  }

  private atMissingBrace(): boolean {
    const { parser } = this;
    if (parser.at(Token.Local) || parser.at(Token.Label) || INSTRUCTION_WORDS.has(parser.token)) return false;
    return atTopLevelItem(parser);
  }

  private reportMissingBrace(): void {
    const { parser } = this;
    // Recovery skips a brace that shares its line with an error.
    if (this.hasJustFailed) return;
    const span = { start: parser.previousStart, end: parser.previousEnd };
    const fixes = [lineInsertionFix(parser.text, span.end, '}', "Insert '}'")];
    parser.report('syntax', span, "expected '}' at end of function", { fixes });
  }

  private readStatement(): void {
    const { parser } = this;
    if (parser.at(Token.Label)) {
      this.closeBlock();
      this.openBlock(parser.identifier, { start: parser.start, end: parser.end - 1 });
      parser.next();
    } else if (parser.at('uselistorder')) {
      this.closeBlock();
      parseUseListOrder(parser);
      if (!parser.at('}') && !parser.at('uselistorder'))
        parser.complain('syntax', parser.span(), 'expected uselistorder directive');
    } else {
      const block = this.open ?? this.openBlock('', parser.span());
      if (parser.at('#')) this.records.push(parseDebugRecord(parser));
      else this.readInstruction(block);
    }
  }

  private openBlock(identifier: Identifier, span: Span): Block {
    const { locals } = this.parser;
    this.open = locals.defineBlock(identifier, span);
    locals.owner.blocks.push(this.open);
    return this.open;
  }

  private closeBlock(): void {
    const { parser, open } = this;
    this.open = undefined;
    if (!open || this.hasJustFailed) return;
    parser.report(
      'missing-terminator',
      parser.span(),
      'expected instruction opcode: the block above has no terminator',
      {
        notes: [{ message: "a block never falls through, so it must end in 'br', 'ret' or the like", span: open.span }],
        fixes: this.terminatorFixes(),
      },
    );
  }

  private terminatorFixes(): Fix[] {
    const { parser } = this;
    const returnsVoid = parser.locals.owner.valueType.result === VOID;
    const likeliest = parser.at(Token.Label)
      ? [`br label ${identifierText('%', parser.identifier)}`]
      : returnsVoid
        ? ['ret void']
        : [];
    const isOnOwnLine = parser.text.slice(parser.previousEnd, parser.start).includes('\n');
    const gap = { start: parser.start, end: parser.start };
    return [...likeliest, 'unreachable'].map((terminator) => {
      const title = `Add '${terminator}'`;
      if (isOnOwnLine) return lineInsertionFix(parser.text, parser.previousEnd, `  ${terminator}`, title);
      return { title, edits: [{ span: gap, text: ` ${terminator} ` }] };
    });
  }

  private readInstruction(block: Block): void {
    const { parser } = this;
    const { locals } = parser;
    const nameSpan = parser.span();
    const isNamed = parser.at(Token.Local);
    const identifier = isNamed ? parser.identifier : '';
    let instruction: Instruction;
    locals.beginInstruction();
    try {
      if (isNamed) {
        parser.next();
        parser.expect('=', 'after instruction name');
      }
      instruction = parseInstruction(parser);
      if (parser.at(',')) this.readAttachments(instruction);
      this.checkEnd();
      if (isNamed && instruction.type === VOID)
        parser.fail('syntax', nameSpan, 'instructions returning void cannot have a name');
    } catch (thrown) {
      locals.defineBroken(identifier, nameSpan);
      throw thrown;
    }
    instruction.span = parser.spanFrom(nameSpan.start);
    locals.endInstruction(instruction);
    if (instruction.type !== VOID) locals.define(identifier, instruction, nameSpan);
    if (parser.isTainted) locals.disputeTypes(instruction);
    if (this.records.length > 0) instruction.debugRecords = this.records.splice(0);
    block.instructions.push(instruction);
    if (isTerminator(instruction)) this.open = undefined;
  }

  /** Another statement may follow on the same line, but anything else there belongs to this one. */
  private checkEnd(): void {
    const { parser } = this;
    if (parser.text.charCodeAt(parser.previousEnd) === 0x0a || parser.at(Token.Label) || parser.at('}')) return;
    if (INSTRUCTION_WORDS.has(parser.token) || parser.at('#') || parser.at('uselistorder') || parser.at(Token.End))
      return;
    if (parser.at(Token.Local) && parser.peekCharacter() === '=') return;
    if (!parser.text.slice(parser.previousEnd, parser.start).includes('\n'))
      parser.expect(',', 'or the end of the instruction');
  }

  private readAttachments(instruction: Instruction): void {
    const { parser } = this;
    const attachments: Attachment[] = [];
    while (parser.accept(',')) {
      const attachment = parseAttachment(parser);
      if (attachment.name === 'dbg') instruction.debugLocation = attachment.node;
      else attachments.push(attachment);
    }
    if (attachments.length === 0) return;
    sortAttachments(parser, attachments);
    // Of several of one kind, the last wins.
    instruction.attachments =
      attachments.length === 1
        ? [attachments[0]]
        : attachments.filter(({ name }, index) => name !== attachments.at(index + 1)?.name);
  }
}
