import '../editor/monaco/setup.ts';
import { editor } from 'monaco-editor/editor';
import type { ReactNode } from 'react';
import type { Language } from '../../worker/protocol.ts';
import { TOKENS } from '../editor/monaco/themes.ts';

/** A line of SVG text in the colours that it has in its pane. */
export function Code({ text, language }: { text: string; language: Language }): ReactNode {
  const [tokens] = editor.tokenize(text, language);
  return tokens.map(({ offset, type }, index) => {
    const [light, dark] = TOKENS[type.split('.')[0]] ?? TOKENS.value;
    return (
      <tspan key={offset} style={{ fill: `light-dark(${light}, ${dark})` }}>
        {text.slice(offset, tokens.at(index + 1)?.offset)}
      </tspan>
    );
  });
}
