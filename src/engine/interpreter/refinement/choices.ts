// A value is built by a function that picks among options. These run it for every way of picking, or at random.

export type Pick = <T>(options: readonly T[]) => T;

/** A small seeded generator: each call gives a number from 0 up to, but not including, `bound`. */
export function randomNumbers(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** The last pick changes fastest. */
export function* everyWay<T>(build: (pick: Pick) => T): Generator<T, void> {
  const path: { index: number; count: number }[] = [];
  do {
    let depth = 0;
    yield build((options) => options[(path[depth++] ??= { index: 0, count: options.length }).index]);
    while (path.length > 0 && ++path.at(-1)!.index === path.at(-1)!.count) path.pop();
  } while (path.length > 0);
}

/** Every way where there are at most `most`, and else that many at random. */
export function choices<T>(build: (pick: Pick) => T, most: number, seed: number): T[] {
  const built: T[] = [];
  for (const item of everyWay(build)) {
    if (built.push(item) <= most) continue;
    const below = randomNumbers(seed);
    return built.slice(1).map(() => build((options) => options[below(options.length)]));
  }
  return built;
}
