import { useMemo } from 'react';
import { CODE_FONT } from '../editor/editors.ts';
import { isCompact } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { LINE_SPACING } from './scrolling.ts';

export interface CodeLook {
  readonly fontSize: number;
  readonly lineHeight: number;
  readonly wordWrap: 'on' | 'off';
}

/** The editor options that follow the page's mode. An audience cannot scroll sideways, and a lesson's panes are narrow. */
export function useCodeLook(): CodeLook {
  const typeSize = useStore((state) => (state.isPresenting ? state.typeSize : undefined));
  const wraps = useStore((state) => isCompact(state) || state.workspace.lesson !== undefined);
  return useMemo(
    () => ({
      fontSize: typeSize ?? CODE_FONT.fontSize,
      lineHeight: typeSize ? Math.round(typeSize * LINE_SPACING) : CODE_FONT.lineHeight,
      wordWrap: wraps ? 'on' : 'off',
    }),
    [typeSize, wraps],
  );
}
