// The last known form of each module, function and loop, while a log is read from its top.
import type { Language } from '../request.ts';
import { earlierLoop } from './earlier-loop.ts';
import { aliasesIn, functionsIn, isSameFunction, type ListedFunction, withIndent } from './listing.ts';

interface KnownFunction {
  /** Without the indent that it had in a module. */
  readonly text: string;
  /** Those of the module in which it was printed. Absent where it was printed by itself. */
  readonly aliases: ReadonlyMap<string, string> | undefined;
}

/** Each method takes a dump, and gives what the log had said of the same thing until then, if anything. */
export class History {
  private readonly language: Language;
  private readonly modules = new Map<string, string>();
  private readonly functions = new Map<string, KnownFunction>();
  /** The functions that were dumped by themselves since the last module. */
  private readonly newer = new Map<string, string>();
  private readonly loops = new Map<string, string>();

  constructor(language: Language) {
    this.language = language;
  }

  /** With the later dumps of its functions put in, or a module's pass would be blamed for the work of theirs. */
  takeModule(name: string, text: string): string | undefined {
    const aliases = aliasesIn(text);
    const current = new Map(functionsIn(text, this.language).map((listed) => [listed.name, textOf(text, listed)]));
    const last = this.modules.get(name);
    const updated = this.withFunctions(last ?? text, (own) => {
      const [alone, now] = [this.newer.get(own), current.get(own)];
      return alone !== undefined && now !== undefined && isSameFunction(alone, now, aliases) ? now : alone;
    });
    this.modules.set(name, text);
    for (const [own, body] of current) this.functions.set(own, { text: body, aliases });
    this.newer.clear();
    this.loops.clear();
    // Without an earlier module, functions that stayed the same do not show that the rest did.
    return last === undefined && updated === text ? undefined : updated;
  }

  /** Of one function, or of several that call each other. */
  takeFunctions(functions: readonly ListedFunction[], text: string): string | undefined {
    const current = new Map(functions.map((listed) => [listed.name, textOf(text, listed)]));
    const isKnown = functions.some(({ name }) => this.functions.has(name));
    const earlier = this.withFunctions(text, (name) => {
      const known = this.functions.get(name);
      if (known?.aliases && isSameFunction(current.get(name)!, known.text, known.aliases)) return undefined;
      return known?.text ?? '';
    });
    for (const [name, body] of current) {
      this.functions.set(name, { text: body, aliases: undefined });
      this.newer.set(name, body);
    }
    this.loops.clear();
    return isKnown ? earlier : undefined;
  }

  /** Its own last dump counts only within one run of loop passes, since any other pass may rename the blocks. */
  takeLoop(owner: string | undefined, label: string, text: string): string | undefined {
    const last = this.loops.get(`${owner} ${label}`);
    this.loops.set(`${owner} ${label}`, text);
    if (last !== undefined) return last;
    const func = this.functions.get(owner ?? '');
    const earlier = func && earlierLoop(func.text, text);
    return earlier !== undefined && isSameFunction(text, earlier, new Map()) ? text : earlier;
  }

  private withFunctions(text: string, replacementOf: (name: string) => string | undefined): string {
    let result = '';
    let copied = 0;
    for (const { name, span, indent } of functionsIn(text, this.language)) {
      const replacement = replacementOf(name);
      if (replacement === undefined) continue;
      result += text.slice(copied, span.start) + withIndent(replacement, '', indent);
      copied = span.end;
    }
    return result + text.slice(copied);
  }
}

function textOf(text: string, { span, indent }: ListedFunction): string {
  return withIndent(text.slice(span.start, span.end), indent, '');
}
