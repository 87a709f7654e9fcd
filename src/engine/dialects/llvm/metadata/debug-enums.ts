// The enumerations and flags in debug info attributes.
import { nameText } from '../../../ir/text/names.ts';
import { DEBUG_FLAGS, SUBPROGRAM_FLAGS, type Enumeration } from '../../../support/dwarf.ts';
import { suggestName } from '../../../support/near-miss.ts';
import { defineEnum, defineFlags } from '../../../syntax/declare/enums.ts';
import type { Spelling } from '../../../syntax/declare/spelling.ts';

/** Written by name, and held as its code. */
export function dwarfCode(noun: string, { codes, names }: Enumeration): Spelling<number> {
  return {
    parse(parser) {
      const { span } = parser;
      const name = parser.word(`a ${noun} name`);
      const code = codes.get(name);
      if (code) return code;
      throw parser.failure(`invalid debug info ${noun} name: ${name}`, span, suggestName(span, name, codes.keys()));
    },
    print: (code) => names.get(code) ?? '',
  };
}

export const EmissionKind = defineEnum('debug emission kind', [
  'None',
  'Full',
  'LineTablesOnly',
  'DebugDirectivesOnly',
]);
export const NameTableKind = defineEnum('debug name table kind', ['Default', 'GNU', 'None', 'Apple']);

export interface DebugFlags extends Spelling<number> {
  /** The bits that have a name. */
  readonly mask: number;
}

/** One flag is a keyword. Several are one string, with bars between them. */
function debugFlags(summary: string, bits: Readonly<Record<string, number>>): DebugFlags {
  const flags = defineFlags(summary, '|', bits);
  return {
    mask: Object.values(bits).reduce((all, bit) => all | bit),
    parse(parser) {
      const { span } = parser;
      let value = 0;
      for (const part of parser.wordOrString(summary).split('|')) {
        const name = part.trim();
        if (Object.hasOwn(bits, name)) value |= bits[name];
        else throw parser.failure(`invalid ${summary}: ${name}`, span, suggestName(span, name, Object.keys(bits)));
      }
      return value;
    },
    print: (value, style) => nameText(flags.print(value, style)),
  };
}

function withoutPrefix({ prefix, codes }: Enumeration, missing: readonly string[]): Record<string, number> {
  const entries = [...codes].map(([name, bits]) => [name.slice(prefix.length), bits] as const);
  return Object.fromEntries(entries.filter(([name]) => !missing.includes(name)));
}

const INHERITANCE = DEBUG_FLAGS.codes.get('DIFlagSingleInheritance')!;
const KNOWN_FLAGS = debugFlags('debug info flags', {
  ...withoutPrefix(DEBUG_FLAGS, ['NameIsSimplified', 'IndirectVirtualBase']),
  // MLIR gives the three kinds of inheritance one bit.
  MultipleInheritance: INHERITANCE,
  VirtualInheritance: INHERITANCE,
  Bit0: 1,
  Bit1: 2,
});

export const NodeFlags: DebugFlags = {
  ...KNOWN_FLAGS,
  print(value, style) {
    const text = KNOWN_FLAGS.print(value, style);
    return text.replace('SingleInheritance', 'SingleInheritance|MultipleInheritance|VirtualInheritance');
  },
};

export const SubprogramFlags = debugFlags('subprogram flags', withoutPrefix(SUBPROGRAM_FLAGS, ['Zero']));
