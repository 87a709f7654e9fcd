// What the tests of PDLL share with the scripts that hold it against mlir-pdll.
import { readFileSync } from 'node:fs';
import { Module } from '../../dialects/builtin/operations.ts';
import { Builder } from '../../ir/builder.ts';
import { Context } from '../../ir/context.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { printModule } from '../../syntax/printer/print-module.ts';
import { STOCK } from '../../testing/mlir.ts';
import { compilePdll } from '../compile.ts';

export const SEPARATOR = '// -----\n';
export const RECORDED = new URL('accepted.pdl', import.meta.url);
export const ACCEPTED = readFileSync(new URL('accepted.pdll', import.meta.url), 'utf8').split(SEPARATOR);

/** The output is as `mlir-pdll -x=mlir` prints it, without locations. */
export function compiled(text: string) {
  const [context, diagnostics] = [new Context(STOCK.registry(22)), new Diagnostics()];
  const patterns = compilePdll({ name: 'rules', text }, context, diagnostics);
  const builder = new Builder(context);
  builder.createBlock(builder.create(Module, {}).regions[0]);
  for (const pattern of patterns) builder.insert(pattern);
  return {
    output: diagnostics.hasErrors ? undefined : printModule(builder.block!.parentOp!).text,
    diagnostics,
    patterns,
  };
}
