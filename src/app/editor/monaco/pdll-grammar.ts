import type { languages } from 'monaco-editor/editor';

/** Colours only. What begins with a capital is taken for the name of a declaration. */
export const PDLL_GRAMMAR: languages.IMonarchLanguage = {
  defaultToken: 'delimiter',
  keywords: ['Pattern', 'Constraint', 'Rewrite', 'let', 'replace', 'erase', 'rewrite', 'return', 'with', 'not'],
  constraints: ['Attr', 'Op', 'Type', 'TypeRange', 'Value', 'ValueRange'],
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/"(?:[^"\\]|\\.)*"?/, 'string'],
      [/\d+/, 'number'],
      [/(<)(\w+\.[\w.]*)/, ['delimiter', 'operation']],
      [/(?:op|attr|type)(?=\s*<)|benefit(?=\s*\()|recursion\b|#\w+/, 'modifier'],
      [/[A-Z]\w*/, { cases: { '@keywords': 'modifier', '@constraints': 'type', '@default': 'symbol' } }],
      [/\w+/, { cases: { '@keywords': 'modifier', '@default': 'value' } }],
    ],
  },
};
