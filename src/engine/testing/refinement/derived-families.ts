// The cases that follow from the declarations, so that a new operation is tried without anyone writing a case for it.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import { groupBy } from '../../support/group-by.ts';
import { signedMax, signedMin } from '../../support/integers.ts';
import type { Pick } from './choices.ts';
import { formsOf, onArguments, operationText, programOf, type Form } from './forms.ts';
import { eitherZero, fewUnitsOff, pickConstant, typeNamed, type Family, type Leeway } from './programs.ts';

/** Its operands are parameters, constants, poison, or what the operations before it gave. */
function pickProgram(pick: Pick, last: Form, feeders: readonly Form[], depth: number): string {
  const parameters: string[] = [];
  const lines: string[] = [];
  const values: { name: string; type: string }[] = [];
  const valueOf = (type: string, depthLeft: number): string => {
    const earlier = values.filter((value) => value.type === type);
    const makers = depthLeft > 0 ? feeders.filter(({ resultTypes }) => resultTypes[0] === type) : [];
    const source = pick([
      'parameter',
      'earlier',
      'earlier',
      'constant',
      'plain constant',
      'poison',
      ...makers.slice(0, 8).map(() => 'made'),
    ]);
    if (source === 'earlier' && earlier.length > 0) return pick(earlier).name;

    const maker = source === 'made' ? pick(makers) : undefined;
    const operands = maker?.operandTypes.map((operandType) => valueOf(operandType, depthLeft - 1));
    const name = `%v${values.length}`;
    if (maker) lines.push(operationText(maker, name, operands!));
    else if (source === 'poison') lines.push(`${name} = ub.poison : ${type}`);
    else if (source.endsWith('constant'))
      lines.push(`${name} = ${pickConstant(pick, type, source === 'constant' ? undefined : plainSamples(type))}`);
    else parameters.push(`${name}: ${type}`);
    values.push({ name, type });
    return name;
  };
  const operands = last.operandTypes.map((type) => valueOf(type, depth));
  return programOf(last, parameters, lines, operands);
}

/** Those that folders look for: zeros, ones, and the ends of the range. */
function plainSamples(typeName: string): bigint[] {
  const scalar = scalarOf(typeNamed(typeName));
  if (scalar.kind === 'float')
    return [0, -0, 1, Infinity, -Infinity, NaN].map((value) => floatFromNumber(scalar.format, value));
  return [0n, 1n, -1n, signedMin(bitWidth(scalar)), signedMax(bitWidth(scalar))];
}

/** C leaves the last digit of these open. */
const INEXACT = /^math\.(a?(sin|cos|tan)h?|atan2|sincos|exp|exp2|expm1|log|log2|log10|log1p|powf|erfc?|cbrt|rsqrt)$/;

/** The sign and the payload of a computed NaN are open too, and these would show them. */
const SHOWS_BITS = /bitcast|copysign/;

function leewayOf({ definition, properties }: Form): Leeway | undefined {
  if (INEXACT.test(definition.name)) return fewUnitsOff;
  return /nsz/.test(properties) || definition.name.endsWith('numf') ? eitherZero : undefined;
}

/** `lowerings` gives the flags of the passes that have a pattern for an operation. */
export function familiesOf(
  definitions: readonly OpDefinition[],
  lowerings: (definition: OpDefinition) => string[],
): Family[] {
  const forms = new Map(definitions.map((definition) => [definition, formsOf(definition)]));
  // By operation, or comparisons with their many predicates would crowd out the others.
  const feeders = [...forms.values()]
    .map((all) => all.filter((form) => !leewayOf(form) && !SHOWS_BITS.test(form.definition.name)))
    .filter((exact) => exact.length > 0);

  return [...forms].flatMap(([definition, all]) =>
    [...groupBy(all, leewayOf)].flatMap(([leeway, own]): Family[] => {
      const name = `${definition.name}${leeway ? `, with ${leeway.name}` : ''}`;
      const folding = { passes: ['--canonicalize'], leeway };
      const mayFollow = !SHOWS_BITS.test(definition.name);
      const relatives = feeders.filter(([form]) => mayFollow && form.definition.dialect === definition.dialect);
      return [
        {
          name: `${name} lowered`,
          passes: lowerings(definition),
          leeway,
          most: definition.name.includes('scaling') ? 60 : definition.name === 'math.fpowi' ? 8 : 400,
          program: (pick) => onArguments(pick(own)),
        },
        { name: `${name} on constants`, ...folding, most: 40, program: (pick) => pickProgram(pick, pick(own), [], 0) },
        {
          name: `${name} after others`,
          ...folding,
          most: 20,
          program: (pick) =>
            pickProgram(pick, pick(own), relatives.length > 0 ? [...pick(relatives), ...pick(relatives)] : [], 2),
        },
      ];
    }),
  );
}
