// Compiling the engine takes longer than a small job does, so the build keeps V8's bytecode beside the executable's
// script. Node 20 has no such cache of its own. Nothing is written when it runs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import type * as Executable from './executable.ts';

export const EXECUTABLE = 'executable.js';

type Wrapper = (exports: object, require: NodeJS.Require, file: string) => void;

/** From CommonJS. In ASCII and already a function, it is loaded without being decoded or copied. */
export function asCachedScript(code: string): string {
  const escaped = code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `(function (exports, require, __filename) {${escaped}\n})`;
}

/** A cache is read whole, so the jobs that load few packages have a small one. Any job is right with either. */
export type CacheSize = 'small' | 'large';

export class CachedScript {
  readonly exports = {} as typeof Executable;
  private readonly file: string;
  private readonly script: Script;

  constructor(file: string, size?: CacheSize) {
    this.file = file;
    const cachedData = size && existsSync(this.cacheFile(size)) ? readFileSync(this.cacheFile(size)) : undefined;
    this.script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData });
    (this.script.runInThisContext() as Wrapper)(this.exports, createRequire(file), file);
  }

  /** It holds the functions that have run so far. */
  saveCache(size: CacheSize): void {
    writeFileSync(this.cacheFile(size), this.script.createCachedData());
  }

  /** Under another Node than the one that built it, there is none, and the script is compiled as usual. */
  private cacheFile(size: CacheSize): string {
    return `${this.file}.${size}.${process.platform}-${process.arch}-${process.versions.v8}.cache`;
  }
}
