// The text of docs/operations.md.
import { Constructors, Destructors, Executable } from '../interpreter/interfaces.ts';
import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { Registry } from '../ir/registry.ts';
import type { Catalog } from '../passes/catalog.ts';
import { groupBy } from '../support/group-by.ts';
import { Environment } from './environment.ts';
import { listPasses } from './pipeline.ts';

const INTRODUCTION = `# Operations and passes

\`npm run docs\` writes this page from the declarations. Each operation here is parsed, verified and printed, in custom
and in generic form. Any other is [kept as written](other-dialects.md).
**Runs** marks those that [the interpreter](interpreter.md) can run. [Passes](passes.md) says how to write a pipeline.`;

const LOWERING_INTRODUCTION = `In this order, no pass makes an operation that an earlier one lowers. Where several lower all of a dialect,
[Lower to LLVM](passes.md#lower-to-llvm) picks the first. It never picks one with nothing under **Lowers**.`;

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

function passTable({ passes }: Catalog): string {
  const rows = listPasses().map(({ name, summary }) => {
    const options = Object.keys(passes.get(name)?.options ?? {});
    return [`\`--${name}\``, summary, options.map((option) => `\`${option}\``).join(', ')];
  });
  return table(['Pass', 'What it does', 'Options'], rows);
}

function loweringTable({ loweringOrder }: Catalog): string {
  const rows = loweringOrder.passes.map(({ name, lowering }) => {
    const { dialect, isNeededFor, claims, produces } = lowering;
    const own = dialect && isNeededFor ? `some of ${dialect}` : dialect;
    return [`\`--${name}\``, [own, claims && 'some of any dialect'].filter(Boolean).join(', '), produces.join(', ')];
  });
  return table(['Pass', 'Lowers', 'To'], rows);
}

export function supportPage(): string {
  const environment = new Environment();
  const registry = environment.registry(22);
  const operations = [...registry.operations.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const dialects = [...groupBy(operations, ({ dialect }) => dialect)].map(([dialect, members]) => {
    const rows = members.map((definition) => [
      `\`${definition.name}\``,
      definition.spec.summary,
      isRun(definition, registry) ? 'yes' : '',
    ]);
    return `## ${dialect}\n\n${table(['Operation', 'What it does', 'Runs'], rows)}`;
  });
  const passes = `## Passes\n\n${passTable(environment.catalog)}`;
  const lowerings = `## The order of lowerings\n\n${LOWERING_INTRODUCTION}\n\n${loweringTable(environment.catalog)}`;
  return `${[INTRODUCTION, passes, lowerings, ...dialects].join('\n\n')}\n`;
}
