// What the steps refuse, where upstream crashes or goes on to another program.
import { expect, test } from 'vitest';
import { convert } from '../../../driver/conversion.ts';
import { afterPasses } from '../../../testing/passes.ts';

const scheduled = (steps: string) => `!h = !transform.any_op
!t = tensor<8xf32>
module attributes {transform.with_named_sequence} {
  func.func private @next() -> !t
  func.func @f(%a: !t) -> (!t, index) {
    %b = call @next() : () -> !t
    %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 4)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        ins(%b : !t) outs(%a : !t) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
    } -> !t
    %n = tensor.rank %r : !t
    return %r, %n : !t, index
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %call = transform.structured.match ops{["func.call"]} in %root : (!h) -> !h
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %rank = transform.structured.match ops{["tensor.rank"]} in %root : (!h) -> !h
    ${steps}
    transform.yield
  }
}`;

const tiling = (rest: string, operands = '!h') =>
  `%tile, %loop = transform.structured.tile_using_for ${rest} : (${operands}) -> (!h, !h)`;

test.each([
  [tiling('%call tile_sizes [2]'), "'func.call' cannot be tiled"],
  [tiling('%op tile_sizes [-4]'), 'a tile size is negative'],
  [tiling('%op tile_sizes [3]'), 'index 0 of operand #0 would pick other elements'],
  [tiling('%op tile_sizes [4] interchange = [1]'), 'is no permutation'],
  [tiling('%op tile_sizes [[4]]'), 'scalable tile sizes are not supported'],
  [tiling('%op tile_sizes [%rank]', '!h, !h'), 'a size is not computed before the operation'],
  [tiling('%op tile_sizes [%call]', '!h, !h'), 'a single index-type result'],
  [
    `${tiling('%op tile_sizes [4]')}\n%fused:2 = transform.structured.fuse_into_containing_op %call into %loop : (!h, !h) -> (!h, !h)`,
    'it has effects',
  ],
])('refuses %s', (steps, message) => {
  expect(() => afterPasses(scheduled(steps), '--transform-interpreter')).toThrow(message);
});

test('a stage that is made again is the same as at first, where one script tiles and the next fuses', () => {
  const text = `!h = !transform.any_op
!t = tensor<?xf32>
module attributes {transform.with_named_sequence} {
  func.func @f(%a: !t, %b: !t, %x: f32) -> !t {
    %start = linalg.fill ins(%x : f32) outs(%b : !t) -> !t
    %r = linalg.copy ins(%a : !t) outs(%start : !t) -> !t
    return %r : !t
  }
  transform.named_sequence @tile(%root: !h) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!h) -> !h
    %tiled:2 = transform.structured.tile_using_forall %op tile_sizes [4] : (!h) -> (!h, !h)
    transform.yield
  }
  transform.named_sequence @fuse(%root: !h) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %fused:2 = transform.structured.fuse_into_containing_op %fill into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}`;
  const scripts = ['tile', 'fuse'].map((name) => `--transform-interpreter=entry-point=${name}`);
  const [first, replayed] = [scripts, [...scripts, '--cse']].map((pipeline) => {
    const conversion = convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline });
    conversion.module(1);
    return conversion.mlir(2)!.text;
  });
  expect(first).toContain('scf.forall');
  expect(replayed).toBe(first);
});
