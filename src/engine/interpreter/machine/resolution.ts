// Which of the symbols of one name, in several modules, stands for them all. The rules are LLVM's.
import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf, visibilityOf } from '../../ir/symbols.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { SymbolLinkage, VariableType, type Linkage } from '../interfaces.ts';
import type { Codecs } from '../memory/codecs.ts';

/** Each gives way to those after it. Of two alike, the first stays. */
const BY_STRENGTH: readonly Linkage[] = [
  'optional',
  'declared',
  'available',
  'linkonce',
  'weak',
  'common',
  'strong',
  'appending',
];

/** Two definitions that cannot both be in a program. */
export interface Clash {
  readonly first: Operation;
  readonly second: Operation;
}

function linkageOf(symbol: Operation): Linkage {
  const stated = SymbolLinkage.of(symbol);
  if (stated || !symbol.has('function')) return stated ?? 'local';
  if (symbol.regions[0].isEmpty) return 'declared';
  return visibilityOf(symbol) === 'public' ? 'strong' : 'local';
}

export const isDeclaration = (symbol: Operation): boolean => ['optional', 'declared'].includes(linkageOf(symbol));

export class Resolution {
  readonly clashes: Clash[] = [];
  /** More than one only where they are appended to each other. */
  private readonly chosen = new Map<ByteString, Operation[]>();
  private readonly shared = new Set<Operation>();
  private readonly codecs: Codecs;

  constructor(modules: readonly Operation[], codecs: Codecs) {
    this.codecs = codecs;
    if (modules.length > 1) for (const module of modules) module.forEachChild((op) => this.add(op));
  }

  /** What a reference to the symbol means. */
  resolve(symbol: Operation): Operation {
    return this.partsOf(symbol)[0];
  }

  /** The arrays that make up an appending global, in order. Any other symbol has one part. */
  partsOf(symbol: Operation): readonly Operation[] {
    return this.shared.has(symbol) ? this.chosen.get(symbolNameOf(symbol)!)! : [symbol];
  }

  private add(symbol: Operation): void {
    const [name, linkage] = [symbolNameOf(symbol), linkageOf(symbol)];
    if (name === undefined || linkage === 'local') return;
    this.shared.add(symbol);
    const parts = this.chosen.get(name);
    if (!parts) return void this.chosen.set(name, [symbol]);
    const [first] = parts;
    const both = [linkageOf(first), linkage];
    const areBoth = (wanted: Linkage): boolean => both.every((each) => each === wanted);
    if (areBoth('appending')) parts.push(symbol);
    else if (areBoth('strong') || (both.includes('appending') && ![first, symbol].some(isDeclaration)))
      this.clashes.push({ first, second: symbol });
    else if (
      areBoth('common')
        ? this.sizeOf(symbol) > this.sizeOf(first)
        : BY_STRENGTH.indexOf(linkage) > BY_STRENGTH.indexOf(both[0])
    )
      parts[0] = symbol;
  }

  private sizeOf(global: Operation): number {
    const type = VariableType.of(global);
    return type ? this.codecs.of(type).stride : 0;
  }
}
