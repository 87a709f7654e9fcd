import type { ReactNode } from 'react';
import type { SideFileKind } from '../../link/index.ts';
import type { RulePlace } from '../../worker/protocol.ts';
import { reveal } from '../problems/reveal.ts';
import { wholeLine } from '../side-files/side-files.ts';

export function PlaceLink({ place: { file, line }, children }: { place: RulePlace; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      className="rule-link"
      onClick={() => reveal({ ...wholeLine(line), file: file as SideFileKind })}
    >
      {children}
    </button>
  );
}
