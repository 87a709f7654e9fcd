import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { typeText } from '../ir/text/style.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import { llvmTypeText } from '../llvm-ir/type-text.ts';
import { fromByteString } from '../support/byte-string.ts';
import { exampleArgument } from './arguments.ts';
import { takesArgv } from './entry-call.ts';
import { accessedTypes } from './memory-inspector.ts';

/** A function that a run can start at. */
export interface EntryPoint {
  readonly name: string;
  /** C's `main` has just one, for its command line. */
  readonly parameters: readonly {
    readonly name: string;
    readonly type: string;
    /** Something to start from. Absent where no argument of this type can be given. */
    readonly example: string | undefined;
  }[];
}

const COMMAND_LINE = { name: 'Command line', type: '', example: '' };

/** Those with a body, by name, in the order of the text. */
export function definedFunctions(module: Operation): Map<string, Operation> {
  const functions = new Map<string, Operation>();
  const visit = (op: Operation): void => {
    if (op.has('symbolTable')) op.forEachChild(visit);
    else if (op.has('function') && !op.regions[0].isEmpty) functions.set(fromByteString(symbolNameOf(op)!), op);
  };
  visit(module);
  return functions;
}

export function entryPoints(module: Operation, language: 'llvm' | 'mlir'): EntryPoint[] {
  const spell = language === 'llvm' ? llvmTypeText : typeText;
  return [...definedFunctions(module)].map(([name, entry]) => ({
    name,
    parameters: takesArgv(entry)
      ? [COMMAND_LINE]
      : entry.regions[0].first!.arguments.map((argument) => ({
          name: `%${fromByteString(argument.name ?? `arg${argument.index}`)}`,
          type: spell(argument.type),
          example: argument.type.kind === 'pointer' ? examplePointer(argument, spell) : exampleArgument(argument.type),
        })),
  }));
}

/** A list where the function reads or writes numbers through the pointer, and otherwise some zeroed bytes. */
function examplePointer(pointer: Value, spell: (type: Type) => string): string {
  const [type, ...others] = new Set(accessedTypes(pointer));
  const isNumber = type?.kind === 'float' || (type?.kind === 'integer' && type.width > 8);
  return isNumber && others.length === 0 ? `${spell(type)} [1, 2, 3, 4]` : '256';
}
