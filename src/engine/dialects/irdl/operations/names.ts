import type { Problem } from '../../../ir/definition/op-spec.ts';

/** `subject` completes "name of ...". */
export function checkName(name: string, subject: string): Problem | undefined {
  if (name === '') return `name of ${subject} is empty`;
  const [fault] = /^_|__|[^a-z\d_]/.exec(name) ?? [];
  if (fault === undefined) return undefined;
  if (fault[0] === '_') return `name of ${subject} should not contain leading or double underscores`;
  return /[A-Z]/.test(fault)
    ? `name of ${subject} should not contain uppercase letters`
    : `name of ${subject} must contain only lowercase letters, digits and underscores`;
}

/** The names of `count` operands, results, regions or parameters. */
export function checkNames(names: readonly string[], count: number, noun: string): Problem | undefined {
  if (names.length !== count)
    return `the number of ${noun}s and their names must be the same, but got ${count} and ${names.length} respectively`;
  const positions = new Map<string, number>();
  for (const [position, name] of names.entries()) {
    const problem = checkName(name, `${noun} #${position}`);
    if (problem !== undefined) return problem;
    if (positions.has(name))
      return `name of ${noun} #${position} is a duplicate of the name of ${noun} #${positions.get(name)}`;
    positions.set(name, position);
  }
  return undefined;
}
