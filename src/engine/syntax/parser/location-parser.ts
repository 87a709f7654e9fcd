import type { Location } from '../../ir/attributes/attributes.ts';
import {
  UNKNOWN_LOCATION,
  callSiteLocation,
  fileLocation,
  fusedLocation,
  nameLocation,
} from '../../ir/attributes/locations.ts';
import type { Parser } from './parser.ts';

/** What stands inside `loc(...)`. */
export function parseLocation(parser: Parser): Location {
  const { context, start } = parser;
  const inner = (): Location => parser.nested(parseLocation);
  if (parser.atKind('hash')) {
    const attribute = parser.attribute();
    if (attribute.kind === 'location') return attribute;
    if (attribute.kind === 'invalid') return UNKNOWN_LOCATION;
    throw parser.failure('expected location attribute', parser.spanFrom(start));
  }
  if (parser.atKind('string')) {
    const name = parser.string();
    if (parser.accept(':')) return parseFilePosition(parser, name);
    return nameLocation(context, name, parser.at('(') ? parser.inside('()', inner) : undefined);
  }
  if (parser.accept('unknown')) return UNKNOWN_LOCATION;
  if (parser.accept('fused')) {
    const metadata = parser.at('<') ? parser.inside('<>', () => parser.attribute()) : undefined;
    return fusedLocation(context, parser.list('[]', inner), metadata);
  }
  if (!parser.accept('callsite')) throw parser.expected('location instance');
  return parser.inside('()', () => {
    const callee = inner();
    parser.expect('at');
    return callSiteLocation(context, callee, inner());
  });
}

function parseFilePosition(parser: Parser, file: string): Location {
  const line = parser.integer(0);
  const column = parser.accept(':') ? parser.integer(0) : 0;
  if (!parser.accept('to')) return fileLocation(parser.context, file, line, column);
  const endLine = parser.at(':') ? line : parser.integer(0);
  parser.expect(':');
  return fileLocation(parser.context, file, line, column, endLine, parser.integer(0));
}
