import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../../ir/attributes/queries.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { vectorType } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { replaceWithJump } from '../../../transforms/scalar/branches.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import * as llvm from '../operations.ts';
import { integerConstant } from '../promotion/reinterpret.ts';
import { edgesOf, isEmpty, isSameEdge, type Edge } from './edges.ts';

interface Case extends Edge {
  readonly key: bigint;
}

/** Whether taking it is undefined behaviour at once. */
export function isDeadEnd({ target }: Edge): boolean {
  return target.last!.definition === llvm.Unreachable && isEmpty(target);
}

/** Drops the cases that say nothing, and makes a plain branch where one test tells the rest from the default. */
export function simplifySwitch(
  { operation, flag, case_values }: ViewOf<typeof llvm.Switch>,
  editor: FunctionEditor,
): boolean {
  const [fallback, ...edges] = edgesOf(operation);
  const cases = edges
    .map((edge, index): Case => ({ ...edge, key: denseElementAt(case_values!, index) }))
    .filter((edge) => !isSameEdge(edge, fallback) && !isDeadEnd(edge));
  editor.startAt(operation);
  if (cases.length === 0) {
    editor.explain(operation, 'every case leads to the same place');
    replaceWithJump(editor, operation, fallback.target, fallback.values);
    return true;
  }
  const [first] = cases;
  const condition = cases.every((edge) => isSameEdge(edge, first)) ? rangeTest(flag, cases, editor) : undefined;
  if (condition) {
    editor.explain(operation, 'has only two ways to go');
    editor.replaceWith(operation, llvm.CondBr, {
      condition,
      trueTarget: first.target,
      trueValues: first.values,
      falseTarget: fallback.target,
      falseValues: fallback.values,
    });
    return true;
  }
  if (cases.length === edges.length) return false;
  editor.explain(operation, 'has cases that the default covers');
  editor.replaceWith(operation, llvm.Switch, {
    flag,
    defaultTarget: fallback.target,
    defaultValues: fallback.values,
    case_values: denseAttr(
      editor.context,
      vectorType(editor.context, [cases.length], flag.type),
      cases.map(({ key }) => key),
    ),
    caseTargets: cases.map(({ target }) => target),
    caseValues: cases.map(({ values }) => values),
  });
  return true;
}

/** Nothing where the keys have gaps, or are all that there can be. */
function rangeTest(flag: Value, cases: readonly Case[], editor: FunctionEditor): Value | undefined {
  const keys = cases.map(({ key }) => key).sort((left, right) => (left < right ? -1 : 1));
  const [least, count] = [keys[0], BigInt(keys.length)];
  if (keys.at(-1)! - least + 1n !== count || count >> BigInt(bitWidth(flag.type)) > 0n) return undefined;
  const constant = (value: bigint): Value => integerConstant(editor, flag.type, value);
  if (count === 1n) return editor.value(llvm.ICmp, { predicate: 'eq', lhs: flag, rhs: constant(least) });
  const offset = least === 0n ? flag : editor.value(llvm.Sub, { lhs: flag, rhs: constant(least) });
  return editor.value(llvm.ICmp, { predicate: 'ult', lhs: offset, rhs: constant(count) });
}
