func.func @f(%x: i32, %y: f32, %m: memref<4xf32>, %i: index) -> (i32, f32) {
  %eight = arith.constant 8 : i32
  %product = arith.muli %x, %eight : i32
  %zero = arith.subi %product, %product : i32
  %e = math.exp %y : f32
  %l = math.log %e : f32
  memref.store %l, %m[%i] : memref<4xf32>
  %loaded = memref.load %m[%i] : memref<4xf32>
  %a = "my.a"() : () -> i32
  %inner = "my.inner"(%a, %zero) : (i32, i32) -> i32
  %outer = "my.outer"(%inner) : (i32) -> i32
  %twice = "my.twice"(%outer) : (i32) -> i32
  %hint = "my.hint"(%loaded) : (f32) -> f32
  %fourth = "my.fourth"(%hint) : (f32) -> f32
  %root:2 = "my.root"(%twice, %fourth) {a = 2 : i32} : (i32, f32) -> (i32, f32)
  "my.dead"() : () -> ()
  return %root#0, %root#1 : i32, f32
}
