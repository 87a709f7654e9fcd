// MLIR 15's `llvm.intr` operations. Most had only the generic form, and every argument of the call as an operand.
import { AnySignlessInteger, Int1 } from '../../ir/definition/constraints.ts';
import { OpDefinition } from '../../ir/definition/op-definition.ts';
import { impliedDefault } from '../../ir/definition/property.ts';
import { I8 } from '../../ir/types/builtin-types.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import { booleanProperty } from '../../syntax/declare/properties.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import { AnyPointer } from '../llvm/constraints.ts';
import { INTRINSIC_OPERATIONS } from '../llvm/intrinsics/intrinsics.ts';
import { propertiesOf, revise } from './revise.ts';
import { BytePointer } from './types.ts';

const today = (mnemonic: string): OpDefinition => TODAY.get(`llvm.intr.${mnemonic}`)!;
const TODAY = new Map(INTRINSIC_OPERATIONS.map((definition) => [definition.name, definition]));

function each(mnemonics: string, make: (today: OpDefinition) => OpDefinition, prefix: string = ''): OpDefinition[] {
  return mnemonics.split(/\s+/).map((mnemonic) => make(today(prefix + mnemonic)));
}

const unchanged = (definition: OpDefinition): OpDefinition => definition;

/** Without a custom form or flags, and with each immediate as an operand. */
function plain(definition: OpDefinition): OpDefinition {
  const { intrinsic, traits, operands: declared = {} } = definition.spec;
  const names = intrinsic!.arguments.map(({ name }) => name);
  return revise(definition, {
    operands: Object.fromEntries(names.map((name) => [name, declared[name] ?? AnySignlessInteger])),
    intrinsic: { ...intrinsic!, arguments: names.map((name) => ({ kind: 'operand', name })) },
    traits: traits?.filter((trait) => trait !== 'sameOperandsAndResultType' || names.every((name) => name in declared)),
    format: undefined,
    syntax: undefined,
  });
}

/** `operands` may leave out the last of today's. Each pointer is an `i8*`, and the form does not say so. */
function onBytes(mnemonic: string, operands: string, separator: string = ','): OpDefinition {
  const definition = today(mnemonic);
  const written = operands.split(' ');
  const slots = definition.operandSlots.filter(({ name }) => written.includes(name));
  const pointers = slots.filter(({ constraint }) => constraint === AnyPointer).map(({ name }) => name);
  const list = written.map((name) => `$${name}`).join(` '${separator}' `);
  const result = definition.resultSlots.length > 0 ? `':' type($result)` : '';
  return revise(definition, {
    operands: Object.fromEntries(
      slots.map(({ name, constraint }) => [name, pointers.includes(name) ? BytePointer : constraint]),
    ),
    intrinsic: { ...definition.spec.intrinsic!, arguments: slots.map(({ name }) => ({ kind: 'operand', name })) },
    format: `${list} attr-dict ${result} '' custom<Bytes>(${pointers.map((name) => `type($${name})`).join(', ')})`,
    directives: {
      Bytes: {
        parse(parser, draft: OpDraft) {
          for (const name of pointers) draft.setTypes(name, [pointerType(parser.context, 0, I8)]);
        },
        print: () => '',
      },
    },
  });
}

/** MLIR 15's importer left the calls of these as they were. */
function neverImported(definition: OpDefinition): OpDefinition {
  return new OpDefinition({ ...definition.spec, intrinsic: { ...definition.spec.intrinsic!, isImported: false } });
}

/** The alignment was an argument of the call, before the mask. */
function masked(definition: OpDefinition): OpDefinition {
  const { name, arguments: given } = definition.spec.intrinsic!;
  const position = given.findIndex((argument) => argument.name === 'mask');
  return revise(definition, {
    properties: propertiesOf(definition, 'alignment'),
    intrinsic: { name, arguments: given.toSpliced(position, 0, { kind: 'immediate', name: 'alignment' }) },
  });
}

function orderedReduction(definition: OpDefinition): OpDefinition {
  return revise(definition, { properties: { reassoc: impliedDefault(booleanProperty, false) } });
}

const Assume = revise(today('assume'), { operands: { condition: Int1 }, syntax: undefined, verify: undefined });

const StepVector = revise(today('stepvector'), {
  name: 'llvm.intr.experimental.stepvector',
  intrinsic: { name: 'llvm.experimental.stepvector', arguments: [] },
});

export const INTRINSIC_OPERATIONS_15: readonly OpDefinition[] = [
  ...each(
    `fabs sqrt ceil floor round exp exp2 log log2 log10 sin cos pow powi copysign maxnum minnum maximum minimum fma fmuladd
    bitreverse ctpop ctlz cttz smax smin umax umin memcpy memcpy.inline memmove memset prefetch
    vector.reduce.fmax vector.reduce.fmin masked.expandload masked.compressstore`,
    plain,
  ),
  ...each('sadd uadd ssub usub smul umul'.replace(/\w+/g, '$&.with.overflow'), unchanged),
  ...each('add and mul or xor smax smin umax umin', unchanged, 'vector.reduce.'),
  ...each('fadd fmul', orderedReduction, 'vector.reduce.'),
  ...each(
    `add sub mul sdiv udiv srem urem ashr lshr shl or and xor fadd fsub fmul fdiv frem fneg fma select merge load store
    trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr`,
    unchanged,
    'vp.',
  ),
  ...each('add mul and or xor smax smin umax umin fadd fmul fmax fmin', unchanged, 'vp.reduce.'),
  ...each('load store', unchanged, 'experimental.vp.strided.'),
  ...each('coro.size coro.align coro.suspend stacksave vscale get.active.lane.mask', unchanged),
  onBytes('coro.id', 'alignment promise coroutine parts'),
  onBytes('coro.begin', 'id memory'),
  onBytes('coro.save', 'handle'),
  onBytes('coro.end', 'handle isUnwinding'),
  onBytes('coro.free', 'id handle'),
  onBytes('coro.resume', 'handle'),
  onBytes('eh.typeid.for', 'typeInfo'),
  onBytes('stackrestore', 'pointer'),
  onBytes('vastart', 'pointer'),
  onBytes('vaend', 'pointer'),
  onBytes('vacopy', 'source destination', 'to'),
  StepVector,
  ...[
    Assume,
    ...each('load store gather scatter', masked, 'masked.'),
    ...each('column.major.load column.major.store multiply transpose', unchanged, 'matrix.'),
    ...each('insert extract', unchanged, 'vector.'),
  ].map(neverImported),
];
