// The programs that the benchmarks work on. They grow by repeating one part under new names.
import { runTool } from '../real-tools.ts';
import { MARKER } from './measure.ts';

export function repeated(count: number, part: (n: number) => string, separator: string = '\n'): string {
  return Array.from({ length: count }, (_, n) => part(n)).join(separator);
}

export function compiled(source: string, ...flags: string[]): string {
  const output = runTool('clang', ['-xc', '-w', '-S', '-emit-llvm', '-o', '-', ...flags, '-'], source);
  if (output === undefined) throw new Error('clang refuses the program');
  return output;
}

/** Real C++: nlohmann's JSON library, whose header has to be installed. */
export function jsonLibrary(...flags: string[]): string {
  const source = `
    #include <nlohmann/json.hpp>
    std::string tidy(const char *text) { return nlohmann::json::parse(text).dump(${MARKER}); }`;
  return compiled(source, '-xc++', '-std=c++20', ...flags);
}

/** Real C: the image decoders of stb, whose header has to be installed. */
export function imageLibrary(...flags: string[]): string {
  const source = `
    #define STB_IMAGE_IMPLEMENTATION
    #include <stb/stb_image.h>
    int marker(void) { return ${MARKER}; }`;
  return compiled(source, ...flags);
}

const C_HEADER = `
  int printf(const char *, ...); void *malloc(unsigned long); void free(void *);
  int marker(void) { return ${MARKER}; }`;

const cTable = (n: number): string => `
  struct entry${n} { struct entry${n} *next; const char *key; double weight; unsigned hits : 20, kind : 4; };
  struct table${n} { struct entry${n} *buckets[${17 + n}]; int size; };
  unsigned hash${n}(const char *key) {
    unsigned hash = ${2166136 + n}u;
    while (*key) hash = (hash ^ (unsigned char)*key++) * ${16777619 + 2 * n}u;
    return hash % ${17 + n};
  }
  struct entry${n} *find${n}(struct table${n} *table, const char *key) {
    struct entry${n} **place = &table->buckets[hash${n}(key)];
    for (; *place; place = &(*place)->next) if ((*place)->key == key) return (*place)->hits++, *place;
    *place = malloc(sizeof **place);
    **place = (struct entry${n}){ 0, key, ${n}.5, 1, table->size++ };
    return *place;
  }`;

const cPart = (n: number): string => `${cTable(n)}
  static const short steps${n}[] = { ${repeated(12, (i) => `${(i * n * 37) % 101}`, ', ')} };
  long run${n}(const unsigned char *code, long *stack) {
    for (int top = 0;; code++) switch (*code) {
      case 0: return stack[top];
      case 1: stack[++top] = steps${n}[*++code % 12]; break;
      case 2: top--; stack[top] += stack[top + 1]; break;
      case 3: top--; stack[top] = stack[top] * stack[top + 1] >> ${n % 13}; break;
      default: printf("part ${n}: bad code %d\\n", *code); return -1;
    }
  }
  float blur${n}(float *out, const float *in, int width, int height) {
    float most = 0;
    for (int y = 1; y < height - 1; y++) for (int x = 1; x < width - 1; x++) {
      const float *at = in + y * width + x;
      float value = (at[-1] + at[1] + at[-width] + at[width]) * 0.${n + 1}f;
      out[y * width + x] = value;
      if (value > most) most = value;
    }
    return most;
  }`;

/** Clang's output for hash tables, a byte-code loop and an image filter, of about this many lines. */
export function clangOutput(lines: number, ...flags: string[]): string {
  if (lines <= 200) return compiled(C_HEADER + cTable(0), ...flags);
  const sample = 10;
  const linesEach = compiled(C_HEADER + repeated(sample, cPart), ...flags).split('\n').length / sample;
  return compiled(C_HEADER + repeated(Math.ceil(lines / linesEach), cPart), ...flags);
}

const mlirPart = (
  n: number,
): string => `func.func @multiply${n}(%a: memref<?x8xf32>, %b: memref<8x8xf32>, %limit: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %seed = arith.constant ${n === 0 ? MARKER : n} : i32
  %rows = memref.dim %a, %c0 : memref<?x8xf32>
  %c = memref.alloc(%rows) : memref<?x8xf32>
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to 8 {
      %zero = arith.constant 0.0 : f32
      %sum = affine.for %k = 0 to 8 iter_args(%partial = %zero) -> f32 {
        %x = affine.load %a[%i, %k] : memref<?x8xf32>
        %y = affine.load %b[%k, (%j + ${n}) mod 8] : memref<8x8xf32>
        %product = arith.mulf %x, %y : f32
        %next = arith.addf %partial, %product : f32
        affine.yield %next : f32
      }
      %root = math.sqrt %sum : f32
      affine.store %root, %c[%i, %j] : memref<?x8xf32>
    }
  }
  %count = scf.for %i = %c0 to %rows step %c1 iter_args(%total = %seed) -> i32 {
    %row = vector.load %c[%i, %c0] : memref<?x8xf32>, vector<8xf32>
    %most = vector.reduction <maximumf>, %row : vector<8xf32> into f32
    %whole = arith.fptosi %most : f32 to i32
    %over = arith.cmpi sgt, %whole, %limit : i32
    %next = scf.if %over -> i32 {
      vector.print %whole : i32
      %more = arith.addi %total, %whole : i32
      scf.yield %more : i32
    } else {
      scf.yield %total : i32
    }
    scf.yield %next : i32
  }
  memref.dealloc %c : memref<?x8xf32>
  return %count : i32
}`;

export function highLevelMlir(lines: number): string {
  return repeated(Math.ceil(lines / mlirPart(0).split('\n').length), mlirPart);
}
