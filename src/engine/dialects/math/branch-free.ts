// The functions of implementations.ts for operands that may be poison, on which nothing may branch. They take one step
// for each bit, and select.

/** A loop that gives `%last#1` and on. `step` sees `%bits`, shifted a place further each time, and yields `%rest` first. */
function forEachBit(
  bits: string,
  type: string,
  width: number,
  carried: readonly string[],
  types: string,
  step: string,
): string {
  return `
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %width = arith.constant ${width} : index
    %last:${carried.length + 1} = scf.for %i = %c0 to %width step %c1 iter_args(%bits = ${bits}, ${carried.join()}) -> (${type}, ${types}) {
      %rest = arith.shrui %bits, %one : ${type}
      ${step} : ${type}, ${types}
    }`;
}

function zeroAndOne(type: string): string {
  return `
    %zero = arith.constant 0 : ${type}
    %one = arith.constant 1 : ${type}`;
}

/** `%base` to the power of `count`, read as unsigned, in `%last#1`. */
function repeatedSquaring(
  count: string,
  unit: string,
  [type, powerType]: readonly string[],
  width: number,
  multiply: string,
): string {
  const step = `
    %bit = arith.andi %bits, %one : ${powerType}
    %is_set = arith.cmpi ne, %bit, %zero : ${powerType}
    %multiplied = arith.${multiply} %so_far, %factor : ${type}
    %product = arith.select %is_set, %multiplied, %so_far : ${type}
    %squared = arith.${multiply} %factor, %factor : ${type}
    scf.yield %rest, %product, %squared`;
  return forEachBit(count, powerType, width, [`%so_far = ${unit}`, '%factor = %base'], `${type}, ${type}`, step);
}

/** For 1 and -1 only the lowest bit of the power counts. Any other base to a negative power is a fraction. */
export function integerPower(type: string, width: number): string {
  return `${zeroAndOne(type)}
    %minus_one = arith.constant -1 : ${type}
    ${repeatedSquaring('%power', '%one', [type, type], width, 'muli')}
    %is_negative = arith.cmpi slt, %power, %zero : ${type}
    %is_not_one = arith.cmpi ne, %base, %one : ${type}
    %is_not_minus_one = arith.cmpi ne, %base, %minus_one : ${type}
    %is_no_unit = arith.andi %is_not_one, %is_not_minus_one : i1
    %is_fraction = arith.andi %is_negative, %is_no_unit : i1
    %result = arith.select %is_fraction, %zero, %last#1 : ${type}
    return %result : ${type}`;
}

export function floatPower(type: string, powerType: string, powerWidth: number): string {
  return `${zeroAndOne(powerType)}
    %unit = arith.constant 1.0 : ${type}
    %is_negative = arith.cmpi slt, %power, %zero : ${powerType}
    %negated = arith.subi %zero, %power : ${powerType}
    %count = arith.select %is_negative, %negated, %power : ${powerType}
    ${repeatedSquaring('%count', '%unit', [type, powerType], powerWidth, 'mulf')}
    %inverse = arith.divf %unit, %last#1 : ${type}
    %result = arith.select %is_negative, %inverse, %last#1 : ${type}
    return %result : ${type}`;
}

export function leadingZeros(type: string, width: number): string {
  const step = `
    %is_empty = arith.cmpi eq, %bits, %zero : ${type}
    %fewer = arith.subi %count, %one : ${type}
    %next = arith.select %is_empty, %count, %fewer : ${type}
    scf.yield %rest, %next`;
  return `${zeroAndOne(type)}
    %all = arith.constant ${width} : ${type}
    ${forEachBit('%value', type, width, ['%count = %all'], type, step)}
    return %last#1 : ${type}`;
}
