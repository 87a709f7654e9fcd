import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { entering, leaving, RegionBranch } from '../../ir/interfaces/region-branch.ts';
import { ViewLike } from '../../ir/interfaces/view-like.ts';
import * as memref from './operations.ts';

const VIEWS: readonly OpDefinition[] = [
  memref.AssumeAlignment,
  memref.Cast,
  memref.CollapseShape,
  memref.ExpandShape,
  memref.MemorySpaceCast,
  memref.ReinterpretCast,
  memref.Reshape,
  memref.SubView,
  memref.Transpose,
  memref.View,
];

export const MEMREF_INTERFACES: readonly Model[] = [
  ...VIEWS.map((definition) => ViewLike.attach(definition, ({ operation }) => operation.operands[0])),
  ViewLike.attach(memref.ExtractStridedMetadata, ({ source, base_buffer }, result) =>
    result === base_buffer ? source : undefined,
  ),
  ViewLike.attach(memref.DistinctObjects, ({ sources }, result) => sources[result.index]),
  RegionBranch.attach(memref.AllocaScope, ({ operation, body }, from) => [
    from === operation ? entering(body) : leaving(operation, from.operands),
  ]),
];
