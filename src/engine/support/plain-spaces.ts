const STRING_OR_COMMENT = /"[^"\n]*"|(?:;|\/\/).*/g;

/**
 * Where a text has no-break spaces and not one plain space, a web page has replaced them all, those in strings too.
 * In any other text a string's no-break spaces are its own. Offsets stay as they are.
 */
export function withPlainSpaces(text: string): string {
  const wasRespaced = !text.includes(' ') && text.replace(STRING_OR_COMMENT, '').includes('\u00A0');
  return wasRespaced ? text.replaceAll('\u00A0', ' ') : text;
}
