import type { DenseAttr } from '../../../ir/attributes/attributes.ts';
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../../ir/attributes/queries.ts';
import { AnySignlessInteger, AnyType, Int1, nested, optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I32, vectorType } from '../../../ir/types/builtin-types.ts';
import { elementCount } from '../../../ir/types/queries.ts';
import type { LlvmFunctionType } from '../../../ir/types/types.ts';
import { holdsInvalid } from '../../../ir/uniqued.ts';
import type { Value } from '../../../ir/value.ts';
import { fitsSigned } from '../../../support/integers.ts';
import {
  attributeWhere,
  denseArrayProperty,
  dialectProperty,
  paramsProperty,
} from '../../../syntax/declare/properties.ts';
import { parseCase, setEdges } from '../../shared/switch-cases.ts';
import { BlockReference, BlockTagId } from '../attributes.ts';
import { AnyLlvmType, AnyPointer } from '../constraints.ts';
import { LoopAnnotation } from '../metadata/loops.ts';
import { Func } from './functions.ts';

const LOOP = { loop_annotation: omittable(dialectProperty(LoopAnnotation)) };
export const WEIGHTS = { branch_weights: omittable(denseArrayProperty(I32)) };

export const edgeFormat = (block: string, values: string): string =>
  `$${block} ('(' $${values}^ ':' type($${values}) ')')?`;

export const Br = defineOp({
  name: 'llvm.br',
  summary: "Jumps to a block. The values that it passes become the block's arguments, which is how MLIR writes phis.",
  operands: { values: variadic(AnyLlvmType) },
  properties: LOOP,
  successors: { target: { passing: 'values' } },
  traits: ['pure', 'terminator'],
  format: `${edgeFormat('target', 'values')} attr-dict`,
});

export const CondBr = defineOp({
  name: 'llvm.cond_br',
  summary: 'Jumps to the first block if the condition is true, and otherwise to the second.',
  operands: { condition: Int1, trueValues: variadic(AnyLlvmType), falseValues: variadic(AnyLlvmType) },
  properties: { ...WEIGHTS, ...LOOP },
  successors: { trueTarget: { passing: 'trueValues' }, falseTarget: { passing: 'falseValues' } },
  traits: ['pure', 'terminator'],
  format: `$condition ('weights' '(' $branch_weights^ ')')?
    ',' ${edgeFormat('trueTarget', 'trueValues')} ',' ${edgeFormat('falseTarget', 'falseValues')} attr-dict`,
  verify: ({ branch_weights }) =>
    branch_weights?.length && branch_weights.length !== 2
      ? 'expects number of branch weights to match number of successors'
      : undefined,
  cachedBySignature: ['verify'],
});

export const Switch = defineOp({
  name: 'llvm.switch',
  summary: 'Jumps to the block of the case that equals an integer, or to the default block where none does.',
  operands: {
    flag: AnySignlessInteger,
    defaultValues: variadic(AnyType),
    caseValues: nested(AnyType, 'case_operand_segments'),
  },
  properties: {
    case_values: omittable(
      attributeWhere<DenseAttr>('integer elements attribute', (attribute) => attribute.kind === 'dense'),
    ),
    ...WEIGHTS,
  },
  successors: { defaultTarget: { passing: 'defaultValues' }, caseTargets: { passing: 'caseValues', isVariadic: true } },
  traits: ['pure', 'terminator'],
  format: `$flag ':' type($flag) ',' ${edgeFormat('defaultTarget', 'defaultValues')}
    custom<Cases>($case_values, $caseTargets, $caseValues, type($caseValues)) attr-dict`,
  directives: {
    Cases: {
      parse(parser, draft) {
        const [type] = draft.typesOf('flag');
        if (type.kind !== 'integer')
          throw parser.failure(`expected an integer to switch on, found ${quotedType(type)}`, draft.span);
        const cases = parser.list('[]', () => parseCase(parser, type.width));
        setEdges(draft, 'caseTargets', 'caseValues', cases);
        const keys = cases.map(({ key }) => key);
        if (keys.length > 0)
          draft.setProperty(
            'case_values',
            denseAttr(parser.context, vectorType(parser.context, [keys.length], type), keys),
          );
      },
      print({ case_values: keys, caseTargets, caseValues }, printer) {
        const { newline } = printer;
        const cases = caseTargets.map(
          (target, i) =>
            `${newline}  ${denseElementAt(keys!, i)}: ${printer.successorWithOperands(target, caseValues[i])}`,
        );
        return `[${cases.join(',')}${newline}]`;
      },
    },
  },
  // Upstream's parser reads each case into 64 bits.
  needsGenericForm: ({ case_values: keys }) => keys?.values.some((key) => !fitsSigned(key, 64)) ?? false,
  verify({ operation, flag, case_values: keys, caseTargets, branch_weights }) {
    if ((keys ? elementCount(keys.type) : 0) !== caseTargets.length)
      return 'expects number of case values to match number of case destinations';
    if (branch_weights && branch_weights.length !== operation.successors.length)
      return 'expects number of branch weights to match number of successors';
    return keys && keys.type.element !== flag.type
      ? 'expects case value type to match condition value type'
      : undefined;
  },
});

