import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, defineConfig, type Plugin } from 'vite';
import { asCachedScript, CachedScript, EXECUTABLE } from './src/cli/cached-script.ts';

const LLVM_IR = `
  @total = global i32 0
  define i32 @main() #0 {
  entry:
    %slot = alloca i32, align 4
    store i32 1, ptr %slot, align 4
    br label %loop
  loop:
    %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    %step = load i32, ptr %slot, align 4
    %next = add nsw i32 %i, %step
    %more = icmp slt i32 %next, 2
    br i1 %more, label %loop, label %exit
  exit:
    ret i32 0
  }
  attributes #0 = { nounwind }`;

const MLIR = `
  func.func @sum(%row: memref<8xf32>, %start: index, %end: index) -> f32 {
    %one = arith.constant 1 : index
    %zero = arith.constant 0.0 : f32
    %sum = scf.for %i = %start to %end step %one iter_args(%partial = %zero) -> f32 {
      %element = memref.load %row[%i] : memref<8xf32>
      %next = arith.addf %partial, %element : f32
      scf.yield %next : f32
    }
    return %sum : f32
  }`;

/** The commonest jobs, whose code goes into the caches. The large one holds the small one's too. */
const REHEARSALS = {
  small: [
    [['translate', '--import-llvm'], LLVM_IR],
    [['opt'], MLIR],
  ],
  large: [[['opt', '--canonicalize', '--cse'], MLIR]],
} as const;

const codeCache: Plugin = {
  name: 'code-cache',
  generateBundle(_, files) {
    for (const file of Object.values(files)) if (file.type === 'chunk') file.code = asCachedScript(file.code);
  },
  async writeBundle({ dir }) {
    const script = new CachedScript(join(dir!, EXECUTABLE));
    for (const size of ['small', 'large'] as const) {
      for (const [words, input] of REHEARSALS[size]) {
        const { code, stderr } = await script.exports.run([...words], input);
        if (code !== 0) this.error(stderr);
      }
      script.saveCache(size);
    }
  },
};

const IN_NODE = { publicDir: false, logLevel: 'warn', ssr: { noExternal: true } } as const;
const BESIDE_LIBRARY = { ssr: true, target: 'node20', outDir: 'dist/node', emptyOutDir: false } as const;

/** Node starts a file of CommonJS sooner than a module. */
const launcher: Plugin = {
  name: 'launcher',
  async writeBundle({ dir }) {
    const rolldownOptions = {
      input: 'src/cli/launcher.ts',
      output: { format: 'cjs', entryFileNames: 'lowerdeck.cjs' },
    } as const;
    await build({ ...IN_NODE, configFile: false, build: { ...BESIDE_LIBRARY, outDir: dir, rolldownOptions } });
  },
};

const packagesOnDemand = {
  find: /^\.\/packages\.ts$/,
  replacement: fileURLToPath(new URL('src/cli/stock-packages.ts', import.meta.url)),
};

/** The executable: one script, in which a module is evaluated when it is first imported. */
export default defineConfig({
  ...IN_NODE,
  plugins: [codeCache, launcher],
  resolve: { alias: [packagesOnDemand] },
  build: {
    ...BESIDE_LIBRARY,
    rolldownOptions: {
      input: 'src/cli/executable.ts',
      // Else an import from engine/index.ts would evaluate all that it exports.
      treeshake: { moduleSideEffects: false },
      output: {
        format: 'cjs',
        strict: true,
        codeSplitting: false,
        dynamicImportInCjs: false,
        entryFileNames: EXECUTABLE,
        // Names stay, for the place of an internal error.
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
      },
    },
  },
});
