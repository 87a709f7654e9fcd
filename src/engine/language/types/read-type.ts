// One type as a person types it, in either language.
import type { Language, MlirVersion } from '../../driver/request.ts';
import { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/types/types.ts';
import { Token } from '../../llvm-ir/parser/lexer.ts';
import { ABANDONED, Parser as LlvmParser } from '../../llvm-ir/parser/parser.ts';
import { parseTypeOrVoid } from '../../llvm-ir/parser/types.ts';
import { Diagnostics, type Diagnostic } from '../../support/diagnostics.ts';
import { Parser as MlirParser } from '../../syntax/parser/parser.ts';
import { SyntaxFailure } from '../../syntax/parser/token-parser.ts';
import type { ModuleTypes } from './module-types.ts';
import type { TypeFault } from './report.ts';

type Reader = (text: string, diagnostics: Diagnostics, module: ModuleTypes) => Type | undefined;

/** It may use the module's type names. The type is built in a context of its own, so the module stays as it is. */
export function readType(text: string, module: ModuleTypes): { type: Type; language: Language } | TypeFault {
  const faults: Diagnostic[] = [];
  for (const read of [readLlvm, mlirReader(22), mlirReader(15)]) {
    const diagnostics = new Diagnostics();
    const type = read(text, diagnostics, module);
    const [fault] = diagnostics.list();
    if (type && !fault) return { type, language: read === readLlvm ? 'llvm' : 'mlir' };
    faults.push(fault);
  }
  // The best error comes from a parser that read a type and found it invalid, or else from the one that got furthest.
  const merit = ({ code, span }: Diagnostic): number => (code === 'invalid-type' ? Infinity : span.start);
  const isMlir = text.trimStart().startsWith('!');
  const { message, notes } = faults.reduce((best, fault) =>
    merit(fault) > merit(best) || (isMlir && merit(fault) === merit(best)) ? fault : best,
  );
  return { message, reasons: notes.map((note) => note.message) };
}

const readLlvm: Reader = (text, diagnostics, { parsed }) => {
  const parser = new LlvmParser(text, diagnostics, { pointers: 'typed', mentions: true });
  const { namedStructs } = parsed.module.context;
  for (const [name, struct] of namedStructs) parser.context.namedStructs.set(name, struct);
  try {
    const type = parseTypeOrVoid(parser);
    if (!parser.at(Token.End)) parser.unexpected('expected the end of the type');
    for (const mention of parser.mentions!) {
      if (mention.kind !== 'named-type' || mention.target.kind !== 'struct') continue;
      const name = text.slice(mention.span.start, mention.span.end);
      if (mention.target.state === 'pending')
        diagnostics.error('invalid-type', mention.span, `the module defines no type '${name}'`);
    }
    return type;
  } catch (failure) {
    if (failure !== ABANDONED) throw failure;
    return undefined;
  }
};

function mlirReader(version: MlirVersion): Reader {
  return (text, diagnostics, { aliases, parsed }) => {
    const parser = new MlirParser(text, new Context(parsed.environment.registry(version)), diagnostics, {
      allowUnregistered: true,
    });
    for (const [name, type] of aliases) parser.typeAliases.set(name, type);
    try {
      const type = parser.type();
      if (!parser.atKind('end')) throw parser.unexpected('the end of the type');
      return type;
    } catch (failure) {
      if (!(failure instanceof SyntaxFailure)) throw failure;
      parser.report(failure);
      return undefined;
    }
  };
}
