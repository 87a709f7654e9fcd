; These types were proposed for LLVM and never merged.
; 0xQ40 and 0xS40 are the bits of 2.0 in each.
define float8e4m3fn @scale(float8e4m3fn %x) {
  %doubled = fmul float8e4m3fn %x, 0xQ40
  %shifted = fadd float8e4m3fn %doubled, 0.5
  ret float8e4m3fn %shifted
}

define <4 x float> @widen(<4 x float8e5m2> %packed) {
  %wide = fpext <4 x float8e5m2> %packed to <4 x float>
  ret <4 x float> %wide
}
