// A file of cases holds inputs, each with what `mlir-opt` printed for it. `npm run record` fills in the outputs.
//
//   //=== what the case shows
//   the input
//   //--- mlir-opt --canonicalize
//   the output
//   //--- mlir-opt --convert-to-llvm | departs: negative-stride
//   the output, from which ours differs with the remark of that kind
//   //--- mlir-opt | refuses: words of our error, where they are not upstream's
//   the line and message of the first error
import { readdirSync, readFileSync } from 'node:fs';

export interface Run {
  /** As written after `//--- `. */
  readonly command: string;
  readonly flags: readonly string[];
  /** Kinds from docs/differences.md. */
  readonly departures: readonly string[];
  readonly refusal?: { readonly ourWords?: string };
  readonly recorded: string;
}

export interface Case {
  readonly title: string;
  readonly input: string;
  readonly runs: readonly Run[];
}

/** The files of cases in the `testing` folders under `folder`, by their paths from there. */
export function caseFilesIn(folder: URL): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => /\btesting[\\/][\w-]+\.mlir$/.test(path)).sort();
}

export function readCases(file: URL): Case[] {
  return sectionsOf(readFileSync(file, 'utf8'), '//=== ').sections.map(({ heading: title, body }) => {
    const { before: input, sections } = sectionsOf(body, '//--- ');
    if (sections.length === 0) throw new Error(`the case '${title}' runs nothing`);
    return { title, input, runs: sections.map(({ heading, body }) => parseRun(heading, body)) };
  });
}

export function printCases(cases: readonly Case[]): string {
  const printRun = ({ command, recorded }: Run) => `//--- ${command}\n${recorded}\n`;
  return cases.map(({ title, input, runs }) => `//=== ${title}\n${input}\n${runs.map(printRun).join('')}`).join('\n');
}

function sectionsOf(text: string, marker: string) {
  const [before, ...rest] = text.split(new RegExp(`^${marker}`, 'm'));
  const sections = rest.map((section) => {
    const [heading, ...lines] = section.trimEnd().split('\n');
    return { heading, body: lines.join('\n') };
  });
  return { before: before.trimEnd(), sections };
}

function parseRun(command: string, recorded: string): Run {
  const match = /^mlir-opt((?: --[^|]+?)?)(?: \| (?:departs: (.+)|(refuses)(?:: (.+))?))?$/.exec(command);
  if (!match) throw new Error(`cannot read the run '${command}'`);
  const [, flags, departures, refuses, ourWords] = match;
  return {
    command,
    flags: flags.split(/ (?=--)/).slice(1),
    departures: departures?.split(', ') ?? [],
    refusal: refuses ? { ourWords } : undefined,
    recorded,
  };
}
