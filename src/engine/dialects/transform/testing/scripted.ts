export const ANY = '!transform.any_op';

/** `payload`, with a script in which `%op` holds its operations of this name. */
export function scripted(payload: string, name: string, steps: string, handle: string = ANY): string {
  return `${payload}
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: ${ANY}) {
        %op = transform.structured.match ops{["${name}"]} in %root : (${ANY}) -> ${handle}
        ${steps}
        transform.yield
      }
    }`;
}

/** Steps that apply these sets of patterns to every function. */
export function applying(...sets: string[]): string {
  return `%functions = transform.structured.match ops{["func.func"]} in %root : (${ANY}) -> ${ANY}
    transform.apply_patterns to %functions {
      ${sets.map((set) => `transform.apply_patterns.${set}`).join('\n')}
    } : ${ANY}`;
}
