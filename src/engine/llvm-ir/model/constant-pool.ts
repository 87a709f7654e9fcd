import type { Context } from '../../ir/context.ts';
import { I8 } from '../../ir/types/builtin-types.ts';
import { arrayType } from '../../ir/types/llvm-types.ts';
import type { IntegerType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { toSigned } from '../../support/integers.ts';
import type { Opcode } from './instructions.ts';
import type { Block, Global } from './module.ts';
import {
  isNullValue,
  nextConstantId,
  type BlockAddress,
  type Constant,
  type ExpressionDetails,
  type FloatConstant,
  type GlobalWrapper,
  type IntegerConstant,
  type KeywordConstant,
} from './values.ts';

/** Makes the constants of one module, each once and in LLVM's canonical form. fold-constants.ts folds expressions. */
export class ConstantPool {
  readonly context: Context;
  /** By type, then by value, bits or keyword. */
  private readonly scalars = new Map<Type, Map<bigint | number | string, Constant>>();
  private readonly composites = new Map<string, Constant>();
  /** For every block whose address is taken. */
  readonly blockAddresses = new Map<Block, BlockAddress>();

  constructor(context: Context) {
    this.context = context;
  }

  /** Wraps `value` to the type's width. */
  integer(type: IntegerType, value: bigint | number): IntegerConstant {
    const table = this.scalarsOf(type);
    let constant = table.get(value);
    if (!constant) {
      const wrapped = toSigned(BigInt(value), type.width);
      constant = table.get(wrapped) ?? { kind: 'integer', id: nextConstantId(), type, value: wrapped };
      table.set(value, constant).set(wrapped, constant);
    }
    return constant as IntegerConstant;
  }

  float(type: Type, bits: bigint): FloatConstant {
    const table = this.scalarsOf(type);
    let constant = table.get(bits);
    if (!constant) table.set(bits, (constant = { kind: 'float', id: nextConstantId(), type, bits }));
    return constant as FloatConstant;
  }

  undef(type: Type): Constant {
    return this.keyword('undef', type);
  }

  poison(type: Type): Constant {
    return this.keyword('poison', type);
  }

  /** The all-zero value of any type: `0`, `0.0`, `null`, `none` or `zeroinitializer`. */
  zero(type: Type): Constant {
    switch (type.kind) {
      case 'integer':
        return this.integer(type, 0);
      case 'float':
      case 'ppc_fp128':
        return this.float(type, 0n);
      case 'pointer':
        return this.keyword('null', type);
      case 'token':
      case 'target':
        return this.keyword('none', type);
      default:
        return this.keyword('zeroinitializer', type);
    }
  }

  /** A struct, array or fixed vector. */
  aggregate(type: Type, elements: readonly Constant[]): Constant {
    if (elements.every(isNullValue)) return this.zero(type);
    const { kind } = elements[0];
    if ((kind === 'undef' || kind === 'poison') && elements.every((element) => element.kind === kind)) {
      return this.keyword(kind, type);
    }
    if (type.kind === 'array' && type.element === I8 && elements.every((element) => element.kind === 'integer')) {
      return this.bytes(elements.map((element) => String.fromCharCode(Number(element.value) & 0xff)).join(''));
    }
    return this.composite(`{${type.id} ${idsOf(elements)}`, (id) => ({ kind: 'aggregate', id, type, elements }));
  }

  /** An array of `i8`, as `c"…"` writes it. */
  bytes(bytes: ByteString): Constant {
    const type = arrayType(this.context, bytes.length, I8);
    let zeros = 0;
    while (bytes.charCodeAt(zeros) === 0) zeros++;
    if (zeros === bytes.length) return this.zero(type);
    return this.composite(`"${bytes}`, (id) => ({ kind: 'bytes', id, type, bytes }));
  }

  /** The expression as it stands, with no folding. */
  expression(
    opcode: Opcode,
    type: Type,
    operands: readonly Constant[],
    flags = 0,
    details: ExpressionDetails = {},
  ): Constant {
    const { sourceType, inRange, mask, predicate } = details;
    const key = `${opcode} ${type.id} ${flags} ${idsOf(operands)} ${sourceType?.id} ${inRange?.join()} ${mask?.join()} ${predicate}`;
    return this.composite(key, (id) => ({
      kind: 'expression',
      id,
      type,
      opcode,
      operands,
      flags,
      sourceType,
      inRange,
      mask,
      predicate,
    }));
  }

  blockAddress(type: Type, owner: Global, block: Block): Constant {
    let constant = this.blockAddresses.get(block);
    if (!constant) {
      constant = { kind: 'blockaddress', id: nextConstantId(), type, function: owner, block };
      this.blockAddresses.set(block, constant);
    }
    return constant;
  }

  wrapper(kind: GlobalWrapper['kind'], global: Global): Constant {
    return this.composite(`${kind} ${global.id}`, (id) => ({ kind, id, type: global.type, global }));
  }

  signedPointer(operands: readonly Constant[]): Constant {
    return this.composite(`ptrauth ${idsOf(operands)}`, (id) => ({
      kind: 'ptrauth',
      id,
      type: operands[0].type,
      operands,
    }));
  }

  /** A member of a struct, array or vector, unless the constant is an expression. */
  element(constant: Constant, index: number): Constant | undefined {
    if (constant.kind === 'aggregate') return constant.elements[index];
    if (constant.kind === 'bytes') return this.integer(I8, constant.bytes.charCodeAt(index));
    const { type, kind } = constant;
    const member = type.kind === 'struct' ? type.fields[index] : 'element' in type ? type.element : undefined;
    if (!member) return undefined;
    if (kind === 'undef' || kind === 'poison') return this.keyword(kind, member);
    return kind === 'zeroinitializer' ? this.zero(member) : undefined;
  }

  /** The value that every lane of a vector has, if there is one. */
  splatValue(constant: Constant): Constant | undefined {
    if (constant.type.kind !== 'vector') return undefined;
    if (constant.kind === 'aggregate') {
      const [first] = constant.elements;
      return constant.elements.every((element) => element === first) ? first : undefined;
    }
    if (constant.kind !== 'expression') return constant.kind === 'undef' ? undefined : this.element(constant, 0);
    const [source] = constant.operands;
    if (!constant.mask?.every((lane) => lane === 0) || source.kind !== 'expression') return undefined;
    return source.opcode === 'insertelement' && isNullValue(source.operands[2]) ? source.operands[1] : undefined;
  }

  private keyword(kind: KeywordConstant['kind'], type: Type): Constant {
    const table = this.scalarsOf(type);
    let constant = table.get(kind);
    if (!constant) table.set(kind, (constant = { kind, id: nextConstantId(), type }));
    return constant;
  }

  private scalarsOf(type: Type): Map<bigint | number | string, Constant> {
    let table = this.scalars.get(type);
    if (!table) this.scalars.set(type, (table = new Map()));
    return table;
  }

  private composite(key: string, make: (id: number) => Constant): Constant {
    let constant = this.composites.get(key);
    if (!constant) this.composites.set(key, (constant = make(nextConstantId())));
    return constant;
  }
}

function idsOf(constants: readonly Constant[]): string {
  return constants.map((constant) => constant.id).join();
}
