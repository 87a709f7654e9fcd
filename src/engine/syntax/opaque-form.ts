// An operation in a custom form that no package defines is kept as its text, with holes for what a pass may change.
import type { Attribute } from '../ir/attributes/attributes.ts';
import { arrayAttr, integerAttr, stringAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import { defineOp, type OpDefinition } from '../ir/definition/op-definition.ts';
import type { Operation } from '../ir/operation.ts';
import { I8 } from '../ir/types/builtin-types.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { OPAQUE_PROPERTIES } from './op-syntax.ts';
import type { OpPrinter } from './printer/op-printer.ts';

/** Operands, successors, arguments and regions fill their holes in order. */
const HOLES = [
  'operand',
  'successor',
  /** Of the next region. */
  'argument',
  /** Of the argument before it. */
  'location',
  /** The next region goes by the argument names of the one before, as the `do` of a `stablehlo.while` does. */
  'same-arguments',
  /** Nothing shows that the next region may have several blocks. */
  'one-block',
  'region',
  'newline',
] as const;

export type Hole = (typeof HOLES)[number];

/** An attribute stands for a symbol, an alias or anything else that depends on the module around it. */
export type Piece =
  | { readonly text: string }
  | { readonly hole: Hole }
  | { readonly attribute: Attribute; readonly alias?: string };

/** `writtenName` lacks the dialect where the text did. */
export function defineOpaqueOp(name: string, writtenName: string): OpDefinition {
  return defineOp({
    name,
    writtenName,
    summary: 'An operation that Lowerdeck does not define. It is kept as written, and may have any effect.',
    traits: ['unregistered', 'opaque'],
    syntax: {
      parse() {
        throw new Error('an opaque operation has no declaration to fill in');
      },
      print: ({ operation }, printer) => printOpaque(operation, printer),
    },
    verify: ({ operation }) => checkBlockCounts(operation),
  });
}

/** As an attribute, the pieces are cloned, compared and searched for symbols like any other. */
export function piecesAttr(context: Context, pieces: readonly Piece[]): Attribute {
  const encoded = pieces.map((piece) => {
    if ('text' in piece) return stringAttr(context, piece.text);
    if ('hole' in piece) return integerAttr(context, I8, HOLES.indexOf(piece.hole));
    return arrayAttr(context, piece.alias ? [piece.attribute, stringAttr(context, piece.alias)] : [piece.attribute]);
  });
  return arrayAttr(context, encoded);
}

function piecesOf(op: Operation): Piece[] {
  const encoded = op.attribute(OPAQUE_PROPERTIES);
  return (encoded?.kind === 'array' ? encoded.elements : []).flatMap((element): Piece[] => {
    if (element.kind === 'string') return [{ text: element.value }];
    if (element.kind === 'integer') return [{ hole: HOLES[Number(element.value)] }];
    if (element.kind !== 'array') return [];
    const [attribute, alias] = element.elements;
    return [{ attribute, alias: alias?.kind === 'string' ? alias.value : undefined }];
  });
}

function printOpaque(op: Operation, printer: OpPrinter): string {
  const { regions } = op;
  const next = { operand: 0, successor: 0, argument: 0, region: 0 };
  const fillers: Record<Hole, () => string> = {
    operand: () => printer.value(op.operand(next.operand++)),
    successor: () => printer.successor(op.successors[next.successor++]),
    argument: () => printer.value(regions[next.region].first!.arguments[next.argument++]),
    location: () => printer.locationOf(regions[next.region].first!.arguments[next.argument - 1]),
    'same-arguments'() {
      for (const { printedName } of regions[next.region - 1].first!.arguments)
        regions[next.region].first!.arguments[next.argument++].printedName = printedName;
      return '';
    },
    'one-block': () => '',
    region() {
      const entryArguments = next.argument === 0;
      next.argument = 0;
      return printer.region(regions[next.region++], { entryArguments });
    },
    newline: () => printer.newline,
  };
  let text = '';
  for (const piece of piecesOf(op)) {
    if ('text' in piece) text += piece.text;
    else if ('hole' in piece) text += fillers[piece.hole]();
    else if (piece.alias) text += printer.style.asWritten(piece.alias, piece.attribute);
    else text += printer.attribute(piece.attribute);
  }
  return text;
}

/** Most regions have to be one block, so a pass that makes branches in this one has probably broken it. */
function checkBlockCounts(op: Operation): string | undefined {
  if (op.regions.every((region) => region.first === region.last)) return undefined;
  let index = 0;
  for (const piece of piecesOf(op)) {
    if (!('hole' in piece)) continue;
    if (piece.hole === 'region') index++;
    else if (piece.hole === 'one-block' && op.regions[index].first !== op.regions[index].last)
      return 'is not defined here, so its region of one block cannot be given branches';
  }
  return undefined;
}

/** The generic form needs every type and attribute, and only an operation's definition can find those in its text. */
export function warnOfMissingGenericForms(module: Operation, diagnostics: Diagnostics): void {
  const names = new Set<string>();
  module.walk(({ name, span, definition }) => {
    if (!definition.traits.opaque || names.has(name)) return;
    names.add(name);
    const message = `'${name}' stays as written: its generic form cannot be known without its definition`;
    diagnostics.warning('no-generic-form', span, message);
  });
}
