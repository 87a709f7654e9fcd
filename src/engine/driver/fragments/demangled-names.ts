// Compiler Explorer and c++filt put C++ names in place of mangled ones, without the quotes that LLVM IR then needs.
import { groupBy } from '../../support/group-by.ts';
import type { Span } from '../../support/span.ts';
import { linesOf, type Line } from './lines.ts';
import type { Revision } from './revision.ts';

/** Its span leaves out the sigil. */
interface Occurrence extends Span {
  readonly name: string;
  readonly isDefinition: boolean;
  /** Where the top-level item that holds it starts. */
  readonly item: number;
}

const DEMANGLED = /::|[(<]|\[abi:| for |^operator\b/;
const PIECE = /\boperator(?:\(\)|\[\]|<=>|->\*?|<<=?|>>=?|[<>]=?|,|"")|->| [<>]{1,2}=? (?=[\w(])|[^]/y;
const GOES_ON_AFTER_PARAMETERS = /\(|::| (?:const|volatile|requires)\b| &| \|\|| \(\.| \[clone/y;
const FOLLOWS_A_NAME = / (?:to (?:i\d|ptr)|acquire|release|acq_rel|monotonic|seq_cst|unordered|syncscope|[=;!#{}\]>])/y;

export function quoteDemangledNames(revision: Revision): void {
  quoteLabels(revision);
  let item = 0;
  const occurrences = linesOf(revision.text, 'llvm').flatMap((line) => {
    if (line.depth === 0) item = line.start;
    return occurrencesIn(line, item);
  });
  const definitions = groupBy(
    occurrences.filter(({ isDefinition }) => isDefinition),
    ({ name }) => name,
  );
  const edits = occurrences.map((occurrence) => {
    const namesakes = definitions.get(occurrence.name) ?? [];
    // One variant of a constructor calls the other, and not itself.
    const isInFirst = namesakes.length > 1 && namesakes[0].item === occurrence.item;
    const variant = occurrence.isDefinition ? namesakes.indexOf(occurrence) : Number(isInFirst);
    return { span: occurrence, text: `"${occurrence.name.replaceAll('"', '\\22')}${variant ? `.${variant}` : ''}"` };
  });
  for (const [name, [, second]] of definitions) {
    if (second)
      revision.assume(`numbered the namesakes of '@${name}', and guessed which of them each use means`, second);
  }
  revision.edit(edits, 'put the demangled names in quotes');
}

/** The inliner names a block after the callee, so that `_Z1fi.exit` turns into `f(int) (.exit)`. */
function quoteLabels(revision: Revision): void {
  const labels = new Set<string>();
  revision.replace(
    /^[^\s";][^\n";]* \(\.[\w.]+\)(?=:(\s|$))/gm,
    ([label]) => {
      labels.add(label);
      return `"${label}"`;
    },
    'put the demangled labels in quotes',
  );
  if (labels.size > 0)
    revision.replace(/%([^\n"%]*? \(\.[\w.]+\))/g, ([, label]) => (labels.has(label) ? `%"${label}"` : undefined));
}

function occurrencesIn({ text, code, start: lineStart }: Line, item: number): Occurrence[] {
  const occurrences: Occurrence[] = [];
  const isHeader = /^(define|declare) /.test(code);
  let awaitsCallee = isHeader || /^([^@]* )?(call|invoke) /.test(code);
  let depth = 0;
  const marks = /"[^"]*"|;.*|[()]|@(?!")|(?<=^|comdat\()\$(?!")/g;
  for (let mark; (mark = marks.exec(text));) {
    if (mark[0] === '(') depth++;
    else if (mark[0] === ')') depth--;
    if (mark[0] !== '@' && mark[0] !== '$') continue;
    const isCallee = awaitsCallee && depth === 0;
    if (isCallee) awaitsCallee = false;
    const start = mark.index + 1;
    const end = (marks.lastIndex = endOfName(text, start, isCallee));
    const name = text.slice(start, end);
    const isDefinition = mark[0] === '@' && (isCallee ? isHeader : mark.index === 0);
    if (DEMANGLED.test(name))
      occurrences.push({ start: lineStart + start, end: lineStart + end, name, isDefinition, item });
  }
  return occurrences;
}

/** Of a callee, the last group in parentheses is LLVM's and no part of the name. */
function endOfName(line: string, start: number, isCallee: boolean): number {
  const matchAt = (pattern: RegExp, offset: number): string | undefined => {
    pattern.lastIndex = offset;
    return pattern.exec(line)?.[0];
  };
  let [at, depth, group] = [start, 0, start];
  while (at < line.length) {
    const piece = matchAt(PIECE, at)!;
    if (depth === 0 && (',)]}>'.includes(piece) || matchAt(FOLLOWS_A_NAME, at))) break;
    if (depth === 0 && piece === '(') group = at;
    if ('([{<'.includes(piece)) depth++;
    else if (')]}>'.includes(piece)) depth--;
    at += piece.length;
    const endsGroup = depth === 0 && piece === ')' && !/decltype ?$/.test(line.slice(Math.max(0, group - 9), group));
    if (endsGroup && !matchAt(GOES_ON_AFTER_PARAMETERS, at)) return isCallee ? group : at;
  }
  // Where the arguments go on in the next line, they are the group that is still open.
  return isCallee ? group : at;
}
