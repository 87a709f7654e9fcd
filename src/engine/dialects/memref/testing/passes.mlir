//=== allocations
func.func @alloc(%n: index) {
  %a = memref.alloc(%n) : memref<4x?x3xf32>
  "test.op"() : () -> ()
  %b = memref.alloc(%n, %n) {alignment = 32} : memref<?x?xf32, 2>
  "test.op"() : () -> ()
  %c = memref.alloc() : memref<vector<4xf32>>
  "test.op"() : () -> ()
  %d = memref.alloca(%n) {alignment = 32} : memref<2x?xindex>
  "test.op"() : () -> ()
  %e = memref.alloca() : memref<f32>
  memref.dealloc %a : memref<4x?x3xf32>
  return
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  llvm.func @free(!llvm.ptr)
  llvm.func @malloc(i64) -> !llvm.ptr
  func.func @alloc(%arg0: index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %1 = llvm.mlir.constant(4 : index) : i64
    %2 = llvm.mlir.constant(3 : index) : i64
    %3 = llvm.mlir.constant(1 : index) : i64
    %4 = llvm.mul %2, %0 : i64
    %5 = llvm.mul %4, %1 : i64
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.getelementptr %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
    %9 = llvm.call @malloc(%8) : (i64) -> !llvm.ptr
    %10 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %12 = llvm.insertvalue %9, %11[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %13 = llvm.mlir.constant(0 : index) : i64
    %14 = llvm.insertvalue %13, %12[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %15 = llvm.insertvalue %1, %14[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %16 = llvm.insertvalue %0, %15[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %17 = llvm.insertvalue %2, %16[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %18 = llvm.insertvalue %4, %17[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %19 = llvm.insertvalue %2, %18[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %20 = llvm.insertvalue %3, %19[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    "test.op"() : () -> ()
    %21 = llvm.mlir.constant(1 : index) : i64
    %22 = llvm.mul %0, %0 : i64
    %23 = llvm.mlir.zero : !llvm.ptr
    %24 = llvm.getelementptr %23[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %25 = llvm.ptrtoint %24 : !llvm.ptr to i64
    %26 = llvm.mlir.constant(32 : index) : i64
    %27 = llvm.add %25, %26 : i64
    %28 = llvm.call @malloc(%27) : (i64) -> !llvm.ptr
    %29 = llvm.addrspacecast %28 : !llvm.ptr to !llvm.ptr<2>
    %30 = llvm.ptrtoint %29 : !llvm.ptr<2> to i64
    %31 = llvm.mlir.constant(1 : index) : i64
    %32 = llvm.sub %26, %31 : i64
    %33 = llvm.add %30, %32 : i64
    %34 = llvm.urem %33, %26 : i64
    %35 = llvm.sub %33, %34 : i64
    %36 = llvm.inttoptr %35 : i64 to !llvm.ptr<2>
    %37 = llvm.mlir.poison : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)>
    %38 = llvm.insertvalue %29, %37[0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.insertvalue %36, %38[1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %40 = llvm.mlir.constant(0 : index) : i64
    %41 = llvm.insertvalue %40, %39[2] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.insertvalue %0, %41[3, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %43 = llvm.insertvalue %0, %42[3, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %44 = llvm.insertvalue %0, %43[4, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %45 = llvm.insertvalue %21, %44[4, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %46 = llvm.mlir.constant(1 : index) : i64
    %47 = llvm.mlir.zero : !llvm.ptr
    %48 = llvm.getelementptr %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf32>
    %49 = llvm.ptrtoint %48 : !llvm.ptr to i64
    %50 = llvm.mlir.zero : !llvm.ptr
    %51 = llvm.getelementptr %50[1] : (!llvm.ptr) -> !llvm.ptr, vector<4xf32>
    %52 = llvm.ptrtoint %51 : !llvm.ptr to i64
    %53 = llvm.add %49, %52 : i64
    %54 = llvm.call @malloc(%53) : (i64) -> !llvm.ptr
    %55 = llvm.ptrtoint %54 : !llvm.ptr to i64
    %56 = llvm.mlir.constant(1 : index) : i64
    %57 = llvm.sub %52, %56 : i64
    %58 = llvm.add %55, %57 : i64
    %59 = llvm.urem %58, %52 : i64
    %60 = llvm.sub %58, %59 : i64
    %61 = llvm.inttoptr %60 : i64 to !llvm.ptr
    %62 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %63 = llvm.insertvalue %54, %62[0] : !llvm.struct<(ptr, ptr, i64)> 
    %64 = llvm.insertvalue %61, %63[1] : !llvm.struct<(ptr, ptr, i64)> 
    %65 = llvm.mlir.constant(0 : index) : i64
    %66 = llvm.insertvalue %65, %64[2] : !llvm.struct<(ptr, ptr, i64)> 
    "test.op"() : () -> ()
    %67 = llvm.mlir.constant(2 : index) : i64
    %68 = llvm.mlir.constant(1 : index) : i64
    %69 = llvm.mul %0, %67 : i64
    %70 = llvm.alloca %69 x i64 {alignment = 32 : i64} : (i64) -> !llvm.ptr
    %71 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %72 = llvm.insertvalue %70, %71[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %73 = llvm.insertvalue %70, %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %74 = llvm.mlir.constant(0 : index) : i64
    %75 = llvm.insertvalue %74, %73[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %76 = llvm.insertvalue %67, %75[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %77 = llvm.insertvalue %0, %76[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %78 = llvm.insertvalue %0, %77[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %79 = llvm.insertvalue %68, %78[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %80 = llvm.mlir.constant(1 : index) : i64
    %81 = llvm.alloca %80 x f32 : (i64) -> !llvm.ptr
    %82 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %83 = llvm.insertvalue %81, %82[0] : !llvm.struct<(ptr, ptr, i64)> 
    %84 = llvm.insertvalue %81, %83[1] : !llvm.struct<(ptr, ptr, i64)> 
    %85 = llvm.mlir.constant(0 : index) : i64
    %86 = llvm.insertvalue %85, %84[2] : !llvm.struct<(ptr, ptr, i64)> 
    %87 = llvm.extractvalue %20[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @free(%87) : (!llvm.ptr) -> ()
    return
  }
}
//--- mlir-opt --finalize-memref-to-llvm=use-aligned-alloc
module {
  llvm.func @free(!llvm.ptr)
  llvm.func @aligned_alloc(i64, i64) -> !llvm.ptr
  func.func @alloc(%arg0: index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %1 = llvm.mlir.constant(4 : index) : i64
    %2 = llvm.mlir.constant(3 : index) : i64
    %3 = llvm.mlir.constant(1 : index) : i64
    %4 = llvm.mul %2, %0 : i64
    %5 = llvm.mul %4, %1 : i64
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.getelementptr %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
    %9 = llvm.mlir.constant(16 : index) : i64
    %10 = llvm.call @aligned_alloc(%9, %8) : (i64, i64) -> !llvm.ptr
    %11 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %12 = llvm.insertvalue %10, %11[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %13 = llvm.insertvalue %10, %12[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %14 = llvm.mlir.constant(0 : index) : i64
    %15 = llvm.insertvalue %14, %13[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %16 = llvm.insertvalue %1, %15[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %17 = llvm.insertvalue %0, %16[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %18 = llvm.insertvalue %2, %17[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %19 = llvm.insertvalue %4, %18[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %20 = llvm.insertvalue %2, %19[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %21 = llvm.insertvalue %3, %20[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    "test.op"() : () -> ()
    %22 = llvm.mlir.constant(1 : index) : i64
    %23 = llvm.mul %0, %0 : i64
    %24 = llvm.mlir.zero : !llvm.ptr
    %25 = llvm.getelementptr %24[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %26 = llvm.ptrtoint %25 : !llvm.ptr to i64
    %27 = llvm.mlir.constant(32 : index) : i64
    %28 = llvm.mlir.constant(1 : index) : i64
    %29 = llvm.sub %27, %28 : i64
    %30 = llvm.add %26, %29 : i64
    %31 = llvm.urem %30, %27 : i64
    %32 = llvm.sub %30, %31 : i64
    %33 = llvm.call @aligned_alloc(%27, %32) : (i64, i64) -> !llvm.ptr
    %34 = llvm.addrspacecast %33 : !llvm.ptr to !llvm.ptr<2>
    %35 = llvm.mlir.poison : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)>
    %36 = llvm.insertvalue %34, %35[0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %37 = llvm.insertvalue %34, %36[1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %38 = llvm.mlir.constant(0 : index) : i64
    %39 = llvm.insertvalue %38, %37[2] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %40 = llvm.insertvalue %0, %39[3, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %41 = llvm.insertvalue %0, %40[3, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.insertvalue %0, %41[4, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %43 = llvm.insertvalue %22, %42[4, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %44 = llvm.mlir.constant(1 : index) : i64
    %45 = llvm.mlir.zero : !llvm.ptr
    %46 = llvm.getelementptr %45[%44] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf32>
    %47 = llvm.ptrtoint %46 : !llvm.ptr to i64
    %48 = llvm.mlir.constant(16 : index) : i64
    %49 = llvm.call @aligned_alloc(%48, %47) : (i64, i64) -> !llvm.ptr
    %50 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %51 = llvm.insertvalue %49, %50[0] : !llvm.struct<(ptr, ptr, i64)> 
    %52 = llvm.insertvalue %49, %51[1] : !llvm.struct<(ptr, ptr, i64)> 
    %53 = llvm.mlir.constant(0 : index) : i64
    %54 = llvm.insertvalue %53, %52[2] : !llvm.struct<(ptr, ptr, i64)> 
    "test.op"() : () -> ()
    %55 = llvm.mlir.constant(2 : index) : i64
    %56 = llvm.mlir.constant(1 : index) : i64
    %57 = llvm.mul %0, %55 : i64
    %58 = llvm.alloca %57 x i64 {alignment = 32 : i64} : (i64) -> !llvm.ptr
    %59 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %60 = llvm.insertvalue %58, %59[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %61 = llvm.insertvalue %58, %60[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %62 = llvm.mlir.constant(0 : index) : i64
    %63 = llvm.insertvalue %62, %61[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %64 = llvm.insertvalue %55, %63[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %65 = llvm.insertvalue %0, %64[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %66 = llvm.insertvalue %0, %65[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %67 = llvm.insertvalue %56, %66[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %68 = llvm.mlir.constant(1 : index) : i64
    %69 = llvm.alloca %68 x f32 : (i64) -> !llvm.ptr
    %70 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %71 = llvm.insertvalue %69, %70[0] : !llvm.struct<(ptr, ptr, i64)> 
    %72 = llvm.insertvalue %69, %71[1] : !llvm.struct<(ptr, ptr, i64)> 
    %73 = llvm.mlir.constant(0 : index) : i64
    %74 = llvm.insertvalue %73, %72[2] : !llvm.struct<(ptr, ptr, i64)> 
    %75 = llvm.extractvalue %21[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @free(%75) : (!llvm.ptr) -> ()
    return
  }
}
//--- mlir-opt --finalize-memref-to-llvm=use-generic-functions
module {
  llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
  llvm.func @_mlir_memref_to_llvm_alloc(i64) -> !llvm.ptr
  func.func @alloc(%arg0: index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %1 = llvm.mlir.constant(4 : index) : i64
    %2 = llvm.mlir.constant(3 : index) : i64
    %3 = llvm.mlir.constant(1 : index) : i64
    %4 = llvm.mul %2, %0 : i64
    %5 = llvm.mul %4, %1 : i64
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.getelementptr %6[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
    %9 = llvm.call @_mlir_memref_to_llvm_alloc(%8) : (i64) -> !llvm.ptr
    %10 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %12 = llvm.insertvalue %9, %11[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %13 = llvm.mlir.constant(0 : index) : i64
    %14 = llvm.insertvalue %13, %12[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %15 = llvm.insertvalue %1, %14[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %16 = llvm.insertvalue %0, %15[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %17 = llvm.insertvalue %2, %16[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %18 = llvm.insertvalue %4, %17[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %19 = llvm.insertvalue %2, %18[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %20 = llvm.insertvalue %3, %19[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    "test.op"() : () -> ()
    %21 = llvm.mlir.constant(1 : index) : i64
    %22 = llvm.mul %0, %0 : i64
    %23 = llvm.mlir.zero : !llvm.ptr
    %24 = llvm.getelementptr %23[%22] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %25 = llvm.ptrtoint %24 : !llvm.ptr to i64
    %26 = llvm.mlir.constant(32 : index) : i64
    %27 = llvm.add %25, %26 : i64
    %28 = llvm.call @_mlir_memref_to_llvm_alloc(%27) : (i64) -> !llvm.ptr
    %29 = llvm.addrspacecast %28 : !llvm.ptr to !llvm.ptr<2>
    %30 = llvm.ptrtoint %29 : !llvm.ptr<2> to i64
    %31 = llvm.mlir.constant(1 : index) : i64
    %32 = llvm.sub %26, %31 : i64
    %33 = llvm.add %30, %32 : i64
    %34 = llvm.urem %33, %26 : i64
    %35 = llvm.sub %33, %34 : i64
    %36 = llvm.inttoptr %35 : i64 to !llvm.ptr<2>
    %37 = llvm.mlir.poison : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)>
    %38 = llvm.insertvalue %29, %37[0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %39 = llvm.insertvalue %36, %38[1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %40 = llvm.mlir.constant(0 : index) : i64
    %41 = llvm.insertvalue %40, %39[2] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %42 = llvm.insertvalue %0, %41[3, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %43 = llvm.insertvalue %0, %42[3, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %44 = llvm.insertvalue %0, %43[4, 0] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    %45 = llvm.insertvalue %21, %44[4, 1] : !llvm.struct<(ptr<2>, ptr<2>, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %46 = llvm.mlir.constant(1 : index) : i64
    %47 = llvm.mlir.zero : !llvm.ptr
    %48 = llvm.getelementptr %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf32>
    %49 = llvm.ptrtoint %48 : !llvm.ptr to i64
    %50 = llvm.mlir.zero : !llvm.ptr
    %51 = llvm.getelementptr %50[1] : (!llvm.ptr) -> !llvm.ptr, vector<4xf32>
    %52 = llvm.ptrtoint %51 : !llvm.ptr to i64
    %53 = llvm.add %49, %52 : i64
    %54 = llvm.call @_mlir_memref_to_llvm_alloc(%53) : (i64) -> !llvm.ptr
    %55 = llvm.ptrtoint %54 : !llvm.ptr to i64
    %56 = llvm.mlir.constant(1 : index) : i64
    %57 = llvm.sub %52, %56 : i64
    %58 = llvm.add %55, %57 : i64
    %59 = llvm.urem %58, %52 : i64
    %60 = llvm.sub %58, %59 : i64
    %61 = llvm.inttoptr %60 : i64 to !llvm.ptr
    %62 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %63 = llvm.insertvalue %54, %62[0] : !llvm.struct<(ptr, ptr, i64)> 
    %64 = llvm.insertvalue %61, %63[1] : !llvm.struct<(ptr, ptr, i64)> 
    %65 = llvm.mlir.constant(0 : index) : i64
    %66 = llvm.insertvalue %65, %64[2] : !llvm.struct<(ptr, ptr, i64)> 
    "test.op"() : () -> ()
    %67 = llvm.mlir.constant(2 : index) : i64
    %68 = llvm.mlir.constant(1 : index) : i64
    %69 = llvm.mul %0, %67 : i64
    %70 = llvm.alloca %69 x i64 {alignment = 32 : i64} : (i64) -> !llvm.ptr
    %71 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %72 = llvm.insertvalue %70, %71[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %73 = llvm.insertvalue %70, %72[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %74 = llvm.mlir.constant(0 : index) : i64
    %75 = llvm.insertvalue %74, %73[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %76 = llvm.insertvalue %67, %75[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %77 = llvm.insertvalue %0, %76[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %78 = llvm.insertvalue %0, %77[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %79 = llvm.insertvalue %68, %78[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %80 = llvm.mlir.constant(1 : index) : i64
    %81 = llvm.alloca %80 x f32 : (i64) -> !llvm.ptr
    %82 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %83 = llvm.insertvalue %81, %82[0] : !llvm.struct<(ptr, ptr, i64)> 
    %84 = llvm.insertvalue %81, %83[1] : !llvm.struct<(ptr, ptr, i64)> 
    %85 = llvm.mlir.constant(0 : index) : i64
    %86 = llvm.insertvalue %85, %84[2] : !llvm.struct<(ptr, ptr, i64)> 
    %87 = llvm.extractvalue %20[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    llvm.call @_mlir_memref_to_llvm_free(%87) : (!llvm.ptr) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @alloc(%arg0: index) {
    "test.op"() : () -> ()
    "test.op"() : () -> ()
    "test.op"() : () -> ()
    "test.op"() : () -> ()
    return
  }
}

//=== globals
memref.global "private" constant @c : memref<2x2xf32> = dense<[[1.0,2.0],[3.0,4.0]]> {alignment = 64}
memref.global @u : memref<4xi32> = uninitialized
memref.global @e : memref<4xindex>
memref.global @s : memref<f32, 1> = dense<1.0>
memref.global "nested" @i : memref<2xindex> = dense<[1,2]>
//--- mlir-opt --finalize-memref-to-llvm
module {
  llvm.mlir.global private constant @c(dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>) {addr_space = 0 : i32, alignment = 64 : i64} : !llvm.array<2 x array<2 x f32>>
  llvm.mlir.global external @u() {addr_space = 0 : i32} : !llvm.array<4 x i32> {
    %0 = llvm.mlir.undef : !llvm.array<4 x i32>
    llvm.return %0 : !llvm.array<4 x i32>
  }
  llvm.mlir.global external @e() {addr_space = 0 : i32} : !llvm.array<4 x i64>
  llvm.mlir.global external @s(1.000000e+00 : f32) {addr_space = 1 : i32} : f32
  llvm.mlir.global private @i(dense<[1, 2]> : tensor<2xindex>) {addr_space = 0 : i32} : !llvm.array<2 x i64>
}

//=== accesses, sizes and casts
memref.global "private" constant @c : memref<2x2xf32> = dense<[[1.0,2.0],[3.0,4.0]]> {alignment = 64}
memref.global @s : memref<f32, 1> = dense<1.0>
func.func @acc(%m: memref<4x?x3xf32>, %s: memref<4x4xf32, strided<[9, 2], offset: ?>>, %t: memref<4xf32, strided<[1], offset: 3>>, %z: memref<f32>, %i: index, %u: memref<*xf32>) {
  %0 = memref.load %m[%i, %i, %i] {nontemporal = true, alignment = 8} : memref<4x?x3xf32>
  memref.store %0, %s[%i, %i] : memref<4x4xf32, strided<[9, 2], offset: ?>>
  memref.store %0, %t[%i] : memref<4xf32, strided<[1], offset: 3>>
  memref.store %0, %z[] : memref<f32>
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %1 = memref.dim %m, %c1 : memref<4x?x3xf32>
  %2 = memref.dim %m, %c0 : memref<4x?x3xf32>
  %3 = memref.dim %m, %i : memref<4x?x3xf32>
  "test.op"() : () -> ()
  %4 = memref.dim %u, %i : memref<*xf32>
  %5 = memref.rank %u : memref<*xf32>
  %6 = memref.rank %m : memref<4x?x3xf32>
  "test.op"(%1,%2,%3,%4,%5,%6) : (index,index,index,index,index,index) -> ()
  %7 = memref.cast %m : memref<4x?x3xf32> to memref<*xf32>
  %8 = memref.cast %u : memref<*xf32> to memref<f32>
  %9 = memref.cast %m : memref<4x?x3xf32> to memref<?x?x3xf32>
  "test.op"(%7,%8,%9) : (memref<*xf32>, memref<f32>, memref<?x?x3xf32>) -> ()
  memref.dealloc %u : memref<*xf32>
  %g = memref.get_global @c : memref<2x2xf32>
  "test.op"() : () -> ()
  %h = memref.get_global @s : memref<f32, 1>
  return
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  llvm.func @free(!llvm.ptr)
  llvm.mlir.global private constant @c(dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>) {addr_space = 0 : i32, alignment = 64 : i64} : !llvm.array<2 x array<2 x f32>>
  llvm.mlir.global external @s(1.000000e+00 : f32) {addr_space = 1 : i32} : f32
  func.func @acc(%arg0: memref<4x?x3xf32>, %arg1: memref<4x4xf32, strided<[9, 2], offset: ?>>, %arg2: memref<4xf32, strided<[1], offset: 3>>, %arg3: memref<f32>, %arg4: index, %arg5: memref<*xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg5 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg3 : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
    %2 = builtin.unrealized_conversion_cast %arg2 : memref<4xf32, strided<[1], offset: 3>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = builtin.unrealized_conversion_cast %arg1 : memref<4x4xf32, strided<[9, 2], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = builtin.unrealized_conversion_cast %arg4 : index to i64
    %5 = builtin.unrealized_conversion_cast %arg0 : memref<4x?x3xf32> to !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %6 = builtin.unrealized_conversion_cast %5 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> to memref<?x?x3xf32>
    %7 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %8 = llvm.extractvalue %5[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %9 = llvm.mul %4, %8 overflow<nsw, nuw> : i64
    %10 = llvm.mlir.constant(3 : index) : i64
    %11 = llvm.mul %4, %10 overflow<nsw, nuw> : i64
    %12 = llvm.add %9, %11 overflow<nsw, nuw> : i64
    %13 = llvm.add %12, %4 overflow<nsw, nuw> : i64
    %14 = llvm.getelementptr inbounds|nuw %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %15 = llvm.load %14 {alignment = 8 : i64, nontemporal} : !llvm.ptr -> f32
    %16 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %17 = llvm.extractvalue %3[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.getelementptr %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %19 = llvm.mlir.constant(9 : index) : i64
    %20 = llvm.mul %4, %19 overflow<nsw, nuw> : i64
    %21 = llvm.mlir.constant(2 : index) : i64
    %22 = llvm.mul %4, %21 overflow<nsw, nuw> : i64
    %23 = llvm.add %20, %22 overflow<nsw, nuw> : i64
    %24 = llvm.getelementptr inbounds|nuw %18[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %15, %24 : f32, !llvm.ptr
    %25 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %26 = llvm.mlir.constant(3 : index) : i64
    %27 = llvm.getelementptr %25[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %28 = llvm.getelementptr inbounds|nuw %27[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %15, %28 : f32, !llvm.ptr
    %29 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %15, %29 : f32, !llvm.ptr
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %30 = llvm.extractvalue %5[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %31 = builtin.unrealized_conversion_cast %30 : i64 to index
    %32 = llvm.mlir.constant(4 : index) : i64
    %33 = builtin.unrealized_conversion_cast %32 : i64 to index
    %34 = llvm.mlir.constant(1 : index) : i64
    %35 = llvm.extractvalue %5[3] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %36 = llvm.alloca %34 x !llvm.array<3 x i64> : (i64) -> !llvm.ptr
    llvm.store %35, %36 : !llvm.array<3 x i64>, !llvm.ptr
    %37 = llvm.getelementptr %36[0, %4] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<3 x i64>
    %38 = llvm.load %37 : !llvm.ptr -> i64
    %39 = builtin.unrealized_conversion_cast %38 : i64 to index
    "test.op"() : () -> ()
    %40 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %41 = llvm.getelementptr %40[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64)>
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.add %42, %4 : i64
    %44 = llvm.getelementptr %41[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %45 = llvm.load %44 : !llvm.ptr -> i64
    %46 = builtin.unrealized_conversion_cast %45 : i64 to index
    %47 = llvm.extractvalue %0[0] : !llvm.struct<(i64, ptr)> 
    %48 = builtin.unrealized_conversion_cast %47 : i64 to index
    %49 = llvm.mlir.constant(3 : index) : i64
    %50 = builtin.unrealized_conversion_cast %49 : i64 to index
    "test.op"(%31, %33, %39, %46, %48, %50) : (index, index, index, index, index, index) -> ()
    %51 = llvm.mlir.constant(1 : index) : i64
    %52 = llvm.alloca %51 x !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %5, %52 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>, !llvm.ptr
    %53 = llvm.mlir.constant(3 : index) : i64
    %54 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %55 = llvm.insertvalue %53, %54[0] : !llvm.struct<(i64, ptr)> 
    %56 = llvm.insertvalue %52, %55[1] : !llvm.struct<(i64, ptr)> 
    %57 = builtin.unrealized_conversion_cast %56 : !llvm.struct<(i64, ptr)> to memref<*xf32>
    %58 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %59 = llvm.load %58 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
    %60 = builtin.unrealized_conversion_cast %59 : !llvm.struct<(ptr, ptr, i64)> to memref<f32>
    "test.op"(%57, %60, %6) : (memref<*xf32>, memref<f32>, memref<?x?x3xf32>) -> ()
    %61 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %62 = llvm.load %61 : !llvm.ptr -> !llvm.ptr
    llvm.call @free(%62) : (!llvm.ptr) -> ()
    %63 = llvm.mlir.constant(2 : index) : i64
    %64 = llvm.mlir.constant(2 : index) : i64
    %65 = llvm.mlir.constant(1 : index) : i64
    %66 = llvm.mlir.constant(4 : index) : i64
    %67 = llvm.mlir.zero : !llvm.ptr
    %68 = llvm.getelementptr %67[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %69 = llvm.ptrtoint %68 : !llvm.ptr to i64
    %70 = llvm.mlir.addressof @c : !llvm.ptr
    %71 = llvm.getelementptr %70[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x f32>>
    %72 = llvm.mlir.constant(3735928559 : index) : i64
    %73 = llvm.inttoptr %72 : i64 to !llvm.ptr
    %74 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %75 = llvm.insertvalue %73, %74[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %76 = llvm.insertvalue %71, %75[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %77 = llvm.mlir.constant(0 : index) : i64
    %78 = llvm.insertvalue %77, %76[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %79 = llvm.insertvalue %63, %78[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %80 = llvm.insertvalue %64, %79[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %81 = llvm.insertvalue %64, %80[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %82 = llvm.insertvalue %65, %81[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %83 = llvm.mlir.constant(1 : index) : i64
    %84 = llvm.mlir.zero : !llvm.ptr
    %85 = llvm.getelementptr %84[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %86 = llvm.ptrtoint %85 : !llvm.ptr to i64
    %87 = llvm.mlir.addressof @s : !llvm.ptr<1>
    %88 = llvm.getelementptr %87[0] : (!llvm.ptr<1>) -> !llvm.ptr<1>, f32
    %89 = llvm.mlir.constant(3735928559 : index) : i64
    %90 = llvm.inttoptr %89 : i64 to !llvm.ptr<1>
    %91 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64)>
    %92 = llvm.insertvalue %90, %91[0] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    %93 = llvm.insertvalue %88, %92[1] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    %94 = llvm.mlir.constant(0 : index) : i64
    %95 = llvm.insertvalue %94, %93[2] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    return
  }
}
//--- mlir-opt --finalize-memref-to-llvm=use-generic-functions
module {
  llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
  llvm.mlir.global private constant @c(dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>) {addr_space = 0 : i32, alignment = 64 : i64} : !llvm.array<2 x array<2 x f32>>
  llvm.mlir.global external @s(1.000000e+00 : f32) {addr_space = 1 : i32} : f32
  func.func @acc(%arg0: memref<4x?x3xf32>, %arg1: memref<4x4xf32, strided<[9, 2], offset: ?>>, %arg2: memref<4xf32, strided<[1], offset: 3>>, %arg3: memref<f32>, %arg4: index, %arg5: memref<*xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg5 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg3 : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
    %2 = builtin.unrealized_conversion_cast %arg2 : memref<4xf32, strided<[1], offset: 3>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = builtin.unrealized_conversion_cast %arg1 : memref<4x4xf32, strided<[9, 2], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = builtin.unrealized_conversion_cast %arg4 : index to i64
    %5 = builtin.unrealized_conversion_cast %arg0 : memref<4x?x3xf32> to !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %6 = builtin.unrealized_conversion_cast %5 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> to memref<?x?x3xf32>
    %7 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %8 = llvm.extractvalue %5[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %9 = llvm.mul %4, %8 overflow<nsw, nuw> : i64
    %10 = llvm.mlir.constant(3 : index) : i64
    %11 = llvm.mul %4, %10 overflow<nsw, nuw> : i64
    %12 = llvm.add %9, %11 overflow<nsw, nuw> : i64
    %13 = llvm.add %12, %4 overflow<nsw, nuw> : i64
    %14 = llvm.getelementptr inbounds|nuw %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %15 = llvm.load %14 {alignment = 8 : i64, nontemporal} : !llvm.ptr -> f32
    %16 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %17 = llvm.extractvalue %3[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.getelementptr %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %19 = llvm.mlir.constant(9 : index) : i64
    %20 = llvm.mul %4, %19 overflow<nsw, nuw> : i64
    %21 = llvm.mlir.constant(2 : index) : i64
    %22 = llvm.mul %4, %21 overflow<nsw, nuw> : i64
    %23 = llvm.add %20, %22 overflow<nsw, nuw> : i64
    %24 = llvm.getelementptr inbounds|nuw %18[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %15, %24 : f32, !llvm.ptr
    %25 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %26 = llvm.mlir.constant(3 : index) : i64
    %27 = llvm.getelementptr %25[%26] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %28 = llvm.getelementptr inbounds|nuw %27[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %15, %28 : f32, !llvm.ptr
    %29 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.store %15, %29 : f32, !llvm.ptr
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %30 = llvm.extractvalue %5[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %31 = builtin.unrealized_conversion_cast %30 : i64 to index
    %32 = llvm.mlir.constant(4 : index) : i64
    %33 = builtin.unrealized_conversion_cast %32 : i64 to index
    %34 = llvm.mlir.constant(1 : index) : i64
    %35 = llvm.extractvalue %5[3] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %36 = llvm.alloca %34 x !llvm.array<3 x i64> : (i64) -> !llvm.ptr
    llvm.store %35, %36 : !llvm.array<3 x i64>, !llvm.ptr
    %37 = llvm.getelementptr %36[0, %4] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<3 x i64>
    %38 = llvm.load %37 : !llvm.ptr -> i64
    %39 = builtin.unrealized_conversion_cast %38 : i64 to index
    "test.op"() : () -> ()
    %40 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %41 = llvm.getelementptr %40[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64)>
    %42 = llvm.mlir.constant(1 : index) : i64
    %43 = llvm.add %42, %4 : i64
    %44 = llvm.getelementptr %41[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %45 = llvm.load %44 : !llvm.ptr -> i64
    %46 = builtin.unrealized_conversion_cast %45 : i64 to index
    %47 = llvm.extractvalue %0[0] : !llvm.struct<(i64, ptr)> 
    %48 = builtin.unrealized_conversion_cast %47 : i64 to index
    %49 = llvm.mlir.constant(3 : index) : i64
    %50 = builtin.unrealized_conversion_cast %49 : i64 to index
    "test.op"(%31, %33, %39, %46, %48, %50) : (index, index, index, index, index, index) -> ()
    %51 = llvm.mlir.constant(1 : index) : i64
    %52 = llvm.alloca %51 x !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %5, %52 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>, !llvm.ptr
    %53 = llvm.mlir.constant(3 : index) : i64
    %54 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %55 = llvm.insertvalue %53, %54[0] : !llvm.struct<(i64, ptr)> 
    %56 = llvm.insertvalue %52, %55[1] : !llvm.struct<(i64, ptr)> 
    %57 = builtin.unrealized_conversion_cast %56 : !llvm.struct<(i64, ptr)> to memref<*xf32>
    %58 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %59 = llvm.load %58 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
    %60 = builtin.unrealized_conversion_cast %59 : !llvm.struct<(ptr, ptr, i64)> to memref<f32>
    "test.op"(%57, %60, %6) : (memref<*xf32>, memref<f32>, memref<?x?x3xf32>) -> ()
    %61 = llvm.extractvalue %0[1] : !llvm.struct<(i64, ptr)> 
    %62 = llvm.load %61 : !llvm.ptr -> !llvm.ptr
    llvm.call @_mlir_memref_to_llvm_free(%62) : (!llvm.ptr) -> ()
    %63 = llvm.mlir.constant(2 : index) : i64
    %64 = llvm.mlir.constant(2 : index) : i64
    %65 = llvm.mlir.constant(1 : index) : i64
    %66 = llvm.mlir.constant(4 : index) : i64
    %67 = llvm.mlir.zero : !llvm.ptr
    %68 = llvm.getelementptr %67[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %69 = llvm.ptrtoint %68 : !llvm.ptr to i64
    %70 = llvm.mlir.addressof @c : !llvm.ptr
    %71 = llvm.getelementptr %70[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x f32>>
    %72 = llvm.mlir.constant(3735928559 : index) : i64
    %73 = llvm.inttoptr %72 : i64 to !llvm.ptr
    %74 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %75 = llvm.insertvalue %73, %74[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %76 = llvm.insertvalue %71, %75[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %77 = llvm.mlir.constant(0 : index) : i64
    %78 = llvm.insertvalue %77, %76[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %79 = llvm.insertvalue %63, %78[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %80 = llvm.insertvalue %64, %79[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %81 = llvm.insertvalue %64, %80[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %82 = llvm.insertvalue %65, %81[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    "test.op"() : () -> ()
    %83 = llvm.mlir.constant(1 : index) : i64
    %84 = llvm.mlir.zero : !llvm.ptr
    %85 = llvm.getelementptr %84[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %86 = llvm.ptrtoint %85 : !llvm.ptr to i64
    %87 = llvm.mlir.addressof @s : !llvm.ptr<1>
    %88 = llvm.getelementptr %87[0] : (!llvm.ptr<1>) -> !llvm.ptr<1>, f32
    %89 = llvm.mlir.constant(3735928559 : index) : i64
    %90 = llvm.inttoptr %89 : i64 to !llvm.ptr<1>
    %91 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64)>
    %92 = llvm.insertvalue %90, %91[0] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    %93 = llvm.insertvalue %88, %92[1] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    %94 = llvm.mlir.constant(0 : index) : i64
    %95 = llvm.insertvalue %94, %93[2] : !llvm.struct<(ptr<1>, ptr<1>, i64)> 
    return
  }
}
//--- mlir-opt --canonicalize
module {
  memref.global "private" constant @c : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> {alignment = 64 : i64}
  memref.global @s : memref<f32, 1> = dense<1.000000e+00>
  func.func @acc(%arg0: memref<4x?x3xf32>, %arg1: memref<4x4xf32, strided<[9, 2], offset: ?>>, %arg2: memref<4xf32, strided<[1], offset: 3>>, %arg3: memref<f32>, %arg4: index, %arg5: memref<*xf32>) {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg0[%arg4, %arg4, %arg4] {alignment = 8 : i64, nontemporal = true} : memref<4x?x3xf32>
    memref.store %0, %arg1[%arg4, %arg4] : memref<4x4xf32, strided<[9, 2], offset: ?>>
    memref.store %0, %arg2[%arg4] : memref<4xf32, strided<[1], offset: 3>>
    memref.store %0, %arg3[] : memref<f32>
    %dim = memref.dim %arg0, %c1 : memref<4x?x3xf32>
    %dim_0 = memref.dim %arg0, %arg4 : memref<4x?x3xf32>
    "test.op"() : () -> ()
    %dim_1 = memref.dim %arg5, %arg4 : memref<*xf32>
    %1 = memref.rank %arg5 : memref<*xf32>
    "test.op"(%dim, %c4, %dim_0, %dim_1, %1, %c3) : (index, index, index, index, index, index) -> ()
    %cast = memref.cast %arg0 : memref<4x?x3xf32> to memref<*xf32>
    %cast_2 = memref.cast %arg5 : memref<*xf32> to memref<f32>
    %cast_3 = memref.cast %arg0 : memref<4x?x3xf32> to memref<?x?x3xf32>
    "test.op"(%cast, %cast_2, %cast_3) : (memref<*xf32>, memref<f32>, memref<?x?x3xf32>) -> ()
    memref.dealloc %arg5 : memref<*xf32>
    "test.op"() : () -> ()
    return
  }
}

//=== copies
func.func @copy(%a: memref<?x2xf32>, %b: memref<?x2xf32>, %s: memref<?x2xf32, strided<[?, 2], offset: ?>>, %u: memref<*xf32>) {
  memref.copy %a, %b : memref<?x2xf32> to memref<?x2xf32>
  "test.op"() : () -> ()
  memref.copy %a, %s : memref<?x2xf32> to memref<?x2xf32, strided<[?, 2], offset: ?>>
  "test.op"() : () -> ()
  memref.copy %u, %s : memref<*xf32> to memref<?x2xf32, strided<[?, 2], offset: ?>>
  return
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  llvm.func @memrefCopy(i64, !llvm.ptr, !llvm.ptr)
  func.func @copy(%arg0: memref<?x2xf32>, %arg1: memref<?x2xf32>, %arg2: memref<?x2xf32, strided<[?, 2], offset: ?>>, %arg3: memref<*xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg3 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %1 = builtin.unrealized_conversion_cast %arg2 : memref<?x2xf32, strided<[?, 2], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg1 : memref<?x2xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %3 = builtin.unrealized_conversion_cast %arg0 : memref<?x2xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = llvm.mlir.constant(1 : index) : i64
    %5 = llvm.extractvalue %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %6 = llvm.mul %4, %5 : i64
    %7 = llvm.extractvalue %3[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %8 = llvm.mul %6, %7 : i64
    %9 = llvm.mlir.zero : !llvm.ptr
    %10 = llvm.getelementptr %9[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %11 = llvm.ptrtoint %10 : !llvm.ptr to i64
    %12 = llvm.mul %8, %11 : i64
    %13 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %14 = llvm.extractvalue %3[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %15 = llvm.getelementptr %13[%14] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %16 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %17 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.getelementptr %16[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    "llvm.intr.memcpy"(%18, %15, %12) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "test.op"() : () -> ()
    %19 = llvm.intr.stacksave : !llvm.ptr
    %20 = llvm.mlir.constant(2 : i64) : i64
    %21 = llvm.mlir.constant(1 : index) : i64
    %22 = llvm.alloca %21 x !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %3, %22 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>, !llvm.ptr
    %23 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %24 = llvm.insertvalue %20, %23[0] : !llvm.struct<(i64, ptr)> 
    %25 = llvm.insertvalue %22, %24[1] : !llvm.struct<(i64, ptr)> 
    %26 = llvm.mlir.constant(2 : i64) : i64
    %27 = llvm.mlir.constant(1 : index) : i64
    %28 = llvm.alloca %27 x !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %1, %28 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>, !llvm.ptr
    %29 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %30 = llvm.insertvalue %26, %29[0] : !llvm.struct<(i64, ptr)> 
    %31 = llvm.insertvalue %28, %30[1] : !llvm.struct<(i64, ptr)> 
    %32 = llvm.mlir.constant(1 : index) : i64
    %33 = llvm.alloca %32 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %25, %33 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %34 = llvm.alloca %32 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %31, %34 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %35 = llvm.mlir.zero : !llvm.ptr
    %36 = llvm.getelementptr %35[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %37 = llvm.ptrtoint %36 : !llvm.ptr to i64
    llvm.call @memrefCopy(%37, %33, %34) : (i64, !llvm.ptr, !llvm.ptr) -> ()
    llvm.intr.stackrestore %19 : !llvm.ptr
    "test.op"() : () -> ()
    %38 = llvm.intr.stacksave : !llvm.ptr
    %39 = llvm.mlir.constant(2 : i64) : i64
    %40 = llvm.mlir.constant(1 : index) : i64
    %41 = llvm.alloca %40 x !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> : (i64) -> !llvm.ptr
    llvm.store %1, %41 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>, !llvm.ptr
    %42 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %43 = llvm.insertvalue %39, %42[0] : !llvm.struct<(i64, ptr)> 
    %44 = llvm.insertvalue %41, %43[1] : !llvm.struct<(i64, ptr)> 
    %45 = llvm.mlir.constant(1 : index) : i64
    %46 = llvm.alloca %45 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %0, %46 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %47 = llvm.alloca %45 x !llvm.struct<(i64, ptr)> : (i64) -> !llvm.ptr
    llvm.store %44, %47 : !llvm.struct<(i64, ptr)>, !llvm.ptr
    %48 = llvm.mlir.zero : !llvm.ptr
    %49 = llvm.getelementptr %48[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %50 = llvm.ptrtoint %49 : !llvm.ptr to i64
    llvm.call @memrefCopy(%50, %46, %47) : (i64, !llvm.ptr, !llvm.ptr) -> ()
    llvm.intr.stackrestore %38 : !llvm.ptr
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @copy(%arg0: memref<?x2xf32>, %arg1: memref<?x2xf32>, %arg2: memref<?x2xf32, strided<[?, 2], offset: ?>>, %arg3: memref<*xf32>) {
    memref.copy %arg0, %arg1 : memref<?x2xf32> to memref<?x2xf32>
    "test.op"() : () -> ()
    memref.copy %arg0, %arg2 : memref<?x2xf32> to memref<?x2xf32, strided<[?, 2], offset: ?>>
    "test.op"() : () -> ()
    memref.copy %arg3, %arg2 : memref<*xf32> to memref<?x2xf32, strided<[?, 2], offset: ?>>
    return
  }
}

//=== known sizes and unread buffers
func.func private @sink(memref<*xf32>)
func.func @sizes(%n: index, %v: f32) -> (index, index, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloc(%c4, %n) : memref<?x?xf32>
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %columns = memref.dim %m, %c1 : memref<?x?xf32>
  %any = memref.cast %m : memref<?x?xf32> to memref<*xf32>
  func.call @sink(%any) : (memref<*xf32>) -> ()
  memref.copy %m, %m : memref<?x?xf32> to memref<?x?xf32>
  %x = memref.load %m[%c0, %c1] : memref<?x?xf32>
  %unread = memref.alloc() : memref<4xf32>
  memref.store %v, %unread[%c0] : memref<4xf32>
  memref.dealloc %unread : memref<4xf32>
  return %rows, %columns, %x : index, index, f32
}
//--- mlir-opt --canonicalize
module {
  func.func private @sink(memref<*xf32>)
  func.func @sizes(%arg0: index, %arg1: f32) -> (index, index, f32) {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc(%arg0) : memref<4x?xf32>
    %cast = memref.cast %alloc : memref<4x?xf32> to memref<*xf32>
    call @sink(%cast) : (memref<*xf32>) -> ()
    %0 = memref.load %alloc[%c0, %c1] : memref<4x?xf32>
    return %c4, %arg0, %0 : index, index, f32
  }
}
//--- mlir-opt --cse
module {
  func.func private @sink(memref<*xf32>)
  func.func @sizes(%arg0: index, %arg1: f32) -> (index, index, f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %alloc = memref.alloc(%c4, %arg0) : memref<?x?xf32>
    %dim = memref.dim %alloc, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %alloc, %c1 : memref<?x?xf32>
    %cast = memref.cast %alloc : memref<?x?xf32> to memref<*xf32>
    call @sink(%cast) : (memref<*xf32>) -> ()
    memref.copy %alloc, %alloc : memref<?x?xf32> to memref<?x?xf32>
    %0 = memref.load %alloc[%c0, %c1] : memref<?x?xf32>
    %alloc_1 = memref.alloc() : memref<4xf32>
    memref.store %arg1, %alloc_1[%c0] : memref<4xf32>
    memref.dealloc %alloc_1 : memref<4xf32>
    return %dim, %dim_0, %0 : index, index, f32
  }
}
//--- mlir-opt --mem2reg
module {
  func.func private @sink(memref<*xf32>)
  func.func @sizes(%arg0: index, %arg1: f32) -> (index, index, f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %alloc = memref.alloc(%c4, %arg0) : memref<?x?xf32>
    %dim = memref.dim %alloc, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %alloc, %c1 : memref<?x?xf32>
    %cast = memref.cast %alloc : memref<?x?xf32> to memref<*xf32>
    call @sink(%cast) : (memref<*xf32>) -> ()
    memref.copy %alloc, %alloc : memref<?x?xf32> to memref<?x?xf32>
    %0 = memref.load %alloc[%c0, %c1] : memref<?x?xf32>
    %alloc_1 = memref.alloc() : memref<4xf32>
    memref.store %arg1, %alloc_1[%c0] : memref<4xf32>
    memref.dealloc %alloc_1 : memref<4xf32>
    return %dim, %dim_0, %0 : index, index, f32
  }
}

//=== the width of an index
func.func @f(%i: index, %j: index, %m: memref<4x?xf32>) -> f32 {
  %r = memref.load %m[%i, %j] : memref<4x?xf32>
  return %r : f32
}
//--- mlir-opt --finalize-memref-to-llvm=index-bitwidth=32
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>) -> f32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
    %2 = builtin.unrealized_conversion_cast %arg2 : memref<4x?xf32> to !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)>
    %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)> 
    %4 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)> 
    %5 = llvm.mul %1, %4 overflow<nsw, nuw> : i32
    %6 = llvm.add %5, %0 overflow<nsw, nuw> : i32
    %7 = llvm.getelementptr inbounds|nuw %3[%6] : (!llvm.ptr, i32) -> !llvm.ptr, f32
    %8 = llvm.load %7 : !llvm.ptr -> f32
    return %8 : f32
  }
}

//=== a negative stride
func.func @f(%view: memref<4xf32, strided<[-2], offset: 6>>, %i: index) -> f32 {
  %r = memref.load %view[%i] : memref<4xf32, strided<[-2], offset: 6>>
  return %r : f32
}
//--- mlir-opt --finalize-memref-to-llvm | departs: negative-stride
module {
  func.func @f(%arg0: memref<4xf32, strided<[-2], offset: 6>>, %arg1: index) -> f32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xf32, strided<[-2], offset: 6>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(6 : index) : i64
    %4 = llvm.getelementptr %2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %5 = llvm.mlir.constant(-2 : index) : i64
    %6 = llvm.mul %0, %5 overflow<nsw, nuw> : i64
    %7 = llvm.getelementptr inbounds|nuw %4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.load %7 : !llvm.ptr -> f32
    return %8 : f32
  }
}

//=== a positive stride
func.func @f(%view: memref<4xf32, strided<[2], offset: 6>>, %i: index) -> f32 {
  %r = memref.load %view[%i] : memref<4xf32, strided<[2], offset: 6>>
  return %r : f32
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<4xf32, strided<[2], offset: 6>>, %arg1: index) -> f32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xf32, strided<[2], offset: 6>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(6 : index) : i64
    %4 = llvm.getelementptr %2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %5 = llvm.mlir.constant(2 : index) : i64
    %6 = llvm.mul %0, %5 overflow<nsw, nuw> : i64
    %7 = llvm.getelementptr inbounds|nuw %4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.load %7 : !llvm.ptr -> f32
    return %8 : f32
  }
}
