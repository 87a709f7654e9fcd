// A callee that changes its argument's memory and returns in two places.
import type { Family } from '../../../../testing/refinement/programs.ts';

export const FAMILIES: Family[] = [
  {
    name: 'calls by reference and by value',
    passes: ['--inline', '--passes=inline'],
    program(pick) {
      const parameter = `!llvm.ptr ${pick(['', '{llvm.byval = i2}'])}`;
      return `llvm.func @f(%x: i2, %y: i2) -> i2 {
        %one = llvm.mlir.constant(1 : i2) : i2
        %slot = llvm.alloca %one x i2 : (i2) -> !llvm.ptr
        llvm.store %x, %slot : i2, !llvm.ptr
        %a = llvm.call @exchange(%slot, ${pick(['%y', '%one'])}) : (${parameter}, i2) -> i2
        %b = llvm.call @exchange(%slot, %a) : (${parameter}, i2) -> i2
        %c = llvm.load %slot : !llvm.ptr -> i2
        %r = llvm.sub %b, %c : i2
        llvm.return %r : i2
      }
      llvm.func ${pick(['internal', 'weak'])} @exchange(%p: ${parameter}, %new: i2) -> i2 {
        %old = llvm.load %p : !llvm.ptr -> i2
        %zero = llvm.mlir.constant(0 : i2) : i2
        %skips = llvm.icmp "eq" %new, %zero : i2
        llvm.cond_br %skips, ^skip, ^write
      ^skip:
        llvm.return %new : i2
      ^write:
        llvm.call ${pick(['', 'tail'])} @put(%new) : (i2) -> ()
        llvm.store %new, %p : i2, !llvm.ptr
        llvm.return %old : i2
      }
      llvm.func @put(%value: i2) attributes {no_inline} {
        llvm.return
      }`;
    },
  },
];
