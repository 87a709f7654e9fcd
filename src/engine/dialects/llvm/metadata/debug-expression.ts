import { ENCODINGS, OPERATIONS } from '../../../support/dwarf.ts';
import { defineAttribute } from '../../../syntax/declare/define-attribute.ts';
import { bracketedSpelling, type Spelling } from '../../../syntax/declare/spelling.ts';
import type { Parser } from '../../../syntax/parser/parser.ts';
import { dwarfCode } from './debug-enums.ts';
import { uint64 } from './fields.ts';

export interface DwarfOperation {
  readonly opcode: number;
  readonly operands: readonly bigint[];
}

const CONVERT = OPERATIONS.codes.get('DW_OP_LLVM_convert');
const operationCode = dwarfCode('operation encoding', OPERATIONS);
const encoding = dwarfCode('encoding', ENCODINGS);

function parseOperand(parser: Parser, opcode: number): bigint {
  return opcode === CONVERT && parser.atKind('word') ? BigInt(encoding.parse(parser)) : uint64.parse(parser);
}

const operation: Spelling<DwarfOperation> = {
  parse(parser) {
    const opcode = operationCode.parse(parser);
    return { opcode, operands: parser.at('(') ? parser.list('()', () => parseOperand(parser, opcode)) : [] };
  },
  print({ opcode, operands }, style) {
    const name = operationCode.print(opcode, style);
    if (operands.length === 0) return name;
    const texts = operands.map(
      (operand, i) => (opcode === CONVERT && i > 0 && ENCODINGS.names.get(Number(operand))) || operand,
    );
    return `${name}(${texts.join(', ')})`;
  },
};

const operationList = bracketedSpelling('[]', operation);

export const DIExpression = defineAttribute<readonly DwarfOperation[]>({
  name: 'llvm.di_expression',
  summary: "A DWARF stack program that computes a variable's value or address from what the IR holds.",
  body: {
    startsHere: (parser) => parser.at('<'),
    parse: (parser) => parser.inside('<>', () => (parser.at('[') ? operationList.parse(parser) : [])),
    print: (operations, style) => (operations.length > 0 ? `<${operationList.print(operations, style)}>` : '<>'),
  },
});
