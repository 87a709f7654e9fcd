import type { WorkspaceInput } from '../../link/index.ts';
import { carriedOver } from '../store/selectors.ts';
import { store } from '../store/store.ts';

export interface Example {
  readonly title: string;
  readonly detail: string;
  readonly workspace: WorkspaceInput;
}

const SOURCES = import.meta.glob<string>('./sources/*', { query: '?raw', import: 'default', eager: true });

function example(file: string, title: string, detail: string, settings?: Partial<WorkspaceInput>): Example {
  const language = file.endsWith('.ll') ? 'llvm' : 'mlir';
  return { title, detail, workspace: { text: SOURCES[`./sources/${file}`], language, ...settings } };
}

export const EXAMPLES_BY_TOPIC: Readonly<Record<string, readonly Example[]>> = {
  'From LLVM IR': [
    example('loop.ll', 'A loop with phis', 'Each phi becomes a block argument'),
    example('clang.ll', 'C, as clang writes it', 'Stack slots at -O0, and mem2reg removing them', {
      pipeline: [{ flag: '--mem2reg' }],
    }),
    example('struct-layout.ll', 'Struct layout', 'Fields, padding and getelementptr'),
    example('coroutine.ll', 'Coroutine tokens', 'Values that can be passed on but never stored'),
  ],
  'From MLIR': [
    example('scf-loop.mlir', 'From scf.for to branches', 'A structured loop, lowered pass by pass'),
    example('matmul.mlir', 'Matrix multiplication', 'From affine.for and memref down to LLVM IR'),
    example('views.mlir', 'Views and strides', 'Two windows on one buffer'),
    example('invalid-types.mlir', 'Invalid types', 'Five types that cannot exist, and why'),
  ],
  Tensors: [
    example('dense-layer.mlir', 'A dense layer', 'From tensors through buffers and loops to LLVM IR'),
    example('tensor-copy.mlir', 'Why a copy appears', 'A write to a tensor that is still read'),
    example('schedule.mlir', 'Tile and fuse', 'A script of the transform dialect, step by step'),
  ],
  'Proposals and older versions': [
    example('negi.mlir', 'Integer negation', 'The proposed arith.negi, and how it lowers'),
    example('float8.mlir', 'Float8 arithmetic', 'Rounding, with three bits of mantissa'),
    example('float8.ll', 'Float8 in LLVM IR', 'Two proposed types and their constants'),
    example('typed-pointers.ll', 'Typed pointers', 'A linked list from LLVM 14, in MLIR 15'),
    example('std-dialect.mlir', "Yesterday's MLIR", 'The std dialect of older papers, with an upgrade'),
  ],
};

/** The first is what a first visit shows. */
export const EXAMPLES: readonly Example[] = Object.values(EXAMPLES_BY_TOPIC).flat();

export function openExample({ workspace, title }: Example): void {
  store().open({ ...carriedOver(store()), ...workspace }, title, 'example');
}
