// Writes programs on vectors of any shape. Their lanes all differ, so that one input shows a lane that went astray.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning } from '../../../testing/refinement/programs.ts';
import { upTo } from '../positions.ts';

export interface Shaped {
  readonly name: string;
  readonly shape: readonly number[];
  readonly type: string;
}

export function listText(items: readonly unknown[]): string {
  return `[${items.join(', ')}]`;
}

/** A negative dimension is a broadcast. */
export function mapText(rank: number, dimensions: readonly number[]): string {
  const names = (list: readonly number[]): string => list.map((i) => (i < 0 ? '0' : `d${i}`)).join(', ');
  return `affine_map<(${names(upTo(rank))}) -> (${names(dimensions)})>`;
}

export function pickOrder<T>(pick: Pick, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(pick(upTo(left.length)), 1)[0]);
}

export class ProgramWriter {
  readonly pick: Pick;
  readonly lane: string;
  private readonly lines: string[] = ['%i = arith.index_castui %x : i1 to index'];
  private laneCount = 0;

  constructor(pick: Pick, lane: string = 'i16') {
    this.pick = pick;
    this.lane = lane;
  }

  typeOf(shape: readonly number[], lane: string = this.lane): string {
    return shape.length > 0 ? `vector<${[...shape, lane].join('x')}>` : lane;
  }

  add(line: string): void {
    this.lines.push(line);
  }

  /** `$` in the text stands for the result's type. */
  define(text: string, shape: readonly number[], type: string = this.typeOf(shape)): Shaped {
    const name = `%v${this.lines.length}`;
    this.add(`${name} = ${text.replaceAll('$', type)}`);
    return { name, shape, type };
  }

  constant(shape: readonly number[], type?: string): Shaped {
    const rows = ([size, ...inner]: readonly number[]): string =>
      size ? listText(upTo(size).map(() => rows(inner))) : `${++this.laneCount}${this.lane === 'f32' ? '.0' : ''}`;
    return this.define(`arith.constant ${shape.length > 0 ? `dense<${rows(shape)}>` : rows([])} : $`, shape, type);
  }

  /** Not known to any folder. */
  unknown(shape: readonly number[]): Shaped {
    return this.define(`arith.select %x, ${this.constant(shape).name}, ${this.constant(shape).name} : $`, shape);
  }

  /** One of the constants, or `%i`, which is 0 or 1. */
  index(...constants: readonly number[]): string {
    const value = this.pick([...constants, undefined]);
    return value === undefined ? '%i' : this.define(`arith.constant ${value} : $`, [], 'index').name;
  }

  mask(shape: readonly number[]): Shaped {
    const bits = ([size, ...inner]: readonly number[]): string =>
      size ? listText(upTo(size).map(() => bits(inner))) : this.pick(['true', 'false']);
    const text = this.pick([
      () => `arith.constant dense<${bits(this.pick([shape, shape, []]))}> : $`,
      () => `vector.create_mask ${shape.map(() => this.index(1, 2)).join(', ')} : $`,
      () => `vector.constant_mask ${listText(shape.map((size) => this.pick([1, size])))} : $`,
    ])();
    return this.define(text, shape, this.typeOf(shape, 'i1'));
  }

  returning({ name, type }: Shaped): string {
    return returning('%x: i1', type, this.lines.join('\n')).replace('return %r', `return ${name}`);
  }
}
