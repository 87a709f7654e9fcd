// The LLVM dialect's types, which go without `!llvm.` inside one another.
import { quote } from '../../support/byte-string.ts';
import { checkNesting, checkOutputLength } from '../../support/limits.ts';
import type { LlvmKeyword, StructType, Type, TypeKind, TypeOfKind } from '../types/types.ts';
import { commaList } from './names.ts';
import type { TextStyle } from './style.ts';

export type LlvmDialectType = TypeOfKind<
  LlvmKeyword | 'pointer' | 'array' | 'llvm-function' | 'struct' | 'llvm-vector' | 'target'
>;

const LLVM_KINDS: ReadonlySet<TypeKind> = new Set<LlvmDialectType['kind']>([
  'void', 'token', 'label', 'metadata', 'ppc_fp128', 'x86_amx', 'x86_mmx',
  'pointer', 'array', 'llvm-function', 'struct', 'llvm-vector', 'target',
]); // prettier-ignore

export function isLlvmDialectType(type: Type): type is LlvmDialectType {
  return LLVM_KINDS.has(type.kind);
}

/** The text after `!llvm.`. */
export function llvmTypeBody(type: LlvmDialectType, style: TextStyle): string {
  return new BodySpeller(style).body(type);
}

class BodySpeller {
  private readonly style: TextStyle;
  /** The named structs being spelled. Inside itself, a struct is only its name. */
  private readonly open = new Set<StructType>();
  /** The text of each part. Without this cache, structs that double at each level would take exponential time. */
  private readonly finished = new Map<Type, string>();
  private backReferences = 0;
  private depth = 0;

  constructor(style: TextStyle) {
    this.style = style;
  }

  part(type: Type): string {
    if (!isLlvmDialectType(type)) return this.style.type(type);
    const known = this.style.aliasOf(type) ?? this.finished.get(type);
    if (known !== undefined) return known;
    const backReferencesBefore = this.backReferences;
    checkNesting(++this.depth);
    const text = this.body(type);
    this.depth--;
    checkOutputLength(text.length);
    // Text that refers back to an enclosing struct by name is valid only inside that struct, so it is not cached.
    if (this.backReferences === backReferencesBefore) this.finished.set(type, text);
    return text;
  }

  body(type: LlvmDialectType): string {
    switch (type.kind) {
      case 'pointer':
        if (!type.pointee) return type.addressSpace === 0 ? 'ptr' : `ptr<${type.addressSpace}>`;
        return `ptr<${this.part(type.pointee)}${type.addressSpace === 0 ? '' : `, ${type.addressSpace}`}>`;
      case 'array':
        return `array<${type.length} x ${this.part(type.element)}>`;
      case 'llvm-vector':
        return `vec<${type.isScalable ? '? x ' : ''}${type.length} x ${this.part(type.element)}>`;
      case 'llvm-function': {
        const result = this.part(type.result);
        const rest = type.isVariadic ? (type.parameters.length > 0 ? ', ...' : '...') : '';
        return `func<${result} (${this.parts(type.parameters)}${rest})>`;
      }
      case 'target': {
        const parameters = [...type.types.map((part) => this.style.type(part)), ...type.integers];
        return `target<${[quote(type.name), ...parameters].join(', ')}>`;
      }
      case 'struct':
        return `struct<${this.struct(type)}>`;
      default:
        return type.kind;
    }
  }

  private parts(types: readonly Type[]): string {
    let length = 0;
    return commaList(types, (type) => {
      const text = this.part(type);
      checkOutputLength((length += text.length));
      return text;
    });
  }

  private struct(type: StructType): string {
    const name = type.name === undefined ? '' : quote(type.name);
    if (this.open.has(type)) {
      this.backReferences++;
      return name;
    }
    if (type.state !== 'defined') return `${name}, opaque`;
    if (name) this.open.add(type);
    const fields = this.parts(type.fields);
    this.open.delete(type);
    return `${name && `${name}, `}${type.isPacked ? 'packed ' : ''}(${fields})`;
  }
}
