// Every named operation, as a formula. formula.ts explains the notation.

export type NamedProperty = 'indexing_maps' | 'cast' | 'strides' | 'dilations';

export interface Family {
  readonly summary: string;
  readonly properties?: readonly NamedProperty[];
  /** By mnemonic. */
  readonly formulas: Readonly<Record<string, string>>;
}

// prettier-ignore
export const FAMILIES: readonly Family[] = [
  {
    summary: 'Sets every element of its output to one value.',
    formulas: {
      fill: 'O[...] = value',
    },
  },
  {
    summary: 'Copies its input to its output, and converts the elements where their types differ.',
    properties: ['cast'],
    formulas: {
      copy: 'O[...] = cast(A[...])',
    },
  },
  {
    summary: 'Works element by element, on operands of one shape.',
    formulas: {
      exp: 'O[...] = exp(A[...])',
      log: 'O[...] = log(A[...])',
      abs: 'O[...] = abs(A[...])',
      ceil: 'O[...] = ceil(A[...])',
      floor: 'O[...] = floor(A[...])',
      negf: 'O[...] = negf(A[...])',
      reciprocal: 'O[...] = reciprocal(A[...])',
      round: 'O[...] = round(A[...])',
      sqrt: 'O[...] = sqrt(A[...])',
      rsqrt: 'O[...] = rsqrt(A[...])',
      square: 'O[...] = square(A[...])',
      tanh: 'O[...] = tanh(A[...])',
      erf: 'O[...] = erf(A[...])',
      add: 'O[...] = A[...] + B[...]',
      sub: 'O[...] = A[...] - B[...]',
      mul: 'O[...] = A[...] * B[...]',
      div: 'O[...] = A[...] / B[...]',
      div_unsigned: 'O[...] = div_unsigned(A[...], B[...])',
      max: 'O[...] = max_signed(A[...], B[...])',
      min: 'O[...] = min_signed(A[...], B[...])',
      powf: 'O[...] = powf(A[...], B[...])',
      select: 'O[...] = select(C[...], A[...], B[...])',
    },
  },
  {
    summary: 'Multiplies matrices and adds the product to its output. Other indexing maps transpose or broadcast an input.',
    properties: ['indexing_maps', 'cast'],
    formulas: {
      matmul: 'C[m, n] += A[m, k] * B[k, n]',
      batch_matmul: 'C[b, m, n] += A[b, m, k] * B[b, k, n]',
      batch_reduce_matmul: 'for b, m, n, k: C[m, n] += A[b, m, k] * B[b, k, n]',
    },
  },
  {
    summary: 'Adds a product of vectors or matrices to its output.',
    formulas: {
      dot: 'C[] += A[k] * B[k]',
      matvec: 'C[m] += A[m, k] * B[k]',
      vecmat: 'C[n] += A[k] * B[k, n]',
      batch_matvec: 'C[b, m] += A[b, m, k] * B[b, k]',
      batch_vecmat: 'C[b, n] += A[b, k] * B[b, k, n]',
    },
  },
  {
    summary: 'Multiplies quantized matrices, each less its zero point, and adds the product to its output.',
    formulas: {
      quantized_matmul: 'C[m, n] += (A[m, k] - zA) * (B[k, n] - zB)',
      quantized_batch_matmul: 'C[b, m, n] += (A[b, m, k] - zA) * (B[b, k, n] - zB)',
    },
  },
  {
    summary: 'Multiplies matrices that are stored in tiles, the second one transposed, and adds the product to its output.',
    formulas: {
      mmt4d: 'for m, n, k, m0, n0, k0: C[m, n, m0, n0] += A[m, k, m0, k0] * B[n, k, n0, k0]',
      batch_mmt4d: 'for b, m, n, k, m0, n0, k0: C[b, m, n, m0, n0] += A[b, m, k, m0, k0] * B[b, n, k, n0, k0]',
    },
  },
  {
    summary: 'A convolution without batches or channels, added to its output.',
    formulas: {
      conv_1d: 'O[ow] += I[ow + kw] * K[kw]',
      conv_2d: 'O[oh, ow] += I[oh + kh, ow + kw] * K[kh, kw]',
      conv_3d: 'O[od, oh, ow] += I[od + kd, oh + kh, ow + kw] * K[kd, kh, kw]',
    },
  },
  {
    summary: 'A convolution, added to its output. Its name gives the layouts of input and kernel; `_q` subtracts zero points.',
    properties: ['strides', 'dilations'],
    formulas: {
      conv_1d_nwc_wcf: 'O[n, ow, f] += I[n, ow + kw, c] * K[kw, c, f]',
      conv_1d_ncw_fcw: 'O[n, f, ow] += I[n, c, ow + kw] * K[f, c, kw]',
      conv_2d_nhwc_hwcf: 'O[n, oh, ow, f] += I[n, oh + kh, ow + kw, c] * K[kh, kw, c, f]',
      conv_2d_nhwc_fhwc: 'O[n, oh, ow, f] += I[n, oh + kh, ow + kw, c] * K[f, kh, kw, c]',
      conv_2d_nchw_fchw: 'O[n, f, oh, ow] += I[n, c, oh + kh, ow + kw] * K[f, c, kh, kw]',
      conv_2d_ngchw_fgchw: 'O[n, g, f, oh, ow] += I[n, g, c, oh + kh, ow + kw] * K[f, g, c, kh, kw]',
      conv_2d_ngchw_gfchw: 'O[n, g, f, oh, ow] += I[n, g, c, oh + kh, ow + kw] * K[g, f, c, kh, kw]',
      conv_2d_nhwgc_gfhwc: 'O[n, oh, ow, g, f] += I[n, oh + kh, ow + kw, g, c] * K[g, f, kh, kw, c]',
      conv_3d_ndhwc_dhwcf: 'O[n, od, oh, ow, f] += I[n, od + kd, oh + kh, ow + kw, c] * K[kd, kh, kw, c, f]',
      conv_3d_ncdhw_fcdhw: 'O[n, f, od, oh, ow] += I[n, c, od + kd, oh + kh, ow + kw] * K[f, c, kd, kh, kw]',
      conv_2d_nhwc_hwcf_q: 'O[n, oh, ow, f] += (I[n, oh + kh, ow + kw, c] - zI) * (K[kh, kw, c, f] - zK)',
      conv_2d_nhwc_fhwc_q: 'O[n, oh, ow, f] += (I[n, oh + kh, ow + kw, c] - zI) * (K[f, kh, kw, c] - zK)',
      conv_2d_nchw_fchw_q: 'O[n, f, oh, ow] += (I[n, c, oh + kh, ow + kw] - zI) * (K[f, c, kh, kw] - zK)',
      conv_2d_ngchw_gfchw_q: 'O[n, g, f, oh, ow] += (I[n, g, c, oh + kh, ow + kw] - zI) * (K[g, f, c, kh, kw] - zK)',
      conv_2d_nhwgc_gfhwc_q: 'O[n, oh, ow, g, f] += (I[n, oh + kh, ow + kw, g, c] - zI) * (K[g, f, kh, kw, c] - zK)',
      conv_3d_ndhwc_dhwcf_q: 'O[n, od, oh, ow, f] += (I[n, od + kd, oh + kh, ow + kw, c] - zI) * (K[kd, kh, kw, c, f] - zK)',
    },
  },
  {
    summary: 'A convolution of each channel by itself, added to its output. Its name gives the layouts of input and kernel; `_q` subtracts zero points.',
    properties: ['strides', 'dilations'],
    formulas: {
      depthwise_conv_1d_nwc_wc: 'O[n, ow, c] += I[n, ow + kw, c] * K[kw, c]',
      depthwise_conv_1d_ncw_cw: 'for n, ow, c, kw: O[n, c, ow] += I[n, c, ow + kw] * K[c, kw]',
      depthwise_conv_1d_nwc_wcm: 'O[n, ow, c, m] += I[n, ow + kw, c] * K[kw, c, m]',
      depthwise_conv_2d_nhwc_hwc: 'O[n, oh, ow, c] += I[n, oh + kh, ow + kw, c] * K[kh, kw, c]',
      depthwise_conv_2d_nchw_chw: 'for n, oh, ow, c, kh, kw: O[n, c, oh, ow] += I[n, c, oh + kh, ow + kw] * K[c, kh, kw]',
      depthwise_conv_2d_nhwc_hwcm: 'O[n, oh, ow, c, m] += I[n, oh + kh, ow + kw, c] * K[kh, kw, c, m]',
      depthwise_conv_3d_ndhwc_dhwc: 'for n, od, oh, ow, kd, kh, kw, c: O[n, od, oh, ow, c] += I[n, od + kd, oh + kh, ow + kw, c] * K[kd, kh, kw, c]',
      depthwise_conv_3d_ncdhw_cdhw: 'for n, od, oh, ow, kd, kh, kw, c: O[n, c, od, oh, ow] += I[n, c, od + kd, oh + kh, ow + kw] * K[c, kd, kh, kw]',
      depthwise_conv_3d_ndhwc_dhwcm: 'for n, od, oh, ow, m, kd, kh, kw, c: O[n, od, oh, ow, c, m] += I[n, od + kd, oh + kh, ow + kw, c] * K[kd, kh, kw, c, m]',
      depthwise_conv_2d_nhwc_hwc_q: 'O[n, oh, ow, c] += (I[n, oh + kh, ow + kw, c] - zI) * (K[kh, kw, c] - zK)',
      depthwise_conv_2d_nhwc_hwcm_q: 'O[n, oh, ow, c, m] += (I[n, oh + kh, ow + kw, c] - zI) * (K[kh, kw, c, m] - zK)',
    },
  },
  {
    summary: 'Combines the elements under a sliding window. Of its second input, only the shape counts.',
    properties: ['strides', 'dilations'],
    formulas: {
      pooling_nwc_sum: 'O[n, ow, c] += I[n, ow + kw, c] over K[kw]',
      pooling_nwc_max: 'O[n, ow, c] max_signed= I[n, ow + kw, c] over K[kw]',
      pooling_nwc_min: 'O[n, ow, c] min_signed= I[n, ow + kw, c] over K[kw]',
      pooling_nwc_max_unsigned: 'O[n, ow, c] max_unsigned= I[n, ow + kw, c] over K[kw]',
      pooling_nwc_min_unsigned: 'O[n, ow, c] min_unsigned= I[n, ow + kw, c] over K[kw]',
      pooling_ncw_sum: 'O[n, c, ow] += I[n, c, ow + kw] over K[kw]',
      pooling_ncw_max: 'O[n, c, ow] max_signed= I[n, c, ow + kw] over K[kw]',
      pooling_nhwc_sum: 'O[n, oh, ow, c] += I[n, oh + kh, ow + kw, c] over K[kh, kw]',
      pooling_nhwc_max: 'O[n, oh, ow, c] max_signed= I[n, oh + kh, ow + kw, c] over K[kh, kw]',
      pooling_nhwc_min: 'O[n, oh, ow, c] min_signed= I[n, oh + kh, ow + kw, c] over K[kh, kw]',
      pooling_nhwc_max_unsigned: 'O[n, oh, ow, c] max_unsigned= I[n, oh + kh, ow + kw, c] over K[kh, kw]',
      pooling_nhwc_min_unsigned: 'O[n, oh, ow, c] min_unsigned= I[n, oh + kh, ow + kw, c] over K[kh, kw]',
      pooling_nchw_sum: 'O[n, c, oh, ow] += I[n, c, oh + kh, ow + kw] over K[kh, kw]',
      pooling_nchw_max: 'O[n, c, oh, ow] max_signed= I[n, c, oh + kh, ow + kw] over K[kh, kw]',
      pooling_ndhwc_sum: 'O[n, od, oh, ow, c] += I[n, od + kd, oh + kh, ow + kw, c] over K[kd, kh, kw]',
      pooling_ndhwc_max: 'O[n, od, oh, ow, c] max_signed= I[n, od + kd, oh + kh, ow + kw, c] over K[kd, kh, kw]',
      pooling_ndhwc_min: 'O[n, od, oh, ow, c] min_signed= I[n, od + kd, oh + kh, ow + kw, c] over K[kd, kh, kw]',
    },
  },
];
