// The function that decides in a run which of several buffers to free. Buffers are known by their addresses.

export const HELPER_NAME = 'dealloc_helper';

/**
 * Of several entries for one buffer, the first frees it. Upstream's takes the first whatever its condition, which is right
 * only where the conditions are in order: none is false where a later one for the same buffer is true.
 */
export function helperText(name: string, areConditionsInOrder: boolean): string {
  const isFirst = areConditionsInOrder
    ? '%is_other = arith.cmpi ne, %earlier, %address : index'
    : `%differs = arith.cmpi ne, %earlier, %address : index
        %was_owned = memref.load %conditions[%j] : memref<?xi1>
        %is_other = arith.select %was_owned, %differs, %true : i1`;
  return `
    func.func private @${name}(%buffers: memref<?xindex>, %retained: memref<?xindex>, %conditions: memref<?xi1>,
                               %to_free: memref<?xi1>, %ownerships: memref<?xi1>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %true = arith.constant true
      %false = arith.constant false
      %buffer_count = memref.dim %buffers, %c0 : memref<?xindex>
      %retained_count = memref.dim %retained, %c0 : memref<?xindex>
      scf.for %i = %c0 to %retained_count step %c1 {
        memref.store %false, %ownerships[%i] : memref<?xi1>
      }
      scf.for %i = %c0 to %buffer_count step %c1 {
        %address = memref.load %buffers[%i] : memref<?xindex>
        %condition = memref.load %conditions[%i] : memref<?xi1>
        %is_dropped = scf.for %j = %c0 to %retained_count step %c1 iter_args(%so_far = %true) -> i1 {
          %kept = memref.load %retained[%j] : memref<?xindex>
          %is_same = arith.cmpi eq, %kept, %address : index
          scf.if %is_same {
            %old = memref.load %ownerships[%j] : memref<?xi1>
            %new = arith.ori %old, %condition : i1
            memref.store %new, %ownerships[%j] : memref<?xi1>
          }
          %is_other = arith.cmpi ne, %kept, %address : index
          %still = arith.andi %so_far, %is_other : i1
          scf.yield %still : i1
        }
        %is_first = scf.for %j = %c0 to %i step %c1 iter_args(%so_far = %is_dropped) -> i1 {
          %earlier = memref.load %buffers[%j] : memref<?xindex>
          ${isFirst}
          %still = arith.andi %so_far, %is_other : i1
          scf.yield %still : i1
        }
        %is_freed = arith.andi %is_first, %condition : i1
        memref.store %is_freed, %to_free[%i] : memref<?xi1>
      }
      return
    }`;
}