export const IndirectBr = defineOp({
  name: 'llvm.indirectbr',
  summary: 'Jumps to the block whose address it is given, which must be one of those that it lists.',
  operands: { address: AnyPointer, values: nested(AnyType, 'indbr_operand_segments') },
  successors: { targets: { passing: 'values', isVariadic: true } },
  traits: ['pure', 'terminator'],
  format: `$address ':' type($address) ',' custom<Targets>($targets, $values, type($values)) attr-dict`,
  directives: {
    Targets: {
      parse: (parser, draft) =>
        setEdges(
          draft,
          'targets',
          'values',
          parser.list('[]', () => parser.successorWithOperands()),
        ),
      print: ({ targets, values }, printer) =>
        `[${targets.map((target, i) => printer.newline + printer.successorWithOperands(target, values[i])).join(',')}${targets.length > 0 ? printer.newline : ''}]`,
    },
  },
});

export const BlockTag = defineOp({
  name: 'llvm.blocktag',
  summary: 'Marks its block, so that llvm.blockaddress can refer to it.',
  properties: { tag: dialectProperty(BlockTagId) },
  format: `$tag attr-dict`,
});

export const BlockAddress = defineOp({
  name: 'llvm.blockaddress',
  summary: 'The address of a tagged block, for llvm.indirectbr to jump to.',
  results: { result: AnyPointer },
  properties: { block_addr: paramsProperty(BlockReference) },
  traits: ['pure', 'constant'],
  format: `$block_addr attr-dict ':' type($result)`,
  constantValue: ({ context, block_addr }) => BlockReference.create(context, block_addr),
  verifySymbols({ operation, block_addr }, symbols) {
    const target = Func.match(symbols.lookup(operation, block_addr.function));
    if (!target) return "must reference a function defined by 'llvm.func'";
    let isTagged = false;
    target.operation.forEachChild(
      (op) => (isTagged ||= op.definition === BlockTag && op.attribute('tag') === block_addr.tag),
    );
    return isTagged ? undefined : 'expects an existing block label target in the referenced function';
  },
});

export const Return = defineOp({
  name: 'llvm.return',
  summary:
    'Leaves the function, with a value unless it returns void. In an initializer, it gives the value of the global.',
  operands: { value: optional(AnyLlvmType) },
  traits: ['pure', 'terminator', 'returnLike'],
  format: `attr-dict ($value^ ':' type($value))?`,
  verify: (op) => verifyReturn(op, Func.match(op.operation.enclosing((parent) => parent.has('function')))),
});

export function verifyReturn(
  { value }: { readonly value: Value | undefined },
  func: (AnyView & { readonly function_type: LlvmFunctionType }) | undefined,
): Problem | undefined {
  if (!func || holdsInvalid(func.function_type)) return undefined;
  const { result } = func.function_type;
  if (result === value?.type || (result.kind === 'void' && !value)) return undefined;
  const message =
    result.kind === 'void' ? 'expected no operands' : value ? 'mismatching result types' : 'expected 1 operand';
  return { message, notes: [{ message: `the function returns ${quotedType(result)}`, span: func.operation.span }] };
}

export const Unreachable = defineOp({
  name: 'llvm.unreachable',
  summary: 'Says that control never gets here. Getting here is undefined behaviour.',
  traits: ['terminator'],
  format: `attr-dict`,
});
