// Every operation of the dialect, and nothing else.
export { AndI, OrI, XOrI } from './bitwise.ts';
export { CmpF, CmpI } from './comparisons.ts';
export { Constant } from './constant.ts';
export { CeilDivSI, CeilDivUI, DivSI, DivUI, FloorDivSI, RemSI, RemUI } from './divisions.ts';
export { AddUIExtended, MulSIExtended, MulUIExtended } from './extended.ts';
export { MaxNumF, MaxSI, MaxUI, MaximumF, MinNumF, MinSI, MinUI, MinimumF } from './extremes.ts';
export { ExtF, FPToSI, FPToUI, SIToFP, ScalingExtF, ScalingTruncF, TruncF, UIToFP } from './float-casts.ts';
export { AddF, DivF, MulF, NegF, RemF, SubF } from './floats.ts';
export { Bitcast, ExtSI, ExtUI, IndexCast, IndexCastUI, TruncI } from './integer-casts.ts';
export { Select } from './select.ts';
export { ShLI, ShRSI, ShRUI } from './shifts.ts';
export { AddI, MulI, SubI } from './sums.ts';
