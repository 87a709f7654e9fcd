import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { typeText } from '../ir/text/style.ts';
import { fromByteString } from '../support/byte-string.ts';
import type { Span } from '../support/span.ts';
import { exampleArgument } from './arguments.ts';

/** A function that a run can start at. */
export interface EntryPoint {
  readonly name: string;
  readonly span: Span;
  readonly parameters: readonly {
    readonly name: string;
    readonly type: string;
    /** Something to start from. Absent where no argument of this type can be given. */
    readonly example: string | undefined;
  }[];
}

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

export function entryPoints(module: Operation): EntryPoint[] {
  return [...definedFunctions(module)].map(([name, { span, regions }]) => ({
    name,
    span,
    parameters: regions[0].first!.arguments.map((argument) => ({
      name: `%${fromByteString(argument.name ?? `arg${argument.index}`)}`,
      type: typeText(argument.type),
      example: exampleArgument(argument.type),
    })),
  }));
}
