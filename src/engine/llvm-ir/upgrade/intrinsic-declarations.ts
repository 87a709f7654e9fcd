import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import { intrinsicAttributes } from '../intrinsics/declare.ts';
import { findIntrinsic, isTargetIntrinsic, type Intrinsic, type LlvmVersion } from '../intrinsics/lookup.ts';
import { intrinsicName } from '../intrinsics/mangle.ts';
import { matchIntrinsic } from '../intrinsics/match.ts';
import { makeFunction, makeGlobalBase, type LlvmFunction, type LlvmModule } from '../model/module.ts';

/** A numbered struct has no name to mangle. */
const MANGLED_NUMBERED_STRUCT = /\.(?:[a-z\d_]*?\d)?s_s/;

/** Target intrinsics have no table here, so their written attributes stay, but for what only the optimizer infers. */
function dropInferredAttributes(declared: LlvmFunction): void {
  if (!isTargetIntrinsic(declared.name)) return;
  const { attributes } = declared;
  declared.attributes = { ...attributes, function: attributes.function.filter(({ name }) => name !== 'mustprogress') };
}

/** Finds and adds the declarations of a module's intrinsics. */
export class IntrinsicDeclarations {
  readonly module: LlvmModule;
  readonly version: LlvmVersion;
  private readonly byName = new Map<ByteString, LlvmFunction>();

  constructor(module: LlvmModule, version: LlvmVersion) {
    this.module = module;
    this.version = version;
    for (const declared of module.functions) {
      if (declared.name.startsWith('llvm.')) this.byName.set(declared.name, declared);
    }
  }

  find(name: ByteString): LlvmFunction | undefined {
    return this.byName.get(name);
  }

  /** The name that the intrinsic which `name` starts with has at this type. Nothing if it cannot have the type. */
  properName(name: ByteString, type: LlvmFunctionType): ByteString | undefined {
    const intrinsic = findIntrinsic(name, this.version);
    const overloads = intrinsic && matchIntrinsic(this.module.context, intrinsic, type).overloads;
    if (!overloads) return undefined;
    const mangled = intrinsicName(intrinsic, overloads);
    if (!MANGLED_NUMBERED_STRUCT.test(mangled)) return mangled;
    // LLVM tells such declarations apart by a counter.
    let counter = 0;
    while ((this.byName.get(`${mangled}.${counter}`)?.valueType ?? type) !== type) counter++;
    return `${mangled}.${counter}`;
  }

  /** The declaration of that intrinsic under its proper name, added if need be. */
  declare(name: ByteString, type: LlvmFunctionType, span: Span): LlvmFunction | undefined {
    const properName = this.properName(name, type);
    return properName === undefined ? undefined : this.declareAs(properName, type, span);
  }

  declareAs(name: ByteString, type: LlvmFunctionType, span: Span): LlvmFunction {
    const existing = this.byName.get(name);
    if (existing?.valueType === type) return existing;
    // A declaration with this name and another type is itself misnamed, and will be replaced.
    if (existing) existing.name += '.renamed';
    const address = pointerType(this.module.context, 0, this.version === 15 ? type : undefined);
    const declared = makeFunction(makeGlobalBase(name, address, span), type);
    this.module.functions.push(declared);
    this.byName.set(name, declared);
    this.resetAttributes(declared, findIntrinsic(name, this.version));
    return declared;
  }

  /** Frees the name of a declaration that is about to be removed. */
  forget(declared: LlvmFunction): void {
    if (this.byName.get(declared.name) === declared) this.byName.delete(declared.name);
  }

  /** LLVM 22 ignores the attributes written on an intrinsic. Among typed pointers they stay, being those of their day. */
  resetAttributes(declared: LlvmFunction, intrinsic: Intrinsic | undefined): void {
    if (this.version === 15) return;
    if (!intrinsic) return dropInferredAttributes(declared);
    if (matchIntrinsic(this.module.context, intrinsic, declared.valueType).mismatch) return;
    declared.attributes = intrinsicAttributes(intrinsic, declared.valueType);
  }
}
