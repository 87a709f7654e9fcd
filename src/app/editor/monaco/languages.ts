import * as monaco from 'monaco-editor/editor';
import type { Language } from '../../../worker/protocol.ts';
import { LLVM_GRAMMAR } from './llvm-grammar.ts';
import { MLIR_GRAMMAR } from './mlir-grammar.ts';
import { PDLL_GRAMMAR } from './pdll-grammar.ts';

export const LANGUAGES: Language[] = ['llvm', 'mlir'];

const SHARED: monaco.languages.LanguageConfiguration = {
  // A name is one word with its sigil and its dots, as in %arrayidx.i or arith.addi.
  wordPattern: /[%@^#!]?[\w$.]+/,
  // Angle brackets are left out, because of the arrow in a function type.
  brackets: [
    ['{', '}'],
    ['[', ']'],
    ['(', ')'],
  ],
  colorizedBracketPairs: [],
  autoClosingPairs: [
    { open: '{', close: '}' },
    { open: '[', close: ']' },
    { open: '(', close: ')' },
    { open: '"', close: '"', notIn: ['string', 'comment'] },
  ],
};

export function registerLanguages(): void {
  register('llvm', ';', LLVM_GRAMMAR);
  register('mlir', '//', MLIR_GRAMMAR);
  register('pdll', '//', PDLL_GRAMMAR);
}

function register(id: string, lineComment: string, grammar: monaco.languages.IMonarchLanguage): void {
  monaco.languages.register({ id });
  monaco.languages.setLanguageConfiguration(id, { ...SHARED, comments: { lineComment } });
  monaco.languages.setMonarchTokensProvider(id, grammar);
}
