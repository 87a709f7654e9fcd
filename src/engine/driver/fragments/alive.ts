// Alive2 prints a function before and after with `=>` between, in a spelling of its own.
import { completeAliveRule } from './alive-rules.ts';
import { freshName, splitOperands } from './lines.ts';
import type { Revision } from './revision.ts';

const ARROW = /^[ \t]*=>[ \t\r]*$/m;
const VERDICT = /^(Transformation (seems|doesn't)|Optimization is correct|Done: \d|ERROR: |Summary:)[^]*/gm;
const HEADING = /^[ \t]*(Name: |Processing \S+\.\.|-- \d+\. |(WARNING|NOTE): |\*{10}).*\n/gm;
/** Those that Alive2 prints as instructions. */
const INTRINSIC = /(?<== )([su](?:min|max|add_sat|sub_sat)|abs|ct(?:pop|lz|tz)|bswap|bitreverse|fsh[lr]) (i\d+) (.*)/g;

/** Whether a completed rule has a precondition, which is then only a comment. */
export function hasAlivePrecondition(text: string): boolean {
  return /^[ \t]*; Pre: /m.test(text);
}

/** The counterexample after the verdict looks like code, so it has to go before prose is looked for. */
export function dropAliveVerdict(revision: Revision): void {
  if (!ARROW.test(revision.text)) return;
  revision.replace(VERDICT, () => '', "removed Alive2's verdict and all after it");
  revision.replace(HEADING, () => '');
  revision.replace(/^[ \t]*(?=Pre: )/gm, () => '; ', 'left the precondition aside, so the two sides may differ');
}

export function readAlivePair(revision: Revision): void {
  readGeps(revision);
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
    // Each side lists what it uses.
    const seen = new Set<string>();
    revision.replace(/^(declare |@).*\n/gm, ([line]) => (seen.has(line) ? '' : void seen.add(line)));
  } else if (headers.length === 0) completeAliveRule(revision);
  revision.replace(/^%?(#?[-\w$.]+):/gm, ([, label]) => (label[0] === '#' ? `"${label}":` : `${label}:`));
  revision.replace(/%(#\d+)/g, ([, name]) => `%"${name}"`);
  revision.replace(/^([ \t]+)assume (i1 \S+)/gm, ([, indent, test]) => `${indent}call void @llvm.assume(${test})`);
  revision.replace(/(?<== alloca )(?=i64 [%\d])/g, () => 'i8, ');
  revision.replace(
    /^(@\S+ = )(global|constant) (\d+) bytes/gm,
    ([, name, kind, size]) => `${name}external ${kind} [${size} x i8]`,
  );
  revision.replace(INTRINSIC, ([, name, type, rest]) => {
    const others = name.startsWith('fsh') ? '' : /^(abs|ct[lt]z)$/.test(name) ? 'i1 ' : `${type} `;
    const operands = splitOperands(rest).map((operand, index) => (index > 0 ? others : `${type} `) + operand);
    return `call ${type} @llvm.${name.replace('_', '.')}.${type}(${operands.join(', ')})`;
  });
}

/** `gep inbounds ptr %p, 8 x i64 %i, 1 x i64 4` gives each index its stride in bytes. Each becomes an instruction. */
function readGeps(revision: Revision): void {
  const step = freshName(revision.text, '%step');
  let count = 0;
  revision.replace(
    /^([ \t]*)(%\S+) = gep ((?:inbounds |nusw |nuw )*)(?:ptr|\*) ([^\s,]+)((?:, \d+ x i\d+ [^\s,]+)+)/gm,
    ([, indent, result, flags, base, list]) => {
      const indices = [...list.matchAll(/(\d+) x ([^,]+)/g)];
      const addresses = [base, ...indices.slice(1).map(() => `${step}.${count++}`), result];
      const lines = indices.map(
        ([, stride, index], at) =>
          `${indent}${addresses[at + 1]} = getelementptr ${flags}[${stride} x i8], ptr ${addresses[at]}, ${index}`,
      );
      return lines.join('\n');
    },
    "read Alive2's 'gep' as 'getelementptr' over bytes",
  );
}
