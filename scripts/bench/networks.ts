// Neural networks on tensors, in the form that the exporters of frameworks give them.
import { MARKER } from './measure.ts';
import { repeated } from './programs.ts';

const [ROWS, WEIGHTS, BIAS] = ['tensor<8x16xf32>', 'tensor<16x16xf32>', 'tensor<16xf32>'];
const OPERATIONS_PER_LAYER = 5;

/** A dense layer, to whose output its input is added. */
function layer(n: number): string {
  return `
  %empty${n} = tensor.empty() : ${ROWS}
  %zeros${n} = linalg.fill ins(%zero : f32) outs(%empty${n} : ${ROWS}) -> ${ROWS}
  %product${n} = linalg.matmul ins(%x${n}, %weights : ${ROWS}, ${WEIGHTS}) outs(%zeros${n} : ${ROWS}) -> ${ROWS}
  %bias${n} = linalg.broadcast ins(%bias : ${BIAS}) outs(%empty${n} : ${ROWS}) dimensions = [0]
  %active${n} = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%product${n}, %bias${n} : ${ROWS}, ${ROWS}) outs(%empty${n} : ${ROWS}) {
  ^bb0(%p: f32, %b: f32, %out: f32):
    %sum = arith.addf %p, %b : f32
    %positive = arith.maximumf %sum, %floor : f32
    linalg.yield %positive : f32
  } -> ${ROWS}
  %x${n + 1} = linalg.add ins(%active${n}, %x${n} : ${ROWS}, ${ROWS}) outs(%empty${n} : ${ROWS}) -> ${ROWS}`;
}

/** With `operations` of linalg in all, in functions of `operationsPerFunction`. */
export function network(operations: number, operationsPerFunction: number): string {
  const layers = operationsPerFunction / OPERATIONS_PER_LAYER;
  const stack = (n: number): string => `
func.func @stack${n}(%x0: ${ROWS}, %weights: ${WEIGHTS}, %bias: ${BIAS}) -> ${ROWS} {
  %zero = arith.constant 0.0 : f32
  %floor = arith.constant ${n === 0 ? MARKER : n}.0 : f32${repeated(layers, layer)}
  return %x${layers} : ${ROWS}
}`;
  return `#same = affine_map<(i, j) -> (i, j)>${repeated(operations / operationsPerFunction, stack)}`;
}
