import type { languages } from 'monaco-editor/editor';

/** Colours only. A dotted word is an operation, unless what follows it shows it to be an attribute's name. */
export const MLIR_GRAMMAR: languages.IMonarchLanguage = {
  defaultToken: 'delimiter',
  operations: ['module', 'return', 'call', 'call_indirect', 'else', 'do', 'case', 'default'],
  types: [
    'memref',
    'tensor',
    'vector',
    'complex',
    'tuple',
    'none',
    'ptr',
    'struct',
    'array',
    'void',
    'token',
    'label',
    'metadata',
    'x',
  ],
  constants: ['true', 'false', 'unit'],
  name: /(?:[-\w$.]+|"(?:[^"\\]|\\.)*")/,
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/%[-\w$.]+(?:#\d+)?/, 'value'],
      [/\^[-\w$.]+/, 'label'],
      [/[@]@name/, 'symbol'],
      [/![\w$.]+/, 'type'],
      [/#[\w$.]+/, 'attribute'],
      [/"\w+\.[\w.]+"(?=\()/, 'operation'],
      [/"(?:[^"\\]|\\.)*"?/, 'string'],
      [/0x[\da-fA-F]+\b/, 'number'],
      [/(?:(?:\d+|\?|\*|\[\d+\])x)+/, 'type'],
      [/-?\d+(?:\.\d*(?:[eE][-+]?\d+)?)?/, 'number'],
      [/(?:[su]?i\d+|b?f\d+(?:E\w+)?|tf32|index)\b(?!\.)/, 'type'],
      [/[\w.]+(?=\s*=)|\w+\.[\w.]+(?=[,}])/, 'modifier'],
      [/\w+\.[\w.]+/, 'operation'],
      [
        /\w+/,
        { cases: { '@operations': 'operation', '@types': 'type', '@constants': 'number', '@default': 'modifier' } },
      ],
    ],
  },
};
