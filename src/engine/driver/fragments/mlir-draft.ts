// What is read from a fragment of MLIR before it is whole.
import type { Operation } from '../../ir/operation.ts';
import { splitOperands } from './lines.ts';

/** Gives a module also where the text has errors. */
export type ParseDraft = (text: string) => Operation;

/** With the types of the values that are passed to each. */
export function missingLabels(code: string): Map<string, string[]> {
  const defined = new Set(code.match(/^\^[\w$.]+/gm));
  const uses = [...code.matchAll(/(\^[\w$.]+)(?:\([^:()\n]*:(?=(.{0,2000})))?/g)];
  return new Map(
    uses.filter(([, label]) => !defined.has(label)).map(([, label, types]) => [label, splitOperands(types ?? '')]),
  );
}

export function stubHeader(label: string, types: readonly string[]): string {
  const blockArguments = types.map((type, index) => `%${label.slice(1).replace(/^\d/, 'bb$&')}_${index}: ${type}`);
  return `${label}${types.length > 0 ? `(${blockArguments.join(', ')})` : ''}:`;
}
