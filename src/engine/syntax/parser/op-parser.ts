import type { Location } from '../../ir/attributes/attributes.ts';
import { Block } from '../../ir/block.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { lineInsertionFix } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { braceSpan, findBraceFault } from './braces.ts';
import { parseLocation } from './location-parser.ts';
import { Parser } from './parser.ts';
import { skipStatement } from './recovery.ts';
import { Scopes, type Isolation, type OperandName } from './scopes.ts';
import { parseOperation } from './statement-parser.ts';
import { SyntaxFailure } from './token-parser.ts';

/** A location, or the name of an alias for one that is defined further down. */
export type WrittenLocation = Location | { readonly kind: 'deferred'; readonly name: string; readonly span: Span };

/** An argument of an entry block that the operation's own syntax declares, as a function's signature does. */
export interface RegionArgument {
  readonly name: string;
  readonly span: Span;
  readonly type: Type;
  readonly location?: WrittenLocation;
}

export interface RegionOptions {
  readonly arguments?: readonly RegionArgument[];
  /** Added, in a block made for it if need be, where the region does not end in a terminator. */
  readonly terminator?: OpDefinition;
}

function isolationOf(owner: OpDefinition | undefined): Isolation {
  if (owner?.traits.opaque) return 'unknown';
  return owner?.traits.isolatedFromAbove ? 'isolated' : 'open';
}

/** Reads the pieces of operations. Custom forms use it for their own. */
export class OpParser extends Parser {
  readonly scopes = new Scopes(this.diagnostics, this.mentions, this.context.disputedValues);
  readonly braceFault = findBraceFault(this.text);
  /** The operation whose regions are being read. */
  owner: OpDefinition | undefined = undefined;
  readonly deferredLocations: { target: { loc: Location | undefined }; name: string; span: Span }[] = [];

  /** A `%name =` that starts a line is the next operation's result, though MLIR takes it for an operand. */
  get atOperand(): boolean {
    return this.atKind('value') && !(this.startsLine && this.peek(() => (this.advance(), this.at('='))));
  }

  operand(): OperandName {
    if (!this.atKind('value')) throw this.expected('SSA operand');
    const { start } = this;
    const name = this.take();
    const hasNumber = this.atKind('hash') && /^#\d+$/.test(this.spelling);
    const number = hasNumber ? Number(this.take().slice(1)) : 0;
    return { name, number, span: this.spanFrom(start) };
  }

  /** Any number, with commas between. */
  operands(): OperandName[] {
    return this.atOperand ? this.commaSeparated(() => this.operand()) : [];
  }

  /** `%a, %b : i32, i64`, or nothing. */
  typedOperands(): { operands: OperandName[]; types: Type[] } {
    const operands = this.operands();
    if (operands.length === 0) return { operands, types: [] };
    this.expect(':');
    return { operands, types: this.types() };
  }

  successor(): Block {
    if (!this.atKind('block')) throw this.expected('block name');
    const { span } = this;
    const block = this.scopes.block(this.take(), span);
    this.mentions?.push({ role: 'block', span, block, isDefinition: false });
    return block;
  }

  /** `^block` or `^block(%a, %b : i32, i64)`. */
  successorWithOperands(): { block: Block; operands: OperandName[]; types: Type[] } {
    const block = this.successor();
    return { block, ...(this.at('(') ? this.inside('()', () => this.typedOperands()) : { operands: [], types: [] }) };
  }

  /** The `%name` of a region's argument. Its type comes later, or from elsewhere. */
  argumentName(): { name: string; span: Span } {
    if (!this.atKind('value')) throw this.expected('SSA operand');
    return { span: this.span, name: this.take() };
  }

  optionalLocation(): WrittenLocation | undefined {
    if (!this.accept('loc')) return undefined;
    return this.inside('()', () => {
      const { span, spelling: name } = this;
      if (!this.atKind('hash') || name.includes('.') || this.attributeAliases.has(name)) return parseLocation(this);
      this.advance();
      this.mentions?.push({ role: 'alias', span, name, isDefinition: false });
      return { kind: 'deferred', name, span };
    });
  }

  setLocation(target: { loc: Location | undefined }, location: WrittenLocation | undefined): void {
    if (location?.kind === 'deferred')
      this.deferredLocations.push({ target, name: location.name, span: location.span });
    else target.loc = location;
  }

