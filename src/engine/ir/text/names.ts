import { quote, type ByteString } from '../../support/byte-string.ts';

function isBareName(name: string): boolean {
  return /^[a-zA-Z_][\w$.]*$/.test(name);
}

/** As a keyword where it can be one, and as a string otherwise. */
export function nameText(name: ByteString): string {
  return isBareName(name) ? name : quote(name);
}

export function symbolText(name: ByteString): string {
  return `@${nameText(name)}`;
}

/** `!dialect.body` where the body is a name with at most one `<...>` after it, and `!dialect<body>` otherwise. */
export function dialectSymbolText(sigil: '#' | '!', dialect: string, body: string): string {
  return /^[a-zA-Z][\w.]*(<.*>)?$/s.test(body) ? `${sigil}${dialect}.${body}` : `${sigil}${dialect}<${body}>`;
}

/** Of a registered type or attribute, whose `name` is `dialect.mnemonic`. Only a body in `<>` has the pretty form. */
export function registeredSymbolText(sigil: '#' | '!', name: string, body: string): string {
  return body === '' || body.startsWith('<') ? sigil + name + body : `${sigil}${name.replace('.', '<')}${body}>`;
}

/** Joins by concatenation, so that huge texts share their parts until someone has checked their length. */
export function commaList<T>(items: readonly T[], textOf: (item: T, index: number) => string): string {
  let text = '';
  for (let i = 0; i < items.length; i++) text += i === 0 ? textOf(items[i], i) : `, ${textOf(items[i], i)}`;
  return text;
}
