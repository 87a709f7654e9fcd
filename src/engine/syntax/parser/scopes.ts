// What `%names` and `^names` refer to. Either may be used before it is defined.
import { Block } from '../../ir/block.ts';
import { quotedType } from '../../ir/text/style.ts';
import { INVALID_TYPE, UNKNOWN_TYPE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { Value } from '../../ir/value.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { MOST_SUGGESTIONS, numberedAlike, suggestName } from '../../support/near-miss.ts';
import type { Span } from '../../support/span.ts';
import type { Mention } from './mentions.ts';

/** `%name` or `%name#number`, as written and not yet looked up. */
export interface OperandName {
  /** With the sigil. */
  readonly name: string;
  readonly number: number;
  readonly span: Span;
}

interface ForwardUse extends OperandName {
  readonly placeholder: Value;
}

/** Where it is `unknown`, a region may use the names around it, and may also define them anew. */
export type Isolation = 'isolated' | 'open' | 'unknown';

interface RegionScope {
  readonly valueNames: string[];
  /** The outer values whose names it has taken. */
  hidden?: Map<string, readonly Value[]>;
  readonly blocks: Map<string, Block>;
  /** Set where error recovery skipped text that may have defined names, so that their uses are not reported too. */
  forgivesMissingNames: boolean;
}

export class Scopes {
  private readonly diagnostics: Diagnostics;
  private readonly mentions: Mention[] | undefined;
  private readonly values = new Map<string, readonly Value[]>();
  private forwardUses = new Map<string, ForwardUse[]>();
  private readonly regions: RegionScope[] = [];
  private readonly disputed: Set<Value>;
  /** Whether an operand of the present operation has the wrong type. If so, the result types may be wrong as well. */
  private isMistyped = false;
  /** The names defined since the innermost region of unknown isolation began. Any other may be defined anew. */
  private ownNames: Set<string> | undefined = undefined;
  private suggestionsLeft = MOST_SUGGESTIONS;

  constructor(diagnostics: Diagnostics, mentions: Mention[] | undefined, disputed: Set<Value>) {
    this.disputed = disputed;
    this.diagnostics = diagnostics;
    this.mentions = mentions;
  }

  /** Runs `parse` in the scope of a new region. Where that is isolated, what it uses must be defined by its end. */
  inRegion(isolation: Isolation, parse: () => void): void {
    const isIsolated = isolation === 'isolated';
    const { ownNames } = this;
    if (isolation === 'unknown') this.ownNames = new Set();
    const scope: RegionScope = { valueNames: [], blocks: new Map(), forgivesMissingNames: false };
    const outerUses = this.forwardUses;
    if (isIsolated) this.forwardUses = new Map();
    this.regions.push(scope);
    try {
      parse();
      if (scope.forgivesMissingNames) return this.forwardUses.clear();
      if (isIsolated) this.reportUndefinedValues();
      this.reportUndefinedBlocks(scope);
    } finally {
      this.forwardUses = outerUses;
      this.forgetNames(this.regions.pop()!);
      this.ownNames = ownNames;
    }
  }

  private forgetNames({ valueNames, hidden }: RegionScope): void {
    for (const name of valueNames) {
      this.values.delete(name);
      this.ownNames?.delete(name);
    }
    if (hidden) for (const [name, group] of hidden) this.values.set(name, group);
  }

  /** The labels that the present region has used and not defined. */
  missingBlocks(): string[] {
    return [...this.regions.at(-1)!.blocks].flatMap(([name, block]) => (block.region ? [] : name));
  }

  forgiveMissingNames(): void {
    this.regions.at(-1)!.forgivesMissingNames = true;
  }

  /** Call it once the operation's operands have been looked up. */
  endOperation(results: readonly Value[]): void {
    if (this.isMistyped) for (const result of results) this.disputed.add(result);
    this.isMistyped = false;
  }

  /** The first value of this name, if it is defined by now. */
  lookup(name: string): Value | undefined {
    return this.values.get(name)?.[0];
  }

  /** The value of this name. After an error, a placeholder that the verifier skips. */
  use(operand: OperandName, type: Type): Value {
    const { name, number, span } = operand;
    const group = this.values.get(name);
    if (!group) {
      const placeholder = new Value(type, { span, loc: undefined });
      const uses = this.forwardUses.get(name) ?? [];
      this.forwardUses.set(name, uses);
      uses.push({ name, number, span, placeholder });
      return placeholder;
    }
    return this.checkedUse(operand, type, group) ?? new Value(INVALID_TYPE, { span, loc: undefined });
  }

  define(name: string, span: Span, group: readonly Value[]): void {
    for (const value of group) value.span = span;
    group[0].name = name.slice(1);
    this.mentions?.push({ role: 'value', span, value: group[0], isDefinition: true });
    const earlier = this.values.get(name);
    if (earlier && this.ownNames?.has(name) === false) (this.regions.at(-1)!.hidden ??= new Map()).set(name, earlier);
    else if (earlier && earlier[0].type !== INVALID_TYPE) {
      const notes = [{ message: 'previously defined here', span: earlier[0].span }];
      return this.diagnostics.error('redefinition', span, `redefinition of SSA value '${name}'`, { notes });
    }
    this.values.set(name, group);
    this.ownNames?.add(name);
    this.regions.at(-1)!.valueNames.push(name);

    const uses = this.forwardUses.size > 0 ? this.forwardUses.get(name) : undefined;
    if (!uses) return;
    this.forwardUses.delete(name);
    // Newest first, which leaves the list of uses in upstream's order.
    for (const use of uses.reverse()) {
      const value = this.checkedUse(use, use.placeholder.type, group, span);
      if (value) use.placeholder.replaceAllUsesWith(value);
      else use.placeholder.retype(INVALID_TYPE);
    }
    this.isMistyped = false;
  }

  /** The block of this name in the present region. It joins the region once its label is read. */
  block(name: string, span: Span): Block {
    const { blocks } = this.regions.at(-1)!;
    let block = blocks.get(name);
    if (!block) {
      blocks.set(name, (block = new Block(span)));
      block.name = name.slice(1);
    }
    return block;
  }

  /** `laterDefinition` is given where the use came first. */
  private checkedUse(
    operand: OperandName,
    type: Type,
    group: readonly Value[],
    laterDefinition?: Span,
  ): Value | undefined {
    const { name, number, span } = operand;
    const value = group[number];
    if (!value) {
      const message = `reference to invalid result number: '${name}' has ${group.length}, counted from #0`;
      this.diagnostics.error('undefined-value', span, message);
      return undefined;
    }
    this.mentions?.push({ role: 'value', span, value, isDefinition: false });
    if (value.type === type || holdsInvalid(value.type) || type === UNKNOWN_TYPE) return value;
    if (value.type === UNKNOWN_TYPE && !holdsInvalid(type)) {
      // The first use that states a type settles it, so no known operation ever sees an unknown one.
      value.retype(type);
      return value;
    }
    if (!holdsInvalid(type) && !this.disputed.has(value) && !this.isMistyped) {
      this.disputed.add(value);
      const [used, defined] = [quotedType(type), quotedType(value.type)];
      if (laterDefinition) {
        const notes = [{ message: `previously used here with type ${used}`, span }];
        this.diagnostics.error(
          'type-mismatch',
          laterDefinition,
          `definition of SSA value '${name}' has type ${defined}`,
          { notes },
        );
      } else {
        const message = `use of value '${name}' expects different type than prior uses: ${used} vs ${defined}`;
        const notes = [{ message: `it is defined here, as ${defined}`, span: value.span }];
        this.diagnostics.error('type-mismatch', span, message, { notes });
      }
    }
    this.isMistyped = true;
    return undefined;
  }

  private reportUndefinedValues(): void {
    for (const [name, uses] of this.forwardUses) {
      const { span } = uses[0];
      const fitsUses = (other: string): boolean =>
        uses.every(
          ({ number, placeholder: { type } }) =>
            holdsInvalid(type) || type === UNKNOWN_TYPE || this.values.get(other)![number]?.type === type,
        );
      const candidates = this.suggestionsLeft-- > 0 ? numberedAlike(name, this.values.keys()).filter(fitsUses) : [];
      const details = suggestName({ start: span.start, end: span.start + name.length }, name, candidates);
      this.diagnostics.error('undefined-value', span, `use of undeclared SSA value name '${name}'`, details);
    }
  }

  private reportUndefinedBlocks({ blocks }: RegionScope): void {
    for (const [name, block] of blocks) {
      if (block.region) continue;
      const candidates =
        this.suggestionsLeft-- > 0 ? [...blocks.keys()].filter((label) => blocks.get(label)!.region) : [];
      const details = suggestName(block.span, name, numberedAlike(name, candidates));
      this.diagnostics.error('undefined-block', block.span, `reference to an undefined block '${name}'`, details);
    }
  }
}
