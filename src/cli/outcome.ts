export interface Outcome {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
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
