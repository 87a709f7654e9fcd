/**
 * Strings in both IRs are bytes, and need not be UTF-8. They are held with one byte in each character.
 * Names and string literals become byte strings in the lexers, and text again only to be shown to a person.
 */
export type ByteString = string;

const NON_ASCII = /[\u0080-\uffff]+/g;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toByteString(text: string): ByteString {
  return text.replace(NON_ASCII, (run) => Array.from(encoder.encode(run), (b) => String.fromCharCode(b)).join(''));
}

export function fromByteString(bytes: ByteString): string {
  return bytes.replace(NON_ASCII, (run) => decoder.decode(Uint8Array.from(run, (byte) => byte.charCodeAt(0))));
}

export const HEX_BYTES: readonly string[] = Array.from({ length: 256 }, (_, byte) =>
  byte.toString(16).toUpperCase().padStart(2, '0'),
);

/** As a string literal, which both languages escape alike. */
export function quote(bytes: ByteString): string {
  return `"${bytes.replace(/[^ !#-[\]-~]/g, (byte) => (byte === '\\' ? '\\\\' : `\\${HEX_BYTES[byte.charCodeAt(0)]}`))}"`;
}
