import { counterparts, type Help } from '../help.ts';

export const ARITH_HELP: Help = {
  inLlvm: counterparts(`bitcast fptosi fptoui select sitofp uitofp addf=fadd addi=add
    addui_extended=@llvm.uadd.with.overflow andi=and cmpf=fcmp cmpi=icmp divf=fdiv divsi=sdiv divui=udiv extf=fpext
    extsi=sext extui=zext maximumf=@llvm.maximum maxnumf=@llvm.maxnum maxsi=@llvm.smax maxui=@llvm.umax
    minimumf=@llvm.minimum minnumf=@llvm.minnum minsi=@llvm.smin minui=@llvm.umin mulf=fmul muli=mul negf=fneg
    ori=or remf=frem remsi=srem remui=urem shli=shl shrsi=ashr shrui=lshr subf=fsub subi=sub truncf=fptrunc
    trunci=trunc xori=xor`),
};
