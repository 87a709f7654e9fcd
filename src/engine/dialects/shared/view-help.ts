/** For the `properties` of a package's help: those that slices and reshapes have, on buffers and on tensors. */
export const VIEW_PROPERTY_HELP: Readonly<Record<string, string>> = {
  static_offsets: 'The offsets that are numbers. The least 64-bit integer holds the place of an operand.',
  static_sizes: 'The sizes that are numbers. The least 64-bit integer holds the place of an operand.',
  static_strides: 'The strides that are numbers. The least 64-bit integer holds the place of an operand.',
  static_output_shape: 'The sizes of the result. The least 64-bit integer holds the place of an operand.',
  reassociation: 'For each dimension of the collapsed shape, those of the expanded one that make it up.',
};
