// Powers and counts of leading zeros in plain arithmetic, as the text of a function's body.
import { signedMax, signedMin } from '../../support/integers.ts';

/** `%base` to the power of `%power`, by repeated squaring. */
export function integerPower(type: string): string {
  return `
    %zero = arith.constant 0 : ${type}
    %one = arith.constant 1 : ${type}
    %minus_one = arith.constant -1 : ${type}
    %is_zero = arith.cmpi eq, %power, %zero : ${type}
    cf.cond_br %is_zero, ^zeroth_power, ^other_power
  ^zeroth_power:
    return %one : ${type}
  ^other_power:
    %is_negative = arith.cmpi sle, %power, %zero : ${type}
    cf.cond_br %is_negative, ^negative_power, ^loop(%one, %base, %power : ${type}, ${type}, ${type})
  ^negative_power:
    %base_is_zero = arith.cmpi eq, %base, %zero : ${type}
    cf.cond_br %base_is_zero, ^of_zero, ^not_of_zero
  ^of_zero:
    %undefined = arith.divsi %one, %zero : ${type}
    return %undefined : ${type}
  ^not_of_zero:
    %base_is_one = arith.cmpi eq, %base, %one : ${type}
    cf.cond_br %base_is_one, ^of_one, ^not_of_one
  ^of_one:
    return %one : ${type}
  ^not_of_one:
    %base_is_minus_one = arith.cmpi eq, %base, %minus_one : ${type}
    cf.cond_br %base_is_minus_one, ^of_minus_one, ^fraction
  ^of_minus_one:
    %parity = arith.andi %power, %one : ${type}
    %is_odd = arith.cmpi ne, %parity, %zero : ${type}
    cf.cond_br %is_odd, ^odd, ^even
  ^odd:
    return %minus_one : ${type}
  ^even:
    return %one : ${type}
  ^fraction:
    return %zero : ${type}
  ${multiplyByLowestBit(type, type, 'muli')}
    cf.cond_br %is_done, ^done, ^square
  ^done:
    return %product : ${type}
  ${square(type, type, 'muli')}`;
}

/** The least power has no negation, so it takes the greatest and one more factor. */
export function floatPower(type: string, powerType: string, powerWidth: number): string {
  return `
    %unit = arith.constant 1.0 : ${type}
    %zero = arith.constant 0 : ${powerType}
    %one = arith.constant 1 : ${powerType}
    %least = arith.constant ${signedMin(powerWidth)} : ${powerType}
    %greatest = arith.constant ${signedMax(powerWidth)} : ${powerType}
    %is_zero = arith.cmpi eq, %power, %zero : ${powerType}
    cf.cond_br %is_zero, ^zeroth_power, ^other_power
  ^zeroth_power:
    return %unit : ${type}
  ^other_power:
    %is_negative = arith.cmpi sle, %power, %zero : ${powerType}
    %is_least = arith.cmpi eq, %power, %least : ${powerType}
    %negated = arith.subi %zero, %power : ${powerType}
    %magnitude = arith.select %is_negative, %negated, %power : ${powerType}
    %count = arith.select %is_least, %greatest, %magnitude : ${powerType}
    cf.br ^loop(%unit, %base, %count : ${type}, ${type}, ${powerType})
  ${multiplyByLowestBit(type, powerType, 'mulf')}
    cf.cond_br %is_done, ^done(%product : ${type}), ^square
  ${square(type, powerType, 'mulf')}
  ^done(%counted: ${type}):
    cf.cond_br %is_least, ^last_factor, ^complete(%counted : ${type})
  ^last_factor:
    %once_more = arith.mulf %counted, %base : ${type}
    cf.br ^complete(%once_more : ${type})
  ^complete(%whole: ${type}):
    cf.cond_br %is_negative, ^invert, ^end(%whole : ${type})
  ^invert:
    %inverse = arith.divf %unit, %whole : ${type}
    cf.br ^end(%inverse : ${type})
  ^end(%result: ${type}):
    return %result : ${type}`;
}

function multiplyByLowestBit(type: string, powerType: string, multiply: string): string {
  return `^loop(%so_far: ${type}, %factor: ${type}, %bits: ${powerType}):
    %bit = arith.andi %bits, %one : ${powerType}
    %is_set = arith.cmpi ne, %bit, %zero : ${powerType}
    cf.cond_br %is_set, ^multiply, ^shift(%so_far : ${type})
  ^multiply:
    %multiplied = arith.${multiply} %so_far, %factor : ${type}
    cf.br ^shift(%multiplied : ${type})
  ^shift(%product: ${type}):
    %rest = arith.shrui %bits, %one : ${powerType}
    %is_done = arith.cmpi eq, %rest, %zero : ${powerType}`;
}

function square(type: string, powerType: string, multiply: string): string {
  return `^square:
    %squared = arith.${multiply} %factor, %factor : ${type}
    cf.br ^loop(%product, %squared, %rest : ${type}, ${type}, ${powerType})`;
}

/** Shifts `%value` left until its sign bit is set. */
export function leadingZeros(type: string, width: number): string {
  return `
    %all = arith.constant ${width} : ${type}
    %zero = arith.constant 0 : ${type}
    %is_zero = arith.cmpi eq, %value, %zero : ${type}
    %result = scf.if %is_zero -> ${type} {
      scf.yield %all : ${type}
    } else {
      %step = arith.constant 1 : index
      %one = arith.constant 1 : ${type}
      %width = arith.constant ${width} : index
      %none = arith.constant 0 : ${type}
      %last:2 = scf.for %i = %step to %width step %step iter_args(%bits = %value, %count = %none) -> (${type}, ${type}) {
        %is_found = arith.cmpi slt, %bits, %zero : ${type}
        %next:2 = scf.if %is_found -> (${type}, ${type}) {
          scf.yield %bits, %count : ${type}, ${type}
        } else {
          %counted = arith.addi %count, %one : ${type}
          %shifted = arith.shli %bits, %one : ${type}
          scf.yield %shifted, %counted : ${type}, ${type}
        }
        scf.yield %next#0, %next#1 : ${type}, ${type}
      }
      scf.yield %last#1 : ${type}
    }
    return %result : ${type}`;
}
