// The command `cost`.
import { count, renderDiagnostics, type Cost, type Counts, type InputSource } from '../engine/index.ts';
import { UsageError, type Arguments } from './arguments.ts';
import { diagnose, languageOf } from './diagnose.ts';
import { failure, type Input, type Outcome } from './outcome.ts';
import { filesOf, readDefinitions, readFiles } from './read-input.ts';

const COLUMNS: readonly (keyof Counts)[] = ['operations', 'loads', 'stores', 'allocated', 'copied', 'misses'];
const LONGEST_CODE = 60;

export async function reportCost(args: Arguments, input: Input, stdin: InputSource): Promise<Outcome> {
  const { flags, passes, entryArguments, linkedFiles, version } = args;
  const { text, name } = input;
  const [format, cache] = [flags.get('format') ?? 'table', flags.get('cache')];
  if (format !== 'table' && format !== 'json') throw new UsageError(`--format is table or json, not '${format}'`);
  if (cache !== undefined && !/^\d+$/.test(cache)) throw new UsageError(`--cache is a number of bytes, not '${cache}'`);
  const link = await readFiles(linkedFiles);
  const definitions = await readDefinitions(args);
  const from = languageOf(input, 'llvm');
  const { cost, diagnostics } = count(text, {
    ...definitions,
    from,
    version,
    pipeline: passes,
    allowUnregistered: flags.has('allow-unregistered-dialect'),
    entry: flags.get('entry'),
    input: stdin,
    link,
    arguments: entryArguments,
    cacheBytes: cache === undefined ? undefined : Number(cache),
  });
  const stderr = renderDiagnostics(diagnose(text, from, diagnostics), text, name, 1, [
    ...link,
    ...filesOf(definitions),
  ]);
  if (!cost) return failure(stderr);
  return { code: 0, stdout: format === 'json' ? `${JSON.stringify(cost, undefined, 2)}\n` : table(cost, text), stderr };
}

function table({ total, lines, isBufferized }: Cost, text: string): string {
  const source = text.split('\n');
  const cells = (counts: Counts): string[] => COLUMNS.map((column) => String(counts[column]));
  const rows = [
    ['line', ...COLUMNS],
    ...lines.map((counts) => [String(counts.line), ...cells(counts)]),
    ['total', ...cells(total)],
  ];
  const widths = rows[0].map((_, column) => Math.max(rows[0][column].length, rows.at(-1)![column].length));
  const code = ['', ...lines.map(({ line }) => excerpt(source[line - 1])), ''];
  const body = rows.map((row, index) =>
    [...row.map((cell, column) => cell.padStart(widths[column])), code[index]].join('  ').trimEnd(),
  );
  const note = `These are counts of a model, not times.${isBufferized ? ' Tensors were bufferized first.' : ''}`;
  return `${body.join('\n')}\n\n${note}\n`;
}

function excerpt(line: string): string {
  const code = line.replace(/\p{Cc}/gu, ' ').trim();
  return code.length > LONGEST_CODE ? `${code.slice(0, LONGEST_CODE - 1)}…` : code;
}
