import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { Hint } from './Hint.tsx';

export interface Segment<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint: string;
}

interface SegmentedProps<Value> {
  label: string;
  segments: readonly Segment<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One choice among a few, all on view. */
export function Segmented<Value>({ label, segments, value, onChange }: SegmentedProps<Value>): ReactNode {
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      value={String(segments.findIndex((segment) => segment.value === value))}
      onValueChange={(index) => onChange(segments[Number(index)].value)}
    >
      {segments.map((segment, index) => (
        <Hint key={index} text={segment.hint}>
          <RadioGroup.Item value={String(index)}>{segment.label}</RadioGroup.Item>
        </Hint>
      ))}
    </RadioGroup.Root>
  );
}
