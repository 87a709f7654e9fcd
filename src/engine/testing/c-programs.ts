// The builds of the programs in fixtures/c that are recorded.

export interface CBuild {
  readonly source: string;
  readonly flags: readonly string[];
  /** Of the recorded LLVM IR. */
  readonly name: string;
  readonly input: string | undefined;
}

function builds(source: string, variants: Readonly<Record<string, string>>, input?: string): CBuild[] {
  return Object.entries(variants).map(([variant, flags]) => ({
    source,
    flags: flags.split(' '),
    name: `${source}.${variant}.ll`,
    input,
  }));
}

const TARGETS = `armv7-linux-gnueabihf armv7-apple-darwin aarch64-linux-gnu aarch64_be-linux-gnu arm64-apple-macos
  aarch64-pc-windows-msvc i386-linux-gnu i686-pc-windows-msvc x86_64-linux-gnu x86_64-pc-windows-msvc wasm32
  riscv64`.split(/\s+/);

const CXX = '--driver-mode=g++ -xc++';

/** Keeps coroutines as they are written, which is a form that cannot be compiled to a program. */
export const NO_PASSES = '-Xclang=-disable-llvm-passes';

const INPUT = '12, word\n-4 xy\nlong line\nsecond line\nup to;last.';

export const C_BUILDS: readonly CBuild[] = [
  ...builds('library.c', { O0: '-O0 -fno-builtin', O2: '-O2', fortified: '-O2 -D_FORTIFY_SOURCE=2' }),
  ...builds('input.c', { O0: '-O0 -fno-builtin', fortified: '-O2 -D_FORTIFY_SOURCE=2' }, INPUT),
  ...builds('long-double.c', { O1: '-O1' }),
  ...builds('partly-written.c', { O0: '-O0', O2: '-O2' }),
  ...builds('exceptions.cpp', { O1: `${CXX} -O1` }),
  ...builds('streams.cpp', { O0: `${CXX} -O0`, O2: `${CXX} -O2` }),
  ...builds('strings.cpp', { O0: `${CXX} -O0` }),
  ...builds('containers.cpp', { Oz: `${CXX} -Oz` }),
  ...builds('coroutines.cpp', { unsplit: `${CXX} -std=c++20 -O1 ${NO_PASSES}` }),
  ...builds('varargs.c', Object.fromEntries(TARGETS.map((target) => [target, `-O1 --target=${target}`]))),
];

/** What the build prints natively. One for another target has no such recording. */
export function outputNameOf(name: string): string {
  return name.replace(/\.ll$/, '.txt');
}
