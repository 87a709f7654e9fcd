// Point at a subview, to see the part of the buffer that it covers.
!Block = memref<2x4xi32, strided<[6, 1], offset: 7>>
!Corners = memref<2x2xi32, strided<[18, 5]>>

func.func @paint(%image: memref<4x6xi32>) {
  %middle = memref.subview %image[1, 1] [2, 4] [1, 1]
      : memref<4x6xi32> to !Block
  %corners = memref.subview %image[0, 0] [2, 2] [3, 5]
      : memref<4x6xi32> to !Corners

  %dark = arith.constant 0 : i32
  %bright = arith.constant 255 : i32
  linalg.fill ins(%dark : i32) outs(%middle : !Block)
  linalg.fill ins(%bright : i32) outs(%corners : !Corners)
  return
}
