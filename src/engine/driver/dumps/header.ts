// What the line above a dump says.

export interface Header {
  /** Absent where the piece follows no pass: the module at the start, or the tool's own output. */
  readonly when: 'before' | 'after' | undefined;
  readonly pass: string;
  /** The function that the pass ran on, where the header names it. */
  readonly subject: string | undefined;
  readonly hasFailed: boolean;
}

/** `After CSE (cse) ('func.func' operation: @f)`, `Before LICMPass on loop %for.cond in function f`. */
export function readHeader(title: string): Header {
  const [, when, rest] = /^(Before|After) (?!.* omitted because no change$)(.*)/.exec(title) ?? [];
  if (when === undefined) return { when, pass: '', subject: undefined, hasFailed: false };
  const flag = /(?<! on) \(([a-z][\w-]*)\)/.exec(rest)?.[1];
  const subject = /(?: in function | operation: @| on (?!\[module\]))\(?([^\s)]+)\)?(?: \(invalidated\))?$/.exec(rest);
  return {
    when: when === 'Before' ? 'before' : 'after',
    pass: flag ?? rest.replace(/(?: on | Failed\b| \(').*/, ''),
    subject: subject?.[1],
    hasFailed: / Failed(?: \(|$)/.test(rest),
  };
}
