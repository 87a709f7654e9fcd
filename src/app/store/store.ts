import { create, type StateCreator } from 'zustand';
import { type ConversionSlice, conversionSlice } from './conversion-slice.ts';
import { type LayoutSlice, layoutSlice } from './layout-slice.ts';
import { type NoticeSlice, noticeSlice } from './notice-slice.ts';
import { type PresentSlice, presentSlice } from './present-slice.ts';
import { type WorkspaceSlice, workspaceSlice } from './workspace-slice.ts';

export type State = WorkspaceSlice & ConversionSlice & LayoutSlice & NoticeSlice & PresentSlice;
export type Slice<Part> = StateCreator<State, [], [], Part>;

export const useStore = create<State>()((...store) => ({
  ...workspaceSlice(...store),
  ...conversionSlice(...store),
  ...layoutSlice(...store),
  ...noticeSlice(...store),
  ...presentSlice(...store),
}));

/** The state as it is now, with its actions, for event handlers and code outside React. */
export const store = useStore.getState;
