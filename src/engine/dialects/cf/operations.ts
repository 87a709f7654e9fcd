import type { DenseAttr } from '../../ir/attributes/attributes.ts';
import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { Block } from '../../ir/block.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import { AnyInteger, AnyType, Int1, nested, variadic } from '../../ir/definition/constraints.ts';
import { defineOp, type ViewOf } from '../../ir/definition/op-definition.ts';
import { omittable } from '../../ir/definition/property.ts';
import type { Operation } from '../../ir/operation.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I32, vectorType } from '../../ir/types/builtin-types.ts';
import { elementCount } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { toUnsigned } from '../../support/integers.ts';
import { attributeWhere, denseArrayProperty, stringProperty } from '../../syntax/declare/properties.ts';
import { parseCase, setEdges } from '../shared/switch-cases.ts';

export const Assert = defineOp({
  name: 'cf.assert',
  summary: 'Ends the program with this message where the condition is false.',
  operands: { condition: Int1 },
  properties: { msg: stringProperty },
  format: `$condition ',' $msg attr-dict`,
  effects: () => [{ kind: 'write' }],
});

export const Branch = defineOp({
  name: 'cf.br',
  summary: 'Jumps to a block, and gives it these values as its arguments.',
  operands: { values: variadic(AnyType) },
  successors: { target: { passing: 'values' } },
  traits: ['pure', 'terminator'],
  format: `$target ('(' $values^ ':' type($values) ')')? attr-dict`,
});

export const CondBranch = defineOp({
  name: 'cf.cond_br',
  summary: 'Jumps to the first block where the condition is true, and to the second where it is false.',
  operands: { condition: Int1, trueValues: variadic(AnyType), falseValues: variadic(AnyType) },
  properties: { branch_weights: omittable(denseArrayProperty(I32)) },
  successors: { trueTarget: { passing: 'trueValues' }, falseTarget: { passing: 'falseValues' } },
  traits: ['pure', 'terminator'],
  format: `$condition ('weights' '(' $branch_weights^ ')')? ','
    $trueTarget ('(' $trueValues^ ':' type($trueValues) ')')? ','
    $falseTarget ('(' $falseValues^ ':' type($falseValues) ')')? attr-dict`,
  verify({ branch_weights: weights = [] }) {
    if (weights.length === 0) return undefined;
    if (weights.length !== 2) {
      return `expects number of branch weights to match number of successors: ${weights.length} vs 2`;
    }
    return weights.every((weight) => weight === 0) ? 'branch weights cannot all be zero' : undefined;
  },
  cachedBySignature: ['verify'],
});

export const Switch = defineOp({
  name: 'cf.switch',
  summary: 'Jumps to the block of the case that equals an integer, or to the default block where none does.',
  operands: {
    flag: AnyInteger,
    defaultValues: variadic(AnyType),
    caseValues: nested(AnyType, 'case_operand_segments'),
  },
  properties: {
    case_values: omittable(
      attributeWhere<DenseAttr>(
        'integer elements attribute',
        (attribute) => attribute.kind === 'dense' && attribute.type.element.kind === 'integer',
      ),
    ),
  },
  successors: { defaultTarget: { passing: 'defaultValues' }, caseTargets: { passing: 'caseValues', isVariadic: true } },
  traits: ['pure', 'terminator'],
  syntax: {
    parse(parser, draft) {
      const flag = parser.operand();
      parser.expect(':');
      const type = parser.typeOfKind('integer');
      for (const token of [',', '[', 'default', ':']) parser.expect(token);
      const fallback = parser.successorWithOperands();
      const cases = [];
      while (parser.accept(',')) cases.push(parseCase(parser, type.width));
      parser.expect(']');
      draft.readAttributes();

      draft.setOperands('flag', [flag], [type]);
      draft.setOperands('defaultValues', fallback.operands, fallback.types);
      draft.setSuccessors('defaultTarget', [fallback.block]);
      setEdges(draft, 'caseTargets', 'caseValues', cases);
      draft.setProperty('case_values', keysAttribute(parser.context, type, cases));
    },
    print(op, printer) {
      const { flag, case_values: keys, caseValues } = op;
      const { newline } = printer;
      const head = ` ${printer.typedValues([flag])}, [${newline}  default: ${printer.successorWithOperands(op.defaultTarget, op.defaultValues)}`;
      const cases = op.caseTargets.map((target, index) => {
        const key = toUnsigned(denseElementAt(keys!, index), flag.type.width);
        return `,${newline}  ${key}: ${printer.successorWithOperands(target, caseValues[index])}`;
      });
      return `${head}${cases.join('')}${keys ? newline : ''}]${printer.attributesOf(op.operation, ['case_values'])}`;
    },
  },
  verify({ flag, case_values: keys, caseTargets }) {
    if (keys && keys.type.element !== flag.type) {
      return `'flag' type (${quotedType(flag.type)}) should match case value type (${quotedType(keys.type.element)})`;
    }
    const count = keys ? elementCount(keys.type) : 0;
    if (count === caseTargets.length) return undefined;
    return `number of case values (${count}) should match number of case destinations (${caseTargets.length})`;
  },
});

/** Where a branch goes, and what it passes. */
export interface Edge {
  readonly target: Block;
  readonly values: readonly Value[];
}

export interface SwitchCase extends Edge {
  readonly key: bigint;
}

function keysAttribute(context: Context, type: Type, cases: readonly { key: bigint }[]): DenseAttr | undefined {
  if (cases.length === 0) return undefined;
  return denseAttr(
    context,
    vectorType(context, [cases.length], type),
    cases.map(({ key }) => key),
  );
}

export function casesOf({ case_values: keys, caseTargets, caseValues }: ViewOf<typeof Switch>): SwitchCase[] {
  return caseTargets.map((target, index) => ({ key: denseElementAt(keys!, index), target, values: caseValues[index] }));
}

export function createSwitch(builder: Builder, flag: Value, fallback: Edge, cases: readonly SwitchCase[]): Operation {
  return builder.create(Switch, {
    flag,
    defaultTarget: fallback.target,
    defaultValues: fallback.values,
    case_values: keysAttribute(builder.context, flag.type, cases),
    caseTargets: cases.map(({ target }) => target),
    caseValues: cases.map(({ values }) => values),
  });
}
