// A step's `task` block, and the blocks that give its solution.
import { CACHE_SIZES, DEFAULT_CACHE_BYTES, isCacheSize } from '../engine/support/limits.ts';
import { createWorkspace, type Workspace, type WorkspaceInput } from '../link/workspace.ts';
import { BadValue, matching, oneOf, readFields, type Block, type FieldReaders } from './fields.ts';
import {
  COUNT_NOUNS,
  DEFINITIONS,
  type Call,
  type Check,
  type CostCheck,
  type Fault,
  type Solution,
  type Task,
} from './lesson.ts';
import { settingReaders } from './settings.ts';

export function readTask(block: Block, solutions: readonly Block[], start: Workspace, faults: Fault[]): Task {
  const solution = solutions.length > 0 ? readSolution(solutions, start, faults) : undefined;
  const { view } = solution?.workspace ?? start;
  const goal: string[] = [];
  const hint: string[] = [];
  const checks: Check[] = [{ kind: 'verifies' }];
  const ofRun = (kind: 'returns' | 'prints') => (value: string) => {
    const pattern = /^(result\s+)?@([\w$.]+)\((.*?)\)\s*=\s*(\S.*)$/;
    const [place, entry, written, expected] = matching(
      pattern,
      value,
      'a call and its outcome, such as @max(3, 7) = 7',
    );
    checks.push({
      kind,
      call: { entry, arguments: splitArguments(written), sideFiles: start.sideFiles },
      expected,
      ...(place && { isOfResult: true }),
    });
  };
  const ofText = (kind: 'has' | 'lacks') => (value: string) => {
    const [place, text] = matching(
      /^(source|result|dialects|rules)\s+(.+)$/,
      value,
      'source, result, dialects or rules, and then a piece of text',
    );
    checks.push({ kind, place: oneOf(['source', 'result', ...DEFINITIONS], place), text, view });
  };
  const ofOperations = (kind: 'uses' | 'avoids') => (value: string) => {
    const pattern = /^(source|result|@[\w$.]+)\s+([\w.]+(?:\s*(?:->|,)\s*[\w.]+)*)$/;
    const [place, written] = matching(pattern, value, 'source, result or a function, and then names of operations');
    checks.push({ kind, place, chains: written.split(/\s*,\s*/).map((chain) => chain.split(/\s*->\s*/)) });
  };
  const ofModule = (kind: 'accepts' | 'refuses') => (value: string) => {
    checks.push({ kind, module: matching(/^(.+)$/, value, 'a module in MLIR, on one line')[0] });
  };
  const readers: FieldReaders = {
    goal: (value) => goal.push(value),
    hint: (value) => hint.push(value),
    returns: ofRun('returns'),
    prints: ofRun('prints'),
    has: ofText('has'),
    lacks: ofText('lacks'),
    uses: ofOperations('uses'),
    avoids: ofOperations('avoids'),
    takes(value) {
      const [name, types] = matching(/^@([\w$.]+)\((.*)\)$/, value, 'a function and types, such as @max(i32, i32)');
      checks.push({ kind: 'takes', name, types });
    },
    refines(value) {
      const [source, target] = matching(/^@([\w$.]+)\s*=>\s*@([\w$.]+)$/, value, 'two functions, such as @src => @tgt');
      checks.push({ kind: 'refines', source, target, start });
    },
    costs: (value) => checks.push(readCostCheck(value, start)),
    accepts: ofModule('accepts'),
    refuses: ofModule('refuses'),
    keeps(value) {
      const file = oneOf(['source', ...DEFINITIONS], value);
      checks.push(file === 'source' ? { kind: 'keeps-source', start } : { kind: 'keeps-file', file, start });
    },
    reorders(value) {
      const kind = `reorders-${oneOf(['source', 'passes'], value)}` as const;
      if (kind === 'reorders-passes' && start.pipeline === 'auto')
        throw new BadValue('source, unless the step lists its passes');
      checks.push({ kind, start });
    },
    label(label) {
      if (checks.length === 1 || label === '') throw new BadValue('what to show for the check on the line above');
      checks.push({ ...checks.pop()!, label });
    },
  };
  readFields(block, readers, faults);
  if (goal.length === 0) faults.push({ line: block.line, message: 'A task needs a “goal:” line.' });
  return { line: block.line, goal: goal.join(' '), hint: hint.join(' ') || undefined, checks, solution };
}

function readCostCheck(value: string, start: Workspace): CostCheck {
  const [place, entry, written, count, bound, cache] = matching(
    /^(source|result)\s+@([\w$.]+)\((.*)\)\s*(\w+)\s*<\s*(\d+)(?:\s*,\s*cache\s+(\d+))?$/,
    value,
    'source or result, a call and a bound, such as result @main() misses < 3000',
  );
  const cacheBytes = Number(cache ?? DEFAULT_CACHE_BYTES);
  if (!isCacheSize(cacheBytes)) throw new BadValue(`a cache whose size is ${CACHE_SIZES}`);
  return {
    kind: 'costs',
    place: oneOf(['source', 'result'], place),
    call: { entry, arguments: splitArguments(written), sideFiles: start.sideFiles },
    count: oneOf(Object.keys(COUNT_NOUNS) as CostCheck['count'][], count),
    bound: Number(bound),
    cacheBytes,
    start,
  };
}

/** At the commas that are in no list or string. */
function splitArguments(written: string): Call['arguments'] {
  const parts = [''];
  let depth = 0;
  for (const [piece] of written.matchAll(/"(?:[^"\\]|\\.)*"|./g)) {
    if (piece === '[' || piece === '{') depth++;
    if (piece === ']' || piece === '}') depth--;
    if (piece === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function readSolution(blocks: readonly Block[], start: Workspace, faults: Fault[]): Solution {
  const solved: WorkspaceInput = { ...start };
  for (const block of blocks) {
    const file = DEFINITIONS.find((kind) => block.kind.includes(kind));
    if (file) {
      const text = block.kind.startsWith('diff')
        ? applyDiff(block, solved.sideFiles?.[file] ?? '', faults)
        : `${block.text}\n`;
      solved.sideFiles = { ...solved.sideFiles, [file]: text };
      solved.sideFile = file;
    } else if (block.kind === 'step solution') readFields(block, settingReaders(solved), faults);
    else if (block.kind === 'diff solution') solved.text = applyDiff(block, solved.text, faults);
    else [solved.language, solved.text] = [block.kind === 'llvm solution' ? 'llvm' : 'mlir', `${block.text}\n`];
  }
  return { line: blocks[0].line, workspace: createWorkspace(solved) };
}

/** A hunk has no line numbers. It applies where its old lines first stand, and a line of `@@` starts the next. */
function applyDiff(block: Block, source: string, faults: Fault[]): string {
  let text = `\n${source}`;
  for (const hunk of block.text.split(/^@@.*$/m)) {
    if (hunk.trim() === '') continue;
    const lines = hunk.replace(/^\n|\n$/g, '').split('\n');
    const without = (sign: string): string =>
      lines.flatMap((line) => (line.startsWith(sign) ? [] : `\n${line.slice(1)}`)).join('') + '\n';
    const [before, after] = [without('+'), without('-')];
    if (before !== '\n' && text.includes(before)) text = text.replace(before, () => after);
    else {
      const message = `The source does not have the lines that this diff keeps or removes, from “${lines[0]}” on.`;
      faults.push({ line: block.line, message });
    }
  }
  return text.slice(1);
}
