// Shows a caller each pass of a pipeline as it runs, for dumps and timings.
import type { Operation } from '../ir/operation.ts';
import { SYMBOL_NAME } from '../ir/symbols.ts';
import type { PassEvent, PassInstrumentation } from '../passes/pass.ts';
import { printModule, type PrintOptions } from '../syntax/printer/print-module.ts';

export interface PassMoment {
  readonly moment: PassEvent['moment'];
  /** As on the command line, without the dashes. */
  readonly name: string;
  /** As upstream's dumps call it. */
  readonly className: string;
  /** What the pass runs on, such as `'func.func' operation: @f`. */
  readonly subject: string;
  /** Where that stands: its position in each operation around it, outermost first. Empty for the module. */
  readonly place: readonly number[];
  /** The text of what it runs on, or of the whole module, with the blank lines that end a dump. Only during the call. */
  print(scope: 'subject' | 'module'): string;
}

export function watchPasses(watcher: (moment: PassMoment) => void, style: PrintOptions): PassInstrumentation {
  const positions = new Map<Operation, number>();
  const placeOf = (op: Operation): number[] => {
    if (!op.parentOp) return [];
    let position = 0;
    if (!positions.has(op)) op.parentOp.forEachChild((sibling) => positions.set(sibling, position++));
    return [...placeOf(op.parentOp), positions.get(op)!];
  };
  return ({ moment, pass, root }) => {
    if (root.has('symbolTable')) positions.clear();
    const symbol = root.attributes.get(SYMBOL_NAME);
    watcher({
      moment,
      name: pass.name,
      className: pass.className ?? pass.name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
      subject: `'${root.name}' operation${symbol?.kind === 'string' ? `: @${symbol.value}` : ''}`,
      place: placeOf(root),
      print(scope) {
        const op = scope === 'module' ? topOf(root) : root;
        const isLocal = style.isLocal || op.parentOp !== undefined;
        // A custom form relies on its operation being valid.
        const isGeneric = style.isGeneric || moment === 'failed';
        return printModule(op, { ...style, isLocal, isGeneric }).text + (isLocal ? '\n' : '\n\n');
      },
    });
  };
}

function topOf(op: Operation): Operation {
  return op.parentOp ? topOf(op.parentOp) : op;
}
