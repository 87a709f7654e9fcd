// The packages that a person's own files make. A stock package reads each kind, so the readers load with the rest.
import type { Package, SideFileReader } from '../dialects/package.ts';
import type { Registry } from '../ir/registry.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { checkInputLength } from '../support/limits.ts';
import { isSameList } from '../support/lists.ts';
import { areSameFiles, type SourceFile } from '../support/span.ts';
import { guarded } from './guard.ts';

export interface SidePackages {
  readonly packages: readonly Package[];
  /** Their spans name the file. */
  readonly diagnostics: Diagnostics;
}

interface Reading extends SidePackages {
  readonly files: readonly SourceFile[];
  readonly base: readonly Package[];
}

/** One keystroke builds many environments, and all from the same files. */
const latest = new WeakMap<SideFileReader, Reading>();

/** Reads the files with the dialects of `base`. The result is shared, and must not be changed. */
export function readSideFiles(
  kind: 'readDialectFiles' | 'readRuleFiles',
  files: readonly SourceFile[] | undefined = [],
  base: readonly Package[],
  registryOf: (packages: readonly Package[]) => Registry,
): SidePackages {
  const diagnostics = new Diagnostics();
  const read = base.find((item) => item[kind])?.[kind];
  if (!read || files.length === 0) return { packages: [], diagnostics };
  const known = latest.get(read);
  const hasSameBase = known !== undefined && isSameList(known.base, base);
  if (hasSameBase && areSameFiles(known.files, files)) return known;
  const packages = guarded(diagnostics, () => {
    for (const { text } of files) checkInputLength(text.length);
    return read(files, registryOf(base), diagnostics);
  });
  const reading = { files, base, packages: packages ?? [], diagnostics };
  latest.set(read, reading);
  return reading;
}
