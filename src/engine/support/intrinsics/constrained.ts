import { group, HIDDEN_STATE, variantsOf, type Group } from './group.ts';

const STRICT = `${HIDDEN_STATE} strictfp`;

/** The forms of float operations whose metadata gives the exception behavior, after a rounding mode or predicate. */
function constrained(signature: string, operations: string): Group {
  const describe = (operation: string): string => `\`${operation}\` that respects the floating-point environment.`;
  return group(signature, STRICT, variantsOf('experimental.constrained.', operations, describe));
}

export const CONSTRAINED_INTRINSICS: readonly Group[] = [
  constrained('<F: float>(F, metadata) -> F', 'ceil floor round roundeven trunc'),
  constrained('<F: float>(F, F, metadata) -> F', 'maximum maxnum minimum minnum'),
  constrained('<I: int, F: float>(F, metadata) -> I', 'fptosi fptoui llround lround'),
  constrained('<F: float, G: float>(G, metadata) -> F', 'fpext'),
  constrained(
    '<F: float>(F, metadata, metadata) -> F',
    'acos asin atan cos cosh exp exp2 log log10 log2 nearbyint rint sin sinh sqrt tan tanh',
  ),
  constrained('<F: float>(F, F, metadata, metadata) -> F', 'atan2 fadd fdiv fmul frem fsub pow'),
  constrained('<F: float>(F, i32, metadata, metadata) -> F', 'powi'),
  constrained('<F: float>(F, F, F, metadata, metadata) -> F', 'fma fmuladd'),
  constrained('<F: float, I: int>(I, metadata, metadata) -> F', 'sitofp uitofp'),
  constrained('<I: int, F: float>(F, metadata, metadata) -> I', 'llrint lrint'),
  constrained('<F: float>(F, F, metadata, metadata) -> mask<F>', 'fcmp'),
  constrained('<F: float, G: float>(G, metadata, metadata) -> F', 'fptrunc'),
  constrained('<F: float, I: int>(F, I, metadata, metadata) -> F', 'ldexp'),
  group('<F: float>(F, F, metadata, metadata) -> mask<F>', STRICT, {
    'experimental.constrained.fcmps': 'A strict `fcmp` that raises the invalid exception on quiet NaNs too.',
  }),
];
