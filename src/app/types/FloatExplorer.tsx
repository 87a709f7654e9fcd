import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { FloatFacts, FloatValue } from '../../worker/protocol.ts';
import { hueOf } from './hue.ts';

const COLUMNS = 16;
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const KINDS: Record<FloatValue['kind'], string> = {
  zero: 'zero',
  subnormal: 'subnormal',
  normal: 'normal',
  infinity: 'infinite',
  nan: 'not a number',
};

interface PatternProps {
  float: FloatFacts;
  bits: number;
  onChange: (bits: number) => void;
}

/** One bit pattern of a small float, chosen bit by bit or from the table of them all. */
export function FloatExplorer({ float }: { float: FloatFacts }): ReactNode {
  const [bits, setBits] = useState(float.bias << float.mantissaBits);
  const { decimal, formula, kind, llvm } = float.values[bits];
  return (
    <>
      <section className="float-pattern">
        <Bits float={float} bits={bits} onChange={setBits} />
        <output aria-label="Value">
          <strong>{decimal}</strong>
          {formula && (
            <code>
              {formula.significand}
              <sub>2</sub> × 2<sup>{formula.exponent}</sup>
            </code>
          )}
          <span className="item-detail">
            {KINDS[kind]}, {hex(bits)} in MLIR{llvm && `, ${llvm} in LLVM IR`}
          </span>
        </output>
      </section>
      <AllValues float={float} bits={bits} onChange={setBits} />
    </>
  );
}

function Bits({ float: { signBits, exponentBits, mantissaBits }, bits, onChange }: PatternProps): ReactNode {
  const fields = [
    { name: 'Sign', width: signBits, shift: exponentBits + mantissaBits, hue: hueOf(3) },
    { name: 'Exponent', width: exponentBits, shift: mantissaBits, hue: hueOf(0) },
    { name: 'Mantissa', width: mantissaBits, shift: 0, hue: hueOf(1) },
  ].filter(({ width }) => width > 0);
  return (
    <div className="float-bits">
      {fields.map(({ name, width, shift, hue }) => (
        <div key={name} style={hue}>
          <h3>{name}</h3>
          {Array.from({ length: width }, (_, index) => {
            const place = width - 1 - index;
            const mask = 1 << (shift + place);
            return (
              <button
                key={place}
                type="button"
                aria-label={`${name} bit ${place}`}
                aria-pressed={(bits & mask) !== 0}
                onClick={() => onChange(bits ^ mask)}
              >
                {bits & mask ? 1 : 0}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

function AllValues({ float: { values }, bits, onChange }: PatternProps): ReactNode {
  const id = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (!values[bits + step]) return;
    onChange(bits + step);
    document.getElementById(`${id}${bits + step}`)!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  return (
    <section className="float-values">
      <h3>All {values.length} values</h3>
      <div
        role="listbox"
        aria-label="All values"
        aria-activedescendant={`${id}${bits}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {values.map(({ decimal, kind }, pattern) => (
          <span
            key={pattern}
            id={`${id}${pattern}`}
            role="option"
            aria-selected={pattern === bits}
            title={`${hex(pattern)} is ${decimal}`}
            data-kind={kind}
            onClick={() => onChange(pattern)}
          >
            {brief(decimal)}
          </span>
        ))}
      </div>
    </section>
  );
}

function hex(bits: number): string {
  return `0x${bits.toString(16).toUpperCase().padStart(2, '0')}`;
}

/** Rounded to fit a cell. */
function brief(decimal: string): string {
  const value = Number(decimal);
  if (decimal.replace('-', '').length <= 5) return decimal;
  const isModest = Math.abs(value) >= 0.001 && Math.abs(value) < 1000;
  if (!isModest) return value.toExponential(1).replace('+', '');
  return Math.abs(value) < 1 ? value.toFixed(4).replace('0.', '.') : value.toPrecision(4);
}
