// For a symbol that MLIR text uses and does not define.
import { nearestSymbol } from '../../dialects/shared/symbol-uses.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import type { Operation } from '../../ir/operation.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import { symbolText } from '../../ir/text/names.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf } from '../../ir/value.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { keyOf } from '../names/definition.ts';
import { operationStartingAt, regionSpan } from '../names/mlir-places.ts';
import type { Names } from '../names/names.ts';
import { indentAt, insertBefore } from './insertion.ts';

export function symbolFixes(names: Names, { span, fixes: given }: Diagnostic): readonly Fix[] {
  const { parsed, tokens } = names;
  const user = parsed.language === 'mlir' ? operationStartingAt(parsed.module, span.start) : undefined;
  const missing = tokens.within(span).find((token) => token.kind === 'global' && !names.resolve(token));
  if (!user || !missing) return given;
  const isInTable = ({ parentOp }: Operation): boolean => parentOp?.has('symbolTable') ?? false;
  const item = isInTable(user) ? user : user.enclosing(isInTable)!;

  const fixes: Fix[] = [];
  const declaration = declarationFor(user, missing.text);
  if (declaration !== undefined) {
    const line = indentAt(parsed.text, item.span.start) + declaration;
    fixes.push({ title: `Declare '${missing.text}'`, edits: [insertBefore(parsed.text, item.span.start, line)] });
  }
  const near = nearestSymbol(user, keyOf(missing.text).slice(1), new SymbolTables());
  if (near !== undefined) {
    const text = symbolText(near);
    const edits = tokens
      .within(regionSpan(item.block?.region, parsed.text))
      .filter((token) => token.text === missing.text && !names.resolve(token))
      .map(({ start, end }) => ({ span: { start, end }, text }));
    fixes.push({ title: `Change to '${text}'`, edits });
  }
  return fixes;
}

/** As far as the use tells what the symbol has to be. */
function declarationFor(user: Operation, name: string): string | undefined {
  const results = typesOf(user.results);
  const [result] = results;
  switch (user.name) {
    case 'func.call':
      return `func.func private ${name}${signatureText(typesOf(user.operands), results)}`;
    case 'func.constant':
      return result.kind === 'function'
        ? `func.func private ${name}${signatureText(result.inputs, result.results)}`
        : undefined;
    case 'llvm.call':
    case 'llvm.invoke': {
      const stated = user.attribute('var_callee_type');
      const variadic = stated?.kind === 'type' && stated.value.kind === 'llvm-function' ? stated.value : undefined;
      const inputs = variadic?.parameters ?? typesOf(groupValues(user, user.definition.operandSlots[0]));
      return `llvm.func ${name}${signatureText(inputs, results, variadic !== undefined)}`;
    }
    case 'llvm.mlir.addressof': {
      if (result.kind !== 'pointer' || result.pointee?.kind === 'llvm-function') return undefined;
      const space = result.addressSpace === 0 ? '' : ` {addr_space = ${result.addressSpace} : i32}`;
      return `llvm.mlir.global external ${name}()${space} : ${result.pointee ? typeText(result.pointee) : 'i8'}`;
    }
    case 'memref.get_global':
      return `memref.global ${name} : ${typeText(result)}`;
    default:
      return undefined;
  }
}

function signatureText(inputs: readonly Type[], results: readonly Type[], isVariadic: boolean = false): string {
  const parameters = [...inputs.map(typeText), ...(isVariadic ? ['...'] : [])].join(', ');
  const list = results.map(typeText).join(', ');
  const isBare = results.length === 1 && results[0].kind !== 'function';
  return `(${parameters})${results.length === 0 ? '' : ` -> ${isBare ? list : `(${list})`}`}`;
}
