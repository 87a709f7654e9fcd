// All that the interpreter asks of a dialect.
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { AnyView } from '../ir/definition/op-spec.ts';
import { OpInterface, type Model } from '../ir/interfaces/op-interface.ts';
import type { Operation } from '../ir/operation.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import type { ByteString } from '../support/byte-string.ts';
import type { Assembler } from './machine/assembler.ts';
import type { Callee, Machine } from './machine/machine.ts';
import type { Datum } from './values/datum.ts';

/** Emits the instructions of one operation. It runs once, when the function around the operation is first called. */
export type Semantics<View = AnyView> = (op: View, code: Assembler) => void;

export const Executable = new OpInterface<void, [code: Assembler]>();

/** A terminator such as a yield needs none: the operation around it says what it does, through `Assembler.region`. */
export function semanticsOf<View extends AnyView>(
  definition: OpDefinition<View>,
  semantics: Semantics<NoInfer<View>>,
): Model {
  return Executable.attach(definition, semantics);
}

export function semanticsOfEach(definitions: readonly OpDefinition[], semantics: Semantics): Model[] {
  return definitions.map((definition) => semanticsOf(definition, semantics));
}

/** What a reference to a symbol gives, asked once a run. Without an answer, the symbol is taken for a function. */
export const SymbolAddress = new OpInterface<Datum, [machine: Machine]>();

/**
 * How a symbol meets those of its name in other modules. A `local` one does not. An `optional` one is a declaration that
 * may stay undefined, and an `available` one a copy of a definition that is elsewhere.
 */
export type Linkage =
  | 'local'
  | 'optional'
  | 'declared'
  | 'available'
  | 'linkonce'
  | 'weak'
  | 'common'
  | 'strong'
  | 'appending';

/** Without an answer, a function goes by its body and its visibility, and anything else is local. */
export const SymbolLinkage = new OpInterface<Linkage>();

/** What a library beyond C's has for a function without a body. */
export const ProvidedFunction = new OpInterface<Callee, [machine: Machine]>();

/** The address of what it has for a global without a definition. */
export const ProvidedObject = new OpInterface<Datum, [machine: Machine]>();

/** A symbol's name as the program's author wrote it, where the compiler has mangled it. */
export const SourceName = new OpInterface<string>();

/** Wraps the entry to a function in what its declaration says of the arguments. */
export const Prologue = new OpInterface<Callee, [machine: Machine, enter: Callee]>();

export interface PrioritizedFunction {
  readonly name: ByteString;
  readonly priority: number;
}

/** The functions that an operation of the module lists to run before the entry function, lowest priority first. */
export const Constructors = new OpInterface<readonly PrioritizedFunction[]>();

/** Those to run after it, highest priority first. */
export const Destructors = new OpInterface<readonly PrioritizedFunction[]>();

/** The type of the elements in the memory that an operation allocates. The memory inspector shows them so. */
export const AllocatedType = new OpInterface<Type>();

/** The type that an operation takes `pointer`, one of its operands, to point to. */
export const AccessedType = new OpInterface<Type, [pointer: Value]>();

/** The type that a global holds, unless it is constant. */
export const VariableType = new OpInterface<Type>();

/** Whether a function may take it that no other argument reaches the memory of the one at `index`. */
export const UnaliasedArgument = new OpInterface<boolean, [index: number]>();

/** Whether, in a function, undef is weaker than poison and cannot be replaced by it. */
export const DistinguishesUndef = new OpInterface<boolean>();

/** Both in LLVM's syntax. */
export interface StatedTarget {
  readonly triple?: string;
  readonly layout?: string;
}

declare module '../ir/registry.ts' {
  interface Dialect {
    /** What the dialect's attributes on a module say of its target. Throws a `Trap` where no run could follow them. */
    statedTarget?(module: Operation): StatedTarget;
  }
}
