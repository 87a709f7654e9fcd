// What a module's attributes say of its target. An export and a run both go by this.
import type { StatedTarget } from '../../interpreter/interfaces.ts';
import { Trap } from '../../interpreter/stops.ts';
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import type { Operation } from '../../ir/operation.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { DataLayoutSpec } from '../dlti/attributes.ts';
import { layoutSpecOf } from '../dlti/from-layout-string.ts';
import { layoutText, UnsupportedLayout } from '../dlti/to-layout-string.ts';
import { keptText } from './kept.ts';

export function stringOn(source: Operation, name: string): ByteString | undefined {
  const attribute = source.attribute(name);
  return attribute?.kind === 'string' ? attribute.value : undefined;
}

/** The string that the import kept, unless the spec has been edited since. */
function keptLayout(source: Operation): ByteString | undefined {
  const text = keptText(source, 'data_layout');
  const spec = source.attribute(DataLayoutSpec.name);
  // A faulty string is handed on, to be reported.
  if (text === undefined || !spec || parseDataLayout(text).errors.length > 0) return text;
  return spec === layoutSpecOf(source.context, text) ? text : undefined;
}

/** The spec that the importer gives a module without a layout stands for none. */
export function layoutOf(source: Operation): ByteString | undefined {
  const spec = source.attribute(DataLayoutSpec.name);
  const isStated = DataLayoutSpec.is(spec) && spec !== layoutSpecOf(source.context, '');
  return stringOn(source, 'llvm.data_layout') ?? keptLayout(source) ?? (isStated ? layoutText(spec.params) : undefined);
}

export function statedTarget(module: Operation): StatedTarget {
  try {
    return { triple: stringOn(module, 'llvm.target_triple'), layout: layoutOf(module) };
  } catch (error) {
    throw error instanceof UnsupportedLayout ? new Trap('unsupported', error.message) : error;
  }
}
