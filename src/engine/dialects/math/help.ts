import { counterparts, type Help } from '../help.ts';

/** Each has an intrinsic of its own name. */
const NAMESAKES = `acos asin atan atan2 ceil copysign cos cosh ctlz ctpop cttz exp exp2 floor fma log log10
    log2 round roundeven sin sincos sinh sqrt tan tanh trunc`.split(/\s+/);

export const MATH_HELP: Help = {
  inLlvm: {
    ...Object.fromEntries(NAMESAKES.map((name) => [name, `@llvm.${name}`])),
    ...counterparts('absf=@llvm.fabs absi=@llvm.abs fpowi=@llvm.powi powf=@llvm.pow'),
  },
};
