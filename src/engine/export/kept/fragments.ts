// Reads the pieces of LLVM IR in `lowerdeck.*` attributes as if they stood in the module being exported.
import { KEPT_PREFIX, keptText, type KeptName } from '../../dialects/llvm/kept.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Global, LlvmModule } from '../../llvm-ir/model/module.ts';
import { identifierText } from '../../llvm-ir/parser/identifier-text.ts';
import { ABANDONED, Parser } from '../../llvm-ir/parser/parser.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { NO_SPAN } from '../../support/span.ts';
import { Refusal } from '../refusal.ts';

/** Marks the end of each text. No fragment can continue with this token, so the parser stops there. */
export const END = ')';

export class Fragments {
  private readonly parser: Parser;
  private readonly offsets = new Map<ByteString, number>();
  private readonly problems = new Diagnostics();

  /** All texts are joined into one, so that one parser reads them and they share their names. */
  constructor(source: Operation, target: LlvmModule, globals: ReadonlyMap<ByteString, Global>, isTyped: boolean) {
    let joined = '';
    source.walk(({ attributes }) => {
      for (const [name, attribute] of attributes) {
        const text = attribute.kind === 'string' ? attribute.value : '';
        if (!name.startsWith(KEPT_PREFIX) || this.offsets.has(text)) continue;
        this.offsets.set(text, joined.length);
        joined += `${fromByteString(text)}\n${END}\n`;
      }
    });
    this.parser = new Parser(joined, this.problems, { pointers: isTyped ? 'typed' : 'opaque' }, target);
    for (const [symbol, global] of globals) this.parser.symbols.globals.add(symbol, global, NO_SPAN).isDefined = true;
  }

  /** Nothing where `op` lacks the attribute. Throws a `Refusal` where its text is wrong. */
  read<T>(op: Operation, name: KeptName, parse: (parser: Parser) => T): T | undefined {
    const text = keptText(op, name);
    if (text === undefined) return undefined;
    const { parser, problems } = this;
    const { errorCount } = problems;
    const known = this.nameCount();
    const start = this.offsets.get(text)!;
    try {
      parser.moveTo(start);
      parser.beginStatement();
      const result = parse(parser);
      if (!parser.at(END)) parser.unexpected('expected the end of the text');
      if (this.nameCount() > known) this.checkDefined();
      if (problems.errorCount === errorCount) return result;
    } catch (thrown) {
      if (thrown !== ABANDONED) throw thrown;
    }
    const problem = problems.list().find(({ span }) => span.start >= start);
    throw new Refusal(`invalid '${KEPT_PREFIX}${name}': ${problem?.message ?? 'it cannot be read'}`);
  }

  private nameCount(): number {
    const { globals, types, metadata } = this.parser.symbols;
    return globals.entries.length + types.entries.length + metadata.entries.length;
  }

  private checkDefined(): void {
    const { globals, types, metadata } = this.parser.symbols;
    for (const [sigil, table] of [
      ['@', globals],
      ['%', types],
      ['!', metadata],
    ] as const) {
      for (const [name, { span }] of table.undefinedEntries())
        this.parser.fail('undefined-value', span, `'${identifierText(sigil, name)}' is not defined`);
    }
  }
}
