// The text of docs/operations.md.
import { Constructors, Destructors, Executable } from '../interpreter/interfaces.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { Registry } from '../ir/registry.ts';
import { groupBy } from '../support/group-by.ts';
import { Environment } from './environment.ts';
import { listPasses } from './pipeline.ts';

const INTRODUCTION = `# Operations and passes

\`npm run docs\` writes this page from the declarations. Each operation here is parsed, verified and printed, in custom
and in generic form. Any other is [kept as written](other-dialects.md).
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

/** A yield is run by the operation around it, and a declaration is run by being referred to. */
function isRun(definition: OpDefinition, registry: Registry): boolean {
  const { spec, traits } = definition;
  const parents = spec.parents?.flatMap((parent) => registry.operations.get(parent) ?? []);
  return (
    [Executable, Constructors, Destructors].some((opInterface) => registry.modelOf(opInterface, definition)) ||
    traits.symbol ||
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
