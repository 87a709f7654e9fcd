// A few functions of a module with all that they need, as llvm-extract would give them, but cut from the text.
import { groupBy } from '../../support/group-by.ts';
import { applyEdits, type Span } from '../../support/span.ts';
import type { Language } from '../request.ts';
import { keyOf, mentionsIn, type Item, type Layout } from './layout.ts';

/** A shorter text is read within a key press anyway. */
export const SHORTEST_SLICED = 20_000;
/** It takes the place of a body. Unlike a declaration, that leaves the header as it is. */
const STUBS: Readonly<Record<Language, string>> = { llvm: 'unreachable', mlir: 'llvm.unreachable' };
/** A lexer gets through a comment much faster than through spaces. */
const COMMENTS: Readonly<Record<Language, string>> = { llvm: ' ; ', mlir: ' //' };
/** Through these a compile unit refers to nearly all debug info, of which no function needs any. */
const UNIT_LISTS = /, (?:enums|retainedTypes|globals|imports|macros): !\d+/g;

export class Slicer {
  readonly layout: Layout;
  private readonly byKey: ReadonlyMap<string | undefined, readonly Item[]>;

  constructor(layout: Layout) {
    this.layout = layout;
    this.byKey = groupBy(layout.items, ({ name }) => name && keyOf(name));
  }

  defines(name: string): boolean {
    return this.byKey.has(keyOf(name));
  }

  mentionedIn(code: string): Item[] {
    return [...new Set(mentionsIn(code))].flatMap((name) => this.byKey.get(keyOf(name)) ?? []);
  }

  /** `roots`, the items without a name, and all that they or `code` refer to. Only the roots' bodies count. */
  neededBy(roots: readonly Item[], code: string = ''): Set<Item> {
    const { text } = this.layout;
    const needed = new Set([...roots, ...(this.byKey.get(undefined) ?? [])]);
    const follow = (part: string): void => {
      for (const item of this.mentionedIn(part)) needed.add(item);
    };
    follow(code);
    const whole = new Set(roots);
    for (const item of needed) {
      const { span, body } = item;
      if (whole.has(item)) follow(text.slice(span.start, span.end));
      else if (!this.isStubbed(body)) follow(this.stubbed(item));
      else follow(text.slice(span.start, body.start) + text.slice(body.end, span.end));
    }
    return needed;
  }

  /** The text with only the `kept` items, and only the bodies of `roots`. All keeps its offset, line and column. */
  slice(roots: readonly Item[], kept: ReadonlySet<Item>): string {
    const { text, items } = this.layout;
    const whole = new Set(roots);
    let sliced = '';
    for (const item of items.filter((candidate) => kept.has(candidate))) {
      sliced += this.filler({ start: sliced.length, end: item.span.start }, '');
      sliced += whole.has(item) ? text.slice(item.span.start, item.span.end) : this.stubbed(item);
    }
    return sliced + this.filler({ start: sliced.length, end: text.length }, '');
  }

  /** Likewise with all items, so that every name of the module is there. */
  withoutOtherBodies(roots: readonly Item[]): string {
    const { text, functions } = this.layout;
    const others = functions.filter((item) => !roots.includes(item));
    return applyEdits(
      text,
      others.map((item) => ({ span: item.span, text: this.stubbed(item) })),
    );
  }

  private stubbed({ span, body }: Item): string {
    const { text, language } = this.layout;
    if (!this.isStubbed(body)) return withoutUnitLists(text.slice(span.start, span.end));
    return text.slice(span.start, body.start) + this.filler(body, STUBS[language]) + text.slice(body.end, span.end);
  }

  /** The stub has to fit. */
  private isStubbed(body: Span | undefined): body is Span {
    return body !== undefined && body.end - body.start > 3 * STUBS[this.layout.language].length;
  }

  /** As long as `span` and of as many lines, with nothing in it but `code`. */
  private filler({ start, end }: Span, code: string): string {
    const { text, language } = this.layout;
    let breaks = 0;
    for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) breaks++;
    const room = Math.max(code.length, end - start - breaks);
    const lead = code + COMMENTS[language];
    return (lead.length <= room ? lead : code).padEnd(room) + '\n'.repeat(end - start - room);
  }
}

function withoutUnitLists(line: string): string {
  return /^!\d+ = distinct !DICompileUnit\(/.test(line)
    ? line.replace(UNIT_LISTS, ({ length }) => ' '.repeat(length))
    : line;
}
