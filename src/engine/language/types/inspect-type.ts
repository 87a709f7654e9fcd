// The questions that the Types tab asks.
import { layoutOf } from '../../dialects/llvm/target.ts';
import { guarded } from '../../driver/guard.ts';
import type { Language } from '../../driver/request.ts';
import { DEFAULT_LAYOUT, type DataLayout } from '../../ir/data-layout/data-layout.ts';
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import { layoutOfTriple } from '../../ir/data-layout/target-layouts.ts';
import { typeText } from '../../ir/text/style.ts';
import { partsOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { parseText, type PaneText, type ParsedText } from '../parsed-text.ts';
import { treeOf, type Specimen } from './anatomy.ts';
import { byteMapOf } from './byte-map.ts';
import { counterpartOf } from './counterpart.ts';
import { floatFactsOf } from './float-facts.ts';
import { guessesIn } from './guesses.ts';
import { hasName, ModuleTypes } from './module-types.ts';
import { placementsOf } from './placements.ts';
import { readType } from './read-type.ts';
import type { Measures, TypeFault, TypeReport, TypeUses } from './report.ts';

export interface TypeQuestion {
  /** The module whose names, layout and uses count. */
  readonly pane: PaneText;
  /** In either language. Where blank, the first of the module's types. */
  readonly type: string;
  /** A target whose layout takes the place of the module's. */
  readonly triple?: string;
  /** The structs whose fields are a guess, by their names in LLVM IR. */
  readonly guessed?: readonly string[];
}

export interface TypeAnswer {
  /** Those with parts first, then the most used. */
  readonly moduleTypes: readonly (TypeUses & { readonly type: string })[];
  /** Empty where the module states none. */
  readonly moduleLayout: string;
  /** The text that the outcome is about. */
  readonly type: string;
  readonly outcome: TypeReport | TypeFault;
}

const MOST_LISTED = 100;
const RANKED_FIELDS = ['allocated', 'aligned', 'offset', 'sizes', 'strides'];
const UNRANKED_FIELDS = ['rank', 'descriptor'];

/** The type written at an offset, or that of the value named there, as a text that `inspectType` reads. */
export function typeAt(pane: PaneText, offset: number): string | undefined {
  return guarded(new Diagnostics(), () => ModuleTypes.of(parseText(pane)).at(offset));
}

export function inspectType(question: TypeQuestion): TypeAnswer {
  const module = ModuleTypes.of(parseText(question.pane));
  const moduleTypes = guarded(new Diagnostics(), () => listTypes(module)) ?? [];
  const moduleLayout = statedLayout(module.parsed);
  const layoutText = (question.triple && layoutOfTriple(question.triple)) ?? moduleLayout;
  const layout = layoutText ? parseDataLayout(layoutText).layout : DEFAULT_LAYOUT;
  const text = question.type.trim() || (moduleTypes.at(0)?.type ?? 'i32');

  const diagnostics = new Diagnostics();
  const outcome = guarded(diagnostics, () => {
    const read = readType(text, module);
    return 'type' in read ? reportOn(read.type, read.language, module, layout, question.guessed ?? []) : read;
  });
  return {
    moduleTypes,
    moduleLayout,
    type: text,
    outcome: outcome ?? { message: diagnostics.list()[0].message, reasons: [] },
  };
}

function listTypes({ uses, spell }: ModuleTypes): TypeAnswer['moduleTypes'] {
  const interest = (type: Type): number => {
    if (type.kind === 'function' || type.kind === 'llvm-function' || type.kind === 'void') return 0;
    if (type.kind === 'float' && type.format.width <= 8) return 3;
    return hasName(type) ? 4 : partsOf(type).length > 0 ? 2 : 1;
  };
  return [...uses]
    .sort(([left, a], [right, b]) => interest(right) - interest(left) || b.written - a.written)
    .slice(0, MOST_LISTED)
    .map(([type, counts]) => ({ type: spell(type), ...counts }));
}

function statedLayout({ language, module }: ParsedText): string {
  return (language === 'llvm' ? module.dataLayout?.text : guarded(new Diagnostics(), () => layoutOf(module))) ?? '';
}

function reportOn(
  type: Type,
  language: Language,
  module: ModuleTypes,
  layout: DataLayout,
  guesses: readonly string[],
): TypeReport {
  const counterpart = counterpartOf(type, layout.pointer().indexWidth, module.parsed.environment.catalog);
  // A memref, say, takes up memory as the descriptor that it lowers to.
  const lowered = counterpart.type ?? type;
  const stored = type.kind === 'dialect' || partsOf(lowered).length > 0 ? lowered : type;
  const spell = (part: Type): string => module.spell(part, stored === type ? language : 'llvm');
  const specimen: Specimen = { type: stored, layout, spell, fieldNames: fieldNamesOf(type) };
  const guessed = guessesIn(stored, guesses, module.parsed.language);
  const measures = guessed.length > 0 ? undefined : measure(stored, layout);
  const unplaced = guessed.length > 0 && { offset: undefined, size: undefined, alignment: undefined };
  return {
    mlir: typeText(type),
    llvm: counterpart.text,
    llvmNote: counterpart.note,
    tree: treeOf(specimen).map((row) => ({ ...row, ...unplaced })),
    guessed,
    measures,
    byteMap: measures && measures.size > 0n ? byteMapOf(specimen) : undefined,
    placements: placementsOf(type, `mlir-${module.parsed.version}`),
    uses: module.usesOf(type),
    float: type.kind === 'float' ? floatFactsOf(type) : undefined,
  };
}

function fieldNamesOf(type: Type): readonly string[] {
  if (type.kind === 'memref') return type.isRanked ? RANKED_FIELDS : UNRANKED_FIELDS;
  return type.kind === 'complex' ? ['real', 'imaginary'] : [];
}

function measure(type: Type, layout: DataLayout): Measures | undefined {
  if (!layout.isSized(type)) return undefined;
  return {
    bits: layout.sizeInBits(type),
    storeSize: layout.storeSize(type),
    size: layout.allocSize(type),
    alignment: layout.abiAlignment(type),
    preferredAlignment: layout.preferredAlignment(type),
    isScalable: layout.isScalable(type),
  };
}
