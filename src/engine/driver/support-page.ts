// The text of docs/operations.md.
import { MEANINGS } from '../interpreter/semantics/meanings.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { Registry } from '../ir/registry.ts';
import { groupBy } from '../support/group-by.ts';
import { Environment } from './environment.ts';
import { listPasses } from './pipeline.ts';

const INTRODUCTION = `# Operations and passes

\`npm run docs\` writes this page from the declarations. Each operation here is parsed, verified and printed, in custom
and in generic form. Any other passes through in generic form, on the command line with \`--allow-unregistered-dialect\`.
**Runs** marks those that [the interpreter](interpreter.md) can run. [Passes](passes.md) has their order and options.`;

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const escaped = (cell: string): string =>
    cell
      .split('`')
      .map((part, i) => (i % 2 === 0 ? part.replace(/[<*_[]/g, '\\$&') : part))
      .join('`')
      .replaceAll('|', '\\|');
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.map(escaped).join(' | ')} |`).join('\n');
}

/** A yield means what the operation around it makes of it, and a declaration is run by being referred to. */
function isRun({ name, spec, traits }: OpDefinition, registry: Registry): boolean {
  const parents = spec.parents?.flatMap((parent) => registry.operations.get(parent) ?? []);
  return (
    MEANINGS.has(name) ||
    traits.symbol ||
    name.startsWith('llvm.mlir.global_') ||
    (traits.terminator && (parents?.some((parent) => isRun(parent, registry)) ?? false))
  );
}

export function supportPage(): string {
  const registry = new Environment().registry(22);
  const operations = [...registry.operations.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const dialects = [...groupBy(operations, ({ dialect }) => dialect)].map(([dialect, members]) => {
    const rows = members.map((definition) => [
      `\`${definition.name}\``,
      definition.spec.summary,
      isRun(definition, registry) ? 'yes' : '',
    ]);
    return `## ${dialect}\n\n${table(['Operation', 'What it does', 'Runs'], rows)}`;
  });
  const passes = table(
    ['Pass', 'What it does'],
    listPasses().map(({ name, summary }) => [`\`--${name}\``, summary]),
  );
  return `${[INTRODUCTION, `## Passes\n\n${passes}`, ...dialects].join('\n\n')}\n`;
}
