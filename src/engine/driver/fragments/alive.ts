// Alive2 prints a function before and after with `=>` between, in a spelling of its own.
import type { Revision } from './revision.ts';

const ARROW = /^[ \t]*=>[ \t\r]*$/m;
const VERDICT = /^(Transformation (seems|doesn't)|ERROR: |Summary:)[^]*/gm;

/** The counterexample after the verdict looks like code, so it has to go before prose is looked for. */
export function dropAliveVerdict(revision: Revision): void {
  if (ARROW.test(revision.text)) revision.replace(VERDICT, () => '', "removed Alive2's verdict");
}

export function readAlivePair(revision: Revision): void {
  const arrow = revision.text.search(ARROW);
  if (arrow < 0) return;
  const headers = [...revision.text.matchAll(/^define [^@\n]*@("[^"\n]*"|[^(\n]*)/dgm)];
  const sides = {
    src: headers.findLast(({ index }) => index < arrow),
    tgt: headers.find(({ index }) => index > arrow),
  };
  if (sides.src && sides.tgt) {
    const names = Object.entries(sides).map(([text, header]) => {
      const [start, end] = header!.indices![1]!;
      return { span: { start, end }, text };
    });
    revision.edit(names, "read Alive2's before and after as '@src' and '@tgt'");
    revision.replace(new RegExp(ARROW, 'gm'), () => '');
  }
  revision.replace(/^%?(#?[-\w$.]+):/gm, ([, label]) => (label[0] === '#' ? `"${label}":` : `${label}:`));
  revision.replace(/%(#\d+)/g, ([, name]) => `%"${name}"`);
  revision.replace(/^([ \t]+)assume (i1 \S+)/gm, ([, indent, test]) => `${indent}call void @llvm.assume(${test})`);
}