  region({ arguments: entryArguments = [], terminator }: RegionOptions = {}): Region {
    const { start, owner } = this;
    const region = new Region();
    const fault = this.braceFault?.kind === 'unclosed' && this.braceFault.brace === start ? this.braceFault : undefined;
    const end = fault?.end ?? this.text.length;
    this.expect('{');
    if (fault && this.start >= end) throw this.failure("this '{' is never closed", braceSpan(fault));
    this.nested(() =>
      this.scopes.inRegion(isolationOf(owner), () => {
        this.beginEntryBlock(region, entryArguments);
        while (this.start < end && (!this.at('}') || this.start === this.braceFault?.brace)) {
          if (this.atKind('block')) this.blockLabel(region);
          else parseOperation(this, region.last ?? region.insert(new Block()), owner);
        }
        if (this.scopes.missingBlocks().length === 1) this.blameMissingLabel(region);
      }),
    );
    this.owner = owner;
    const closingBrace = this.span;
    if (fault || !this.accept('}')) this.reportUnclosed({ start, end: start + 1 });
    region.span = this.spanFrom(start);
    if (terminator) this.ensureTerminator(region, terminator, closingBrace);
    return region;
  }

  private beginEntryBlock(region: Region, entryArguments: NonNullable<RegionOptions['arguments']>): void {
    if (entryArguments.length > 0 && this.atKind('block')) {
      throw this.failure('invalid block name in region with named arguments');
    }
    if (entryArguments.length > 0 || !(this.at('}') || this.atKind('block'))) region.insert(new Block());
    for (const argument of entryArguments) this.defineArgument(region.first!, argument);
  }

  private hasReportedUnclosed = false;

  /** Whether a region has just ended without its `}`. The missing line may also have held the rest of the operation. */
  get followsLostBrace(): boolean {
    return this.hasReportedUnclosed && this.braceFault?.kind === 'unclosed' && this.start === this.braceFault.end;
  }

  private reportUnclosed(openingBrace: Span): void {
    if (this.hasReportedUnclosed) return;
    this.hasReportedUnclosed = true;
    const [indentation] = /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf('\n', openingBrace.start) + 1))!;
    const fixes = [lineInsertionFix(this.text, this.previousEnd, `${indentation}}`, "Add '}'")];
    this.report(this.expected("'}'", { notes: [{ message: "to match this '{'", span: openingBrace }], fixes }));
  }

  /** Where operations follow a terminator and a block is undefined, the one fault is that block's missing label. */
  private blameMissingLabel(region: Region): void {
    const ended = region
      .blocks()
      .flatMap((block) => block.operations().find((op) => op.next && op.has('terminator')) ?? []);
    if (ended.length !== 1) return;
    const [terminator] = ended;
    const { span } = terminator.next!;
    const notes = [{ message: 'the block above ends here', span: terminator.span }];
    const [label] = this.scopes.missingBlocks();
    this.scopes.forgiveMissingNames();
    this.diagnostics.error(
      'undefined-block',
      span,
      `reference to an undefined block '${label}': expected its label before this operation`,
      { notes },
    );
    const rest = region.insert(new Block(span), terminator.block!.next);
    while (terminator.next) rest.insert(terminator.next);
  }

  private ensureTerminator(region: Region, terminator: OpDefinition, span: Span): void {
    const block = region.last ?? region.insert(new Block());
    if (block.last?.has('terminator') || block.last?.has('broken')) return;
    const regions = terminator.regionSlots.flatMap(([, kind]) => (kind === 'one-block' ? new Region() : []));
    for (const inner of regions) inner.insert(new Block());
    block.insert(new Operation(this.context, terminator, { span, loc: undefined }, { regions }));
  }

  private blockLabel(region: Region): void {
    const { span, spelling: name } = this;
    let block = this.scopes.block(this.take(), span);
    if (block.region) {
      const notes = [{ message: 'previously defined here', span: block.span }];
      this.diagnostics.error('redefinition', span, `redefinition of block '${name}'`, { notes });
      if (block === region.last && !block.first) return void skipStatement(this, span.start);
      block = new Block();
    }
    block.span = span;
    region.insert(block);
    this.mentions?.push({ role: 'block', span, block, isDefinition: true });
    try {
      if (this.at('(')) this.list('()', () => this.blockArgument(block));
      this.expect(':');
    } catch (failure) {
      if (!(failure instanceof SyntaxFailure)) throw failure;
      this.report(failure);
      // The arguments after the error are defined too, so that their uses are not reported.
      for (const named of skipStatement(this, span.start).declaredNames.slice(block.arguments.length)) {
        this.defineArgument(block, { ...named, type: INVALID_TYPE });
      }
    }
  }

  private blockArgument(block: Block): void {
    this.defineArgument(block, { ...this.argumentName(), type: this.colonType(), location: this.optionalLocation() });
  }

  private defineArgument(block: Block, { name, span, type, location }: RegionArgument): void {
    const argument = block.addArgument(type, { span, loc: undefined });
    this.setLocation(argument, location);
    this.scopes.define(name, span, [argument]);
  }
}
