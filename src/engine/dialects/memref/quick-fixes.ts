import type { Model } from '../../ir/interfaces/op-interface.ts';
import { SymbolDeclaration } from '../../ir/interfaces/quick-fixes.ts';
import { typeText } from '../../ir/text/style.ts';
import { GetGlobal, Global } from './operations.ts';

export const MEMREF_QUICK_FIXES: readonly Model[] = [
  SymbolDeclaration.attach(GetGlobal, ({ result }, name) => `${Global.name} ${name} : ${typeText(result.type)}`),
];
