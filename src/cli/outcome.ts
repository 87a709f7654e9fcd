export interface Outcome {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  /** The two exactly, where a program has written bytes that are not UTF-8. */
  readonly bytes?: { readonly stdout: Uint8Array; readonly stderr: Uint8Array };
}

export interface Input {
  readonly text: string;
  /** What diagnostics call it. */
  readonly name: string;
}

export function success(stdout: string, stderr: string = ''): Outcome {
  return { code: 0, stdout, stderr };
}

export function failure(stderr: string): Outcome {
  return { code: 1, stdout: '', stderr };
}
