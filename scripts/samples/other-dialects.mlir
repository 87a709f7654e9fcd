// Operations that no package defines, in the shapes that other projects give them.
#layout = #tile.blocked<{order = [1, 0]}>
#shift = affine_map<(d0) -> (d0 + 1)>
!pointer = !tile.ptr<tensor<4xf32, #layout>>

tile.func private @declared(%a: i32) -> i32

tile.func public @kernel(%p: !pointer {tile.aligned = 16 : i32} loc("k.py":1:2), %n: i32) attributes {pure} {
  %id, %rest = tile.ids x : i32
  %zero = arith.constant 0 : i32
  %sum = arith.addi %id, %zero : i32
  %r:2 = tile.while(%i = %sum, %q = %p) : i32, !pointer
  cond {
    %more = arith.cmpi slt, %i, %n : i32
    tile.return %more : i1
  } do {
    %next = tile.call @declared(%i) : (i32) -> i32
    yield %next, %q
  }
  tile.store %r#1[%rest], %r#0 {map = #shift} : !pointer
  tile.return
}

func.func private @helper(%x: index) -> index {
  return %x : index
}

func.func @main(%m: memref<4xf32>, %n: index, %c: i1) {
  linalg.generic {indexing_maps = [#shift], iterator_types = ["parallel"]}
      outs(%m : memref<4xf32>) {
  ^bb0(%old: f32):
    %new = arith.negf %old : f32
    linalg.yield %new : f32
  }
  scf.forall (%i) in (%n) {
    %j = affine.apply #shift(%i)
    scf.if %c {
      tile.note @helper, %j
    }
  }
  cf.cond_br %c, ^left, ^join(%n : index)
^left:
  %k = tile.pick %n
  tile.br ^join(%k : index)
^join(%v: index):
  affine.for %i = 0 to 4 {
    tile.show %m[%i], %v : memref<4xf32>
  }
  return
}
