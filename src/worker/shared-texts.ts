// The page and the worker keep the same few long texts, so that a message holds only how its texts differ from those.
import { differenceOf } from './text-edits.ts';

/** A shorter one is sent as it is. */
const SHORTEST_SHARED = 10_000;
/** The source and what is printed from it, each before a key press and after. */
const MOST_SHARED = 8;
/** Texts are fields of a request, a pane or a document, and lie no deeper than that. */
const DEEPEST = 4;
const NOTHING = { start: 0, end: 0 };

/** A shared text, with `text` in the place of what lies between `start` and `end`. */
interface Difference {
  readonly sharedText: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Each end has one, and has to unpack all that the other packs, in that order. */
export class SharedTexts {
  /** The one used last comes first. */
  private texts = [''];

  pack<Message>(message: Message): Message {
    return mapFields(message, (value) =>
      typeof value === 'string' && value.length >= SHORTEST_SHARED ? this.differenceTo(value) : undefined,
    ) as Message;
  }

  unpack<Message>(message: Message): Message {
    return mapFields(message, (value) => (isDifference(value) ? this.textOf(value) : undefined)) as Message;
  }

  private differenceTo(text: string): Difference {
    const same = this.texts.indexOf(text);
    // An edit changes the length of a text little.
    const distances = this.texts.map(({ length }) => Math.abs(length - text.length));
    const sharedText = same < 0 ? distances.indexOf(Math.min(...distances)) : same;
    const edit = same < 0 ? differenceOf(this.texts[sharedText], text) : { span: NOTHING, text: '' };
    const difference = { sharedText, ...edit.span, text: edit.text };
    this.share(text, difference);
    return difference;
  }

  private textOf(difference: Difference): string {
    const base = this.texts[difference.sharedText];
    const text = isEmpty(difference)
      ? base
      : base.slice(0, difference.start) + difference.text + base.slice(difference.end);
    this.share(text, difference);
    return text;
  }

  private share(text: string, difference: Difference): void {
    const others = isEmpty(difference) ? this.texts.toSpliced(difference.sharedText, 1) : this.texts;
    this.texts = [text, ...others.slice(0, MOST_SHARED - 1)];
  }
}

function isEmpty({ start, end, text }: Difference): boolean {
  return start === end && text === '';
}

function isDifference(value: unknown): value is Difference {
  return isRecord(value) && 'sharedText' in value;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A copy, with what `replace` gives in the place of each field for which it gives anything. */
function mapFields(value: unknown, replace: (value: unknown) => unknown, depth: number = DEEPEST): unknown {
  const replaced = replace(value);
  if (replaced !== undefined || depth === 0 || !isRecord(value)) return replaced ?? value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapFields(field, replace, depth - 1)]));
}
