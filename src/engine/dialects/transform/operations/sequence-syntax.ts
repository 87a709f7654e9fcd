import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { symbolText } from '../../../ir/text/names.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';

interface SequenceOperands extends AnyView {
  readonly root: Value | undefined;
  readonly extraBindings: readonly Value[];
}

/** `%root : type`, `%root, %extra : (type, type)`, or nothing. */
export const sequenceOperandsSyntax: Syntax<SequenceOperands> = {
  parse(parser, draft) {
    if (!parser.atOperand) return;
    const [root, ...extras] = parser.commaSeparated(() => parser.operand());
    parser.expect(':');
    const readType = (): Type => parser.type();
    const types = parser.at('(') ? parser.list('()', readType) : parser.commaSeparated(readType);
    draft.setOperands('root', [root], types.slice(0, 1));
    draft.setOperands('extraBindings', extras, types.slice(1));
  },
  print({ operation: { operands } }, printer) {
    if (operands.length === 0) return '';
    const types = printer.typesOf(operands);
    return `${printer.values(operands)} : ${operands.length > 1 ? `(${types})` : types}`;
  },
};

interface MatcherPairs extends AnyView {
  readonly matchers: readonly string[];
  readonly actions: readonly string[];
}

/** `@matcher -> @action, ...`, printed a pair to a line. */
export const matcherPairsSyntax: Syntax<MatcherPairs> = {
  parse(parser, draft) {
    const pairs = parser.commaSeparated(() => {
      const matcher = parser.symbolName();
      parser.expect('->');
      return { matcher, action: parser.symbolName() };
    });
    draft.setProperty(
      'matchers',
      pairs.map(({ matcher }) => matcher),
    );
    draft.setProperty(
      'actions',
      pairs.map(({ action }) => action),
    );
  },
  print: ({ matchers, actions }, printer) =>
    matchers
      .map((matcher, i) => `${printer.newline}    ${symbolText(matcher)} -> ${symbolText(actions[i])}`)
      .join(', '),
};
