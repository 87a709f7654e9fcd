import type { CSSProperties } from 'react';

const HUES = [255, 165, 60, 320, 210, 115, 20];

/** Gives a field the same colour in the tree and in the byte map. */
export function hueOf(field: number): CSSProperties {
  return { '--hue': HUES[field % HUES.length] } as CSSProperties;
}
