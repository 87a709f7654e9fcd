import type { Model } from '../../ir/interfaces/op-interface.ts';
import { SymbolDeclaration, Terminators } from '../../ir/interfaces/quick-fixes.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf } from '../../ir/value.ts';
import * as cf from '../cf/operations.ts';
import { signatureText } from '../shared/signature-text.ts';
import * as ub from '../ub/operations.ts';
import * as func from './operations.ts';

function declaration(name: string, inputs: readonly Type[], results: readonly Type[]): string {
  return `${func.Func.name} private ${name}${signatureText(inputs, results)}`;
}

export const FUNC_QUICK_FIXES: readonly Model[] = [
  SymbolDeclaration.attach(func.Call, ({ operation }, name) =>
    declaration(name, typesOf(operation.operands), typesOf(operation.results)),
  ),
  SymbolDeclaration.attach(func.FuncConstant, ({ result: { type } }, name) =>
    type.kind === 'function' ? declaration(name, type.inputs, type.results) : undefined,
  ),
  Terminators.attach(func.Func, ({ function_type }) => ({
    branch: cf.Branch.name,
    exit: { name: 'return', types: function_type.results },
    unreachable: ub.Unreachable.name,
  })),
];
