// That nothing leaks is tested in deallocation.test.ts.
import { returning, type Family } from '../../../../testing/refinement/programs.ts';
import { pickProgram } from './programs.ts';

const T = 'memref<1xi8>';

export const FAMILIES: Family[] = [
  { name: 'buffers that flow', passes: ['--buffer-deallocation-pipeline'], most: 4, program: pickProgram },
  {
    name: 'a dealloc',
    passes: ['--canonicalize', '--buffer-deallocation-simplification', '--bufferization-lower-deallocations'],
    most: 60,
    program(pick) {
      const freed = Array.from({ length: pick([1, 2, 3]) }, () => pick(['%a', '%b', '%either', '%base', '%unused']));
      const types = freed.map((name) => (name === '%base' ? 'memref<i8>' : T));
      const retained = [pick(['%a', '%b', '%either']), pick(['%a', '%c'])];
      return returning(
        '%p: i1, %q: i1',
        'i8',
        `%true = arith.constant true
        %false = arith.constant false
        %one = arith.constant 1 : i8
        ${['%a', '%b', '%c'].map((name) => `${name} = memref.alloc() : ${T}\naffine.store %one, ${name}[0] : ${T}`).join('\n')}
        %unused = memref.alloc() : ${T}
        %either = arith.select %p, %a, %b : ${T}
        %base, %offset, %size, %stride = memref.extract_strided_metadata %a : ${T} -> memref<i8>, index, index, index
        %owns:2 = bufferization.dealloc (${freed.join()} : ${types.join()})
          if (${freed.map(() => pick(['%p', '%q', '%true', '%true', '%false'])).join()}) retain (${retained.join()} : ${T}, ${T})
        %x = affine.load ${retained[0]}[0] : ${T}
        vector.print %owns#0 : i1
        vector.print %owns#1 : i1
        %r = affine.load ${pick(['%a', '%b', '%c'])}[0] : ${T}`,
      );
    },
  },
  {
    name: 'a clone',
    passes: ['--canonicalize', '--convert-bufferization-to-memref'],
    program(pick) {
      const type = pick([T, 'memref<?xi8>', 'memref<*xi8>', 'memref<1xi8, strided<[?], offset: ?>>']);
      return returning(
        '%x: i8',
        'i8',
        `%a = memref.alloc() : ${T}
        affine.store %x, %a[0] : ${T}
        %any = memref.cast %a : ${T} to ${type}
        %clone = bufferization.clone %any : ${type} to ${type}
        ${pick(['', `memref.dealloc %a : ${T}`])}
        %b = memref.cast %clone : ${type} to ${T}
        %r = affine.load %b[0] : ${T}
        ${pick(['', `memref.dealloc %clone : ${type}`])}`,
      );
    },
  },
];
