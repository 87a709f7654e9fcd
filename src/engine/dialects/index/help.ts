import { counterparts, type Help } from '../help.ts';

export const INDEX_HELP: Help = {
  properties: {
    pred: 'Which comparison is made.',
  },
  inLlvm: counterparts(`add and mul or shl sub xor cmp=icmp divs=sdiv divu=udiv maxs=@llvm.smax maxu=@llvm.umax
    mins=@llvm.smin minu=@llvm.umin rems=srem remu=urem shrs=ashr shru=lshr`),
};
