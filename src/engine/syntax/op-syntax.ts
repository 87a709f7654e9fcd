// What the syntax adds to the declarations of operations, attributes, types and dialects.
import type { Attribute } from '../ir/attributes/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { AnyView } from '../ir/definition/op-spec.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import type { Type } from '../ir/types/types.ts';
import type { ByteString } from '../support/byte-string.ts';
import type { Span } from '../support/span.ts';
import type { Spelling } from './declare/spelling.ts';
import { compileFormat } from './format/compile.ts';
import type { OpDraft } from './parser/op-draft.ts';
import type { OpParser } from './parser/op-parser.ts';
import type { Parser } from './parser/parser.ts';
import type { Entry, OpPrinter } from './printer/op-printer.ts';

/** A custom form, or a piece of one. */
export interface Syntax<View = AnyView> {
  parse(parser: OpParser, draft: OpDraft<View>): void;
  /** For a whole form: all that follows the operation's name, with its leading space. */
  print(op: View, printer: OpPrinter): string;
  /** Needed where a piece opens an optional group. */
  startsHere?(parser: OpParser): boolean;
}

/** What the name before a custom form stands for. */
export interface NamedOperation {
  readonly definition: OpDefinition;
  /** Reads the form that went with an older name, where that is not today's. */
  readonly parse?: Syntax['parse'];
}

declare module '../ir/definition/op-spec.ts' {
  interface OpHooks<View> {
    /** In the language of upstream's `assemblyFormat`; format/format-parser.ts lists what is there. */
    readonly format?: string;
    /** The `custom<Name>(...)` pieces of the format. */
    readonly directives?: Readonly<Record<string, Syntax<View>>>;
    /** For a form too irregular for a format. With neither, the operation has only the generic form. */
    readonly syntax?: Syntax<View>;
    /** Whether this one holds something that stock tools could not read back from the custom form. */
    needsGenericForm?(op: View): boolean;
    /** Adds what follows from the rest to the attributes that have been read in generic form. */
    completeGenericForm?(context: Context, attributes: Map<ByteString, Attribute>): void;
    /** Makes `<{...}>` an error, as it is for an operation that is defined in IRDL. */
    readonly refusesProperties?: boolean;
    /** For an opaque operation, whose name keeps or lacks its dialect as in the source. */
    readonly writtenName?: string;
    /** The dialect whose operations go without their prefix directly inside this one. */
    readonly defaultDialect?: string;
    /** The terminator that a format's regions leave out where it has no operands. */
    implicitTerminator?(): OpDefinition;
    /** Names such as `c0` instead of numbers. Each name starts a group of results. */
    resultNames?(op: View): readonly (string | undefined)[];
    /** What the Readable view calls its one result, where the source gave it no name. */
    readableName?(op: View): string | undefined;
    argumentNames?(op: View, region: Region): readonly (string | undefined)[];
  }
}

declare module '../ir/definition/property.ts' {
  interface Property<T, P> {
    /** How `$name` is written in a format. Without it, as the whole attribute. */
    readonly spelling?: Spelling<T>;
  }
}

declare module '../ir/attributes/attributes.ts' {
  interface AttributeClass<Params> {
    parseBody(parser: Parser): Params;
  }
}

declare module '../ir/types/types.ts' {
  interface TypeClass<Params> {
    parseBody(parser: Parser): Params;
  }
}

declare module '../ir/registry.ts' {
  interface Dialect {
    /**
     * Upstream's attributes and types that it does not define, as `#dialect.mnemonic` and `!dialect.mnemonic`.
     * They are kept as written. Any other unknown name is a typing slip.
     */
    readonly passesThrough?: readonly string[];
    /** Upstream's operations that it does not define, without the dialect's name. They are kept as written. */
    readonly unsupportedOperations?: readonly string[];
    /** Other projects add operations to it, so any name that is no near miss of a known one is kept as written. */
    readonly isExtensible?: boolean;
    /** The custom forms that it once had, by their names without the dialect's. Each `parse` gives the hint. */
    readonly formerOperations?: ReadonlyMap<string, NamedOperation>;
    /** Reads the types that are not in `types`. Called at the mnemonic; `start` is that of the whole type. */
    parseType?(parser: Parser, start: number): Type;
  }

  interface RegistryHooks {
    /** What a name that has just been read once stood for. `present` is what it stands for now, if anything. */
    formerOperation?(parser: OpParser, written: string, span: Span, present?: OpDefinition): NamedOperation | undefined;
    /** Brings the attributes of an operation in generic form up to date. */
    readGeneric?(context: Context, definition: OpDefinition, attributes: Map<ByteString, Attribute>): void;
    /** For a version without properties: the one dictionary of the generic form, from `op`'s attributes alone. */
    genericDictionary?(op: Operation): Entry[];
  }
}

/** The attribute in which an unregistered operation keeps its `<{...}>`, and an opaque one its text. No written name is empty. */
export const OPAQUE_PROPERTIES = '';

const compiled = new WeakMap<OpDefinition, Syntax>();

/** The form in which `op` is printed. Nothing where that is the generic one. */
export function printedSyntaxOf(op: Operation, isGeneric: boolean = false): Syntax | undefined {
  const { definition } = op;
  if (isGeneric && !definition.traits.opaque) return undefined;
  return definition.spec.needsGenericForm?.(definition.view(op)) ? undefined : syntaxOf(definition);
}

/** Whether operations of one signature differ in custom form by their names alone. A plain format can see no more. */
export function isPrintedBySignature({ spec }: OpDefinition): boolean {
  return !(spec.syntax || spec.directives || spec.needsGenericForm) || !!spec.cachedBySignature?.includes('print');
}

/** Nothing where the operation has only the generic form. */
export function syntaxOf(definition: OpDefinition): Syntax | undefined {
  const { syntax, format } = definition.spec;
  if (format === undefined) return syntax;
  let result = compiled.get(definition);
  if (!result) compiled.set(definition, (result = compileFormat(definition, format)));
  return result;
}
