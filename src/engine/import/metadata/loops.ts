// `!llvm.loop` as a `#llvm.loop_annotation`. As upstream, one property that MLIR does not know drops the whole node.
import * as loop from '../../dialects/llvm/metadata/loops.ts';
import type { DialectAttr, IntegerAttr, Location } from '../../ir/attributes/attributes.ts';
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { I1, I32 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { stringIn, type Metadata, type MetadataTuple } from '../../llvm-ir/model/metadata.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { MAX_NESTING } from '../../support/limits.ts';
import type { ParamsOf } from '../../syntax/declare/define-attribute.ts';
import type { ModuleImporter } from '../module-importer.ts';
import { Trie } from '../../support/trie.ts';

type Annotation = DialectAttr<ParamsOf<typeof loop.LoopAnnotation>>;
type Arguments = readonly (Metadata | undefined)[];

export class LoopAnnotations {
  private readonly importer: ModuleImporter;
  private readonly imported = new Map<Metadata, Annotation | undefined | null>();
  /** Each loop has a node of its own, and most say the same. */
  private readonly byProperties = new Trie<Annotation>();
  private depth = 0;

  constructor(importer: ModuleImporter) {
    this.importer = importer;
  }

  of(node: Metadata | undefined): Annotation | undefined {
    if (node?.kind !== 'tuple' || this.depth > MAX_NESTING) return undefined;
    const annotation = this.propertiesOf(node);
    const [startLoc, endLoc] = node.operands
      .filter(isPosition)
      .slice(0, 2)
      .map((position) => this.locationOf(position));
    if (annotation === null || !(startLoc || endLoc)) return annotation ?? undefined;
    return loop.LoopAnnotation.create(this.importer.context, { ...annotation?.params, startLoc, endLoc });
  }

  private locationOf(position: Metadata | undefined): Location | undefined {
    const location = this.importer.locations.of(position);
    return location.form === 'fused' ? location : undefined;
  }

  /** The loop's hints, without its debug locations. `null` where the node is dropped, and nothing where it has none. */
  private propertiesOf(node: MetadataTuple): Annotation | undefined | null {
    const [self, ...operands] = node.operands;
    const alike = self === node ? this.byProperties.along(operands.filter((item) => !isPosition(item))) : undefined;
    if (alike?.value) return alike.value;
    if (!this.imported.has(node)) {
      // A loop can be its own followup.
      this.imported.set(node, null);
      this.depth++;
      const reader = new LoopReader(this.importer, node);
      this.imported.set(node, reader.read());
      this.depth--;
      if (reader.hasLosses) this.importer.dropped.add("a property of '!llvm.loop'", node.span);
      else if (alike) alike.value = this.imported.get(node) ?? undefined;
    }
    return this.imported.get(node);
  }
}

class LoopReader {
  hasLosses = false;
  private readonly importer: ModuleImporter;
  private readonly node: MetadataTuple;
  /** Those that have not been read yet. */
  private readonly properties = new Map<ByteString, Arguments>();
  /** Whether a property of the attribute being read is malformed. */
  private isMalformed = false;

  constructor(importer: ModuleImporter, node: MetadataTuple) {
    this.importer = importer;
    this.node = node;
  }

  read(): Annotation | undefined | null {
    const annotation = this.collect() ? this.annotation() : null;
    if (annotation !== null && this.properties.size === 0) return annotation;
    this.hasLosses = true;
    return null;
  }

  private collect(): boolean {
    const [self, ...operands] = this.node.operands;
    if (self !== this.node) return false;
    for (const operand of operands) {
      if (isPosition(operand)) continue;
      const [head, ...values] = operand?.kind === 'tuple' ? operand.operands : [];
      const name = stringIn(head);
      if (name === undefined || this.properties.has(name)) return false;
      this.properties.set(name, values);
    }
    return true;
  }

  private annotation(): Annotation | undefined | null {
    const transformations = {
      vectorize: this.group(loop.LoopVectorize, {
        disable: negated(this.boolean('llvm.loop.vectorize.enable')),
        predicateEnable: this.boolean('llvm.loop.vectorize.predicate.enable'),
        scalableEnable: this.boolean('llvm.loop.vectorize.scalable.enable'),
        width: this.count('llvm.loop.vectorize.width'),
        followupVectorized: this.followup('llvm.loop.vectorize.followup_vectorized'),
        followupEpilogue: this.followup('llvm.loop.vectorize.followup_epilogue'),
        followupAll: this.followup('llvm.loop.vectorize.followup_all'),
      }),
      interleave: this.group(loop.LoopInterleave, { count: this.count('llvm.loop.interleave.count')! }),
      unroll: this.group(loop.LoopUnroll, {
        disable: this.isDisabled('llvm.loop.unroll'),
        count: this.count('llvm.loop.unroll.count'),
        runtimeDisable: this.flag('llvm.loop.unroll.runtime.disable'),
        full: this.flag('llvm.loop.unroll.full'),
        followupUnrolled: this.followup('llvm.loop.unroll.followup_unrolled'),
        followupRemainder: this.followup('llvm.loop.unroll.followup_remainder'),
        followupAll: this.followup('llvm.loop.unroll.followup_all'),
      }),
      unrollAndJam: this.group(loop.LoopUnrollAndJam, {
        disable: this.isDisabled('llvm.loop.unroll_and_jam'),
        count: this.count('llvm.loop.unroll_and_jam.count'),
        followupOuter: this.followup('llvm.loop.unroll_and_jam.followup_outer'),
        followupInner: this.followup('llvm.loop.unroll_and_jam.followup_inner'),
        followupRemainderOuter: this.followup('llvm.loop.unroll_and_jam.followup_remainder_outer'),
        followupRemainderInner: this.followup('llvm.loop.unroll_and_jam.followup_remainder_inner'),
        followupAll: this.followup('llvm.loop.unroll_and_jam.followup_all'),
      }),
      licm: this.group(loop.LoopLicm, {
        disable: this.flag('llvm.licm.disable'),
        versioningDisable: this.flag('llvm.loop.licm_versioning.disable'),
      }),
      distribute: this.group(loop.LoopDistribute, {
        disable: negated(this.boolean('llvm.loop.distribute.enable')),
        followupCoincident: this.followup('llvm.loop.distribute.followup_coincident'),
        followupSequential: this.followup('llvm.loop.distribute.followup_sequential'),
        followupFallback: this.followup('llvm.loop.distribute.followup_fallback'),
        followupAll: this.followup('llvm.loop.distribute.followup_all'),
      }),
      pipeline: this.group(loop.LoopPipeline, {
        disable: this.boolean('llvm.loop.pipeline.disable'),
        initiationinterval: this.count('llvm.loop.pipeline.initiationinterval'),
      }),
      peeled: this.group(loop.LoopPeeled, { count: this.count('llvm.loop.peeled.count') }),
      unswitch: this.group(loop.LoopUnswitch, { partialDisable: this.flag('llvm.loop.unswitch.partial.disable') }),
    };
    const fields = {
      ...transformations,
      disableNonforced: this.flag('llvm.loop.disable_nonforced'),
      mustProgress: this.flag('llvm.loop.mustprogress'),
      isVectorized: this.boolean('llvm.loop.isvectorized', I32),
      parallelAccesses: this.parallelAccesses(),
    };
    return this.isMalformed ? null : this.group(loop.LoopAnnotation, fields);
  }

  /** Nothing where no field is set, or one is malformed. */
  private group<Fields extends object, Result>(
    definition: { create(context: Context, fields: Fields): Result },
    fields: NoInfer<Fields>,
  ): Result | undefined {
    const isUsable = !this.isMalformed && Object.values(fields).some((value) => value !== undefined);
    this.isMalformed = false;
    return isUsable ? definition.create(this.importer.context, fields) : undefined;
  }

  private malformed(): undefined {
    this.isMalformed = this.hasLosses = true;
    return undefined;
  }

  private take(name: string): Arguments | undefined {
    if (this.properties.size === 0) return undefined;
    const values = this.properties.get(name);
    this.properties.delete(name);
    return values;
  }

  private flag(name: string): true | undefined {
    const values = this.take(name);
    return values && (values.length === 0 || this.malformed());
  }

  private isDisabled(transformation: string): boolean | undefined {
    const [enable, disable] = [this.flag(`${transformation}.enable`), this.flag(`${transformation}.disable`)];
    return enable && disable ? this.malformed() : (disable ?? negated(enable));
  }

  private integer(name: string, type: Type): bigint | undefined {
    const values = this.take(name);
    if (!values) return undefined;
    const constant = values.length === 1 && values[0]?.kind === 'value' ? values[0].value : undefined;
    return constant?.kind === 'integer' && constant.type === type ? constant.value : this.malformed();
  }

  private boolean(name: string, type: Type = I1): boolean | undefined {
    const value = this.integer(name, type);
    return value === undefined ? undefined : value !== 0n;
  }

  private count(name: string): IntegerAttr | undefined {
    const value = this.integer(name, I32);
    return value === undefined ? undefined : integerAttr(this.importer.context, I32, value);
  }

  private followup(name: string): Annotation | undefined {
    const values = this.take(name);
    if (!values) return undefined;
    return values.length === 1 && values[0]?.kind === 'tuple' ? this.importer.loops.of(values[0]) : this.malformed();
  }

  private parallelAccesses(): ParamsOf<typeof loop.LoopAnnotation>['parallelAccesses'] | undefined {
    const { aliasing } = this.importer;
    const values = this.take('llvm.loop.parallel_accesses');
    if (values?.length === 0) return this.malformed();
    const groups = values?.flatMap((value) => {
      const listed = aliasing.accessGroups(value) ?? [];
      return listed.every((group) => aliasing.isInUse(group)) ? listed : [];
    });
    return groups?.length ? groups : undefined;
  }
}

function isPosition(operand: Metadata | undefined): boolean {
  return operand?.kind === 'DILocation';
}

function negated(value: boolean | undefined): boolean | undefined {
  return value === undefined ? undefined : !value;
}
