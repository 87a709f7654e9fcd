//=== too few indices
func.func @f(%i: index, %x: f32, %m: memref<4x?xf32>) {
  memref.store %x, %m[%i] : memref<4x?xf32>
  return
}
//--- mlir-opt | refuses: expected 2, but got 1
line 2: 'memref.store' op store index operand count not equal to memref rank

//=== a missing size
func.func @f() {
  %r = memref.alloca() : memref<?xf32>
  return
}
//--- mlir-opt | refuses: dynamic dimension count: expected 1
line 2: 'memref.alloca' op incorrect number of dynamic sizes, has 0, expected 1

//=== a cast to another element type
func.func @f(%m: memref<4x?xf32>) {
  %r = memref.cast %m : memref<4x?xf32> to memref<4x?xi32>
  return
}
//--- mlir-opt | refuses
line 2: 'memref.cast' op operand type 'memref<4x?xf32>' and result type 'memref<4x?xi32>' are cast incompatible

//=== a global that is not there
func.func @f() {
  %r = memref.get_global @missing : memref<f32>
  return
}
//--- mlir-opt | refuses
line 2: 'memref.get_global' op 'missing' does not reference a valid global memref

//=== a global of unknown size
memref.global @g : memref<?xf32>
//--- mlir-opt | refuses
line 1: custom op 'memref.global' type should be static shaped memref, but got 'memref<?xf32>'

//=== an alignment that is no power of two
memref.global @g : memref<f32> {alignment = 3}
//--- mlir-opt | refuses: whose value is a power of two
line 1: custom op 'memref.global' 'memref.global' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0
