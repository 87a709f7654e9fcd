import {
  blankOut,
  convertCompletedDump,
  environmentOf,
  findPieces,
  guessedStructs,
  IncrementalConverter,
  isolatePiece,
  readPassDump,
  type Conversion,
  type Language,
  type LazyConversion,
  type PaneText,
  type PassDump,
  type PastedPiece,
  type PrintedText,
} from '../engine/index.ts';
import type { PageRequest } from './request.ts';

/** What the panes show of a conversion. After an edit in a function, that costs less than all of it. */
export type ShownConversion = Pick<Conversion, 'summary' | 'mlir' | 'llvm' | 'llvmAt' | 'reasons'>;

/** The request that the page is showing. It is converted once, when the first query needs that. */
export class Session {
  /** Where the source holds several modules, its text is only the chosen one, at the offsets that it has there. */
  readonly request: PageRequest;
  readonly wholeText: string;
  readonly pieces: readonly PastedPiece[];
  readonly piece: number;
  readonly dump: PassDump | undefined;
  private readonly blank: string | undefined;
  private readonly converter: IncrementalConverter;
  private converted: Conversion | LazyConversion | undefined;
  private lastPrinted:
    | { readonly stage: number; readonly language: Language; readonly text: PrintedText | undefined }
    | undefined;

  /** A step through a long log changes only the piece, so what `previous` knows of the same text is taken over. */
  constructor(request: PageRequest, previous?: Session) {
    this.converter = previous?.converter ?? new IncrementalConverter();
    const isKnown = previous?.wholeText === request.text && previous.request.language === request.language;
    this.wholeText = isKnown ? previous.wholeText : request.text;
    this.pieces = isKnown ? previous.pieces : findPieces(request.text);
    this.dump = isKnown ? previous.dump : readPassDump(request.text, this.pieces, request.language);
    this.blank = isKnown ? previous.blank : this.dump && blankOut(request.text);
    this.piece = Math.max(0, Math.min(request.piece ?? 0, this.pieces.length - 1));
    const chosen = this.pieces.at(this.piece);
    this.request = chosen ? { ...request, text: isolatePiece(request.text, chosen, this.blank) } : request;
  }

  /** A pane's text, reduced to the module at `offset`, or else to the chosen one, with what it is read with. */
  isolate(shown: PaneText, offset: number = -1): PaneText {
    const pane = { ...shown, ...environmentOf(this.request) };
    const isSource = pane.text === this.wholeText;
    const pieces = isSource ? this.pieces : findPieces(pane.text);
    const piece = pieces.find(({ span }) => span.start <= offset && offset <= span.end) ?? pieces[this.piece];
    if (!piece) return pane;
    return { ...pane, text: piece === this.pieces[this.piece] ? this.request.text : isolatePiece(pane.text, piece) };
  }

  get shown(): ShownConversion {
    return this.outcome;
  }

  /** With its modules, which takes a conversion of the whole text. */
  get conversion(): Conversion {
    const { outcome } = this;
    return 'whole' in outcome ? outcome.whole : outcome;
  }

  /** As much of the source as its errors concern, at its own offsets. */
  get faultyText(): string {
    const { outcome } = this;
    return ('whole' in outcome && outcome.faultyText) || this.request.text;
  }

  private get outcome(): Conversion | LazyConversion {
    return (this.converted ??= this.convert());
  }

  /** Their names. Those of a dump are in its completed text only. */
  get guessedStructs(): string[] {
    return guessedStructs(this.outcome.request.text).map(({ name }) => name);
  }

  /** A dump of one function lacks the rest of its module. */
  private convert(): Conversion | LazyConversion {
    const chosen = this.pieces.at(this.piece);
    return (chosen?.isDump && convertCompletedDump(this.request, chosen.span)) || this.converter.convert(this.request);
  }

  /** The one asked for last is kept. */
  printed(stage: number, language: Language = 'mlir'): PrintedText | undefined {
    if (this.lastPrinted?.stage !== stage || this.lastPrinted.language !== language) {
      const text = language === 'llvm' ? this.shown.llvmAt(stage) : this.shown.mlir(stage);
      this.lastPrinted = { stage, language, text };
    }
    return this.lastPrinted.text;
  }
}
