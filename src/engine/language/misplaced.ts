// Text that is not the pane's language at all, or that came wrapped. Its cause is named in place of its many errors.
import { detectLanguage } from '../driver/detect-language.ts';
import type { Language } from '../driver/request.ts';
import type { Details, Diagnostic } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import { lineAround } from './tokens.ts';

type Check = (text: string, language: Language) => Diagnostic | undefined;

const NAMES: Readonly<Record<Language, string>> = { llvm: 'LLVM IR', mlir: 'MLIR' };
const MARKERS: Readonly<Record<Language, string>> = { llvm: '; // -----\n', mlir: '// -----\n' };
const SAMPLE_LENGTH = 50_000;

/** Magic numbers, with the bytes that are not UTF-8 as a browser decodes them, or read as Latin-1. */
const BINARIES = [
  {
    starts: ['BC\uFFFD', 'BC\xC0\xDE', '\uFFFD\uFFFD\x17\x0B'],
    what: 'LLVM bitcode',
    command: 'llvm-dis file.bc -o file.ll',
  },
  { starts: ['ML\uFFFDR', 'ML\xEFR'], what: 'MLIR bytecode', command: 'mlir-opt file.mlirbc -o file.mlir' },
];

/** The more particular first. */
const SOURCES = [
  {
    sign: /^(pub )?fn \w+[(<]|^use \w+::/m,
    what: 'Rust',
    command: 'rustc --emit=llvm-ir -O --crate-type=lib file.rs',
  },
  {
    sign: /^[ \t]*(#[ \t]*include[ \t]*<\w+>|template[ \t]*<|namespace \w+|using namespace |class \w+[^\n=]*\{)|\bstd::\w/m,
    what: 'C++',
    command: 'clang++ -S -emit-llvm -O1 file.cpp -o file.ll',
  },
  {
    sign: /^[ \t]*(#[ \t]*(include|define)[ \t<"]|(typedef|struct) \w|((static|inline|extern|const|unsigned) )*(void|int|char|short|long|unsigned|float|double|bool|\w+_t)[ *]+\w+ ?[(=;[])/m,
    what: 'C',
    command: 'clang -S -emit-llvm -O1 file.c -o file.ll',
  },
];
const SIGN_OF_IR = /^[ \t]*(define |declare |%[\w.]+ = |(func|llvm)\.\w+ |module\b[^\n;]*\{)/m;

const FENCED = /^[ \t]*(```|~~~)[^\n]*\n([^]*?)(?:^[ \t]*\1[`~]*[ \t]*(?:\n|(?![^]))|(?![^]))/gm;
/** Real strings and comments come first, so that the curly quotes inside them are passed over. */
const QUOTED: Readonly<Record<Language, RegExp>> = {
  llvm: /"[^"\n]*"|;.*|(["“”„][^"“”„\n]*["“”])/g,
  mlir: /"(?:[^"\\\n]|\\.)*"|\/\/.*|(["“”„][^"“”„\n]*["“”])/g,
};

/** For a text that has errors. */
export function findMisplaced(text: string, language: Language): Diagnostic | undefined {
  const checks: Check[] = [binaryFile, markdownFence, sourceCode, otherLanguage, curlyQuotes];
  for (const check of checks) {
    const found = check(text, language);
    if (found) return found;
  }
  return undefined;
}

function misplaced(span: Span, message: string, { notes = [], fixes = [] }: Details): Diagnostic {
  return { code: 'misplaced-text', severity: 'error', span, message, notes, fixes };
}

function binaryFile(text: string): Diagnostic | undefined {
  const binary = BINARIES.find(({ starts }) => starts.some((start) => text.startsWith(start)));
  const notes = [{ message: `to make text of it, run: ${binary?.command}` }];
  return binary && misplaced({ start: 0, end: 2 }, `this is ${binary.what}, and not text`, { notes });
}

function sourceCode(text: string, language: Language): Diagnostic | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const source = SIGN_OF_IR.test(sample) ? undefined : SOURCES.find(({ sign }) => sign.test(sample));
  if (!source) return undefined;
  const message = `this looks like ${source.what} source, and not ${NAMES[language]}`;
  const notes = [{ message: `to make LLVM IR of it, run: ${source.command}` }];
  return misplaced(lineAround(text, sample.search(source.sign)), message, { notes });
}

function otherLanguage(text: string, language: Language): Diagnostic | undefined {
  // A comment in the wrong style is a slip, and no reason to move a whole text.
  const actual = detectLanguage(text.slice(0, SAMPLE_LENGTH).replace(/^[ \t]*\/\/.*/gm, ''), language);
  if (actual === language) return undefined;
  const fixes = [{ title: `Move it to the ${NAMES[actual]} pane`, edits: [], language: actual }];
  const message = `this is ${NAMES[actual]}, but it is in the ${NAMES[language]} pane`;
  return misplaced(lineAround(text, text.search(/\S/)), message, { fixes });
}

function markdownFence(text: string, language: Language): Diagnostic | undefined {
  const blocks = [...text.matchAll(FENCED)];
  if (blocks.length === 0) return undefined;
  // A lone fence at the end is a closing one, from a copy that began inside the block.
  const isClosing = blocks.length === 1 && blocks[0][2].trim() === '';
  const code = isClosing ? text.slice(0, blocks[0].index) : blocks.map((block) => block[2]).join(MARKERS[language]);
  const hasProse = !isClosing && text.replace(FENCED, '').trim() !== '';
  const title = hasProse ? 'Keep only the code between the fences' : 'Remove the fence';
  const fixes = [{ title, edits: [{ span: { start: 0, end: text.length }, text: code }] }];
  return misplaced(lineAround(text, blocks[0].index), 'this is a Markdown code fence, which is not part of the code', {
    fixes,
  });
}

function curlyQuotes(text: string, language: Language): Diagnostic | undefined {
  if (!/[“”„]/.test(text)) return undefined;
  const edits = [...text.matchAll(QUOTED[language])].flatMap(({ 1: curly, index: start }) =>
    curly ? { span: { start, end: start + curly.length }, text: `"${curly.slice(1, -1)}"` } : [],
  );
  if (edits.length === 0) return undefined;
  return misplaced(edits[0].span, 'curly quotes do not make a string', {
    notes: [{ message: 'a word processor or a slide puts them in place of straight ones' }],
    fixes: [{ title: 'Straighten the quotes', edits }],
  });
}
