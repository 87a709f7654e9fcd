import type { Environment } from './environment.ts';
import type { DialectColour } from './request.ts';

/** In the order in which the automatic lowering takes them away. What it only makes comes last. */
export function dialectColours({ packages, catalog: { loweringOrder } }: Environment): DialectColour[] {
  const hues = new Map<string, number | undefined>();
  for (const { dialects, hue } of packages) for (const { name } of dialects) hues.set(name, hues.get(name) ?? hue);

  const { passes } = loweringOrder;
  const levelOf = (dialect: string): number => {
    const pass = loweringOrder.passForDialect(dialect);
    if (pass !== undefined) return loweringOrder.rankOf(pass);
    return passes.some(({ lowering }) => lowering.produces.includes(dialect)) ? passes.length : -1;
  };
  return Array.from(hues, ([name, hue]) => ({ name, hue })).sort((a, b) => levelOf(a.name) - levelOf(b.name));
}
