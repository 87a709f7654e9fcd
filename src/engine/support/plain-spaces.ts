const STRING_OR_COMMENT = /"[^"\n]*"|(?:;|\/\/).*/g;

/**
 * No-break spaces between tokens show that a web page has replaced the text's spaces, and so those in its strings too.
 * In any other text they are a string's own. Offsets stay as they are.
 */
export function withPlainSpaces(text: string): string {
  const wasRespaced = text.includes('\u00A0') && text.replace(STRING_OR_COMMENT, '').includes('\u00A0');
  return wasRespaced ? text.replaceAll('\u00A0', ' ') : text;
}
