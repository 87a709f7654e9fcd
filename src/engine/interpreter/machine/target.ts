import type { DataLayout } from '../../ir/data-layout/data-layout.ts';

/** The computer that a program is run as if on. */
export interface Target {
  readonly triple: string;
  readonly layout: DataLayout;
}

export function isX86({ triple }: Target): boolean {
  return /^(x86_64|amd64|i\d86)/.test(triple);
}

/** The widths of C's integer types. `size` is that of `size_t` and of pointers. */
export function integerWidthsOf({ triple, layout }: Target): { int: number; long: number; size: number } {
  const size = layout.pointer().width;
  const isWindows = /windows|mingw|win32|uefi/.test(triple) && !triple.includes('cygnus');
  return { int: Math.min(size, 32), long: isWindows ? 32 : Math.max(size, 32), size };
}
