import type { Attribute, DistinctAttr } from '../attributes/attributes.ts';
import type { Type } from '../types/types.ts';

/** When an attribute's `: type` is left out: never, where it is the default (`i64`, `f64`), or always. */
export type TypeElision = 'never' | 'default' | 'always';

/**
 * How the parts of a type or an attribute are spelled: in full, or by their aliases in some module.
 * Whatever prints a part must ask the style for it, since that is also how a module's aliases are found.
 */
export interface TextStyle {
  type(type: Type): string;
  attribute(attribute: Attribute, elision?: TypeElision): string;
  /** A dialect's attribute without its `#dialect.mnemonic`, where the place already says which one it is. */
  stripped(attribute: Attribute): string;
  /** A location inside another one, which goes without `loc(...)`. */
  innerLocation(location: Attribute): string;
  distinctNumber(attribute: DistinctAttr): number;
}
