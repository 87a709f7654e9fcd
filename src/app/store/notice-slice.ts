import type { Slice } from './store.ts';

export interface Notice {
  /** A `problem` stays until it is dismissed, and a `done` leaves by itself. */
  readonly tone: 'problem' | 'done';
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export interface NoticeSlice {
  readonly notices: readonly Notice[];
  notify(notice: Notice): void;
  dismiss(notice: Notice): void;
}

export const noticeSlice: Slice<NoticeSlice> = (set, get) => ({
  notices: [],
  notify(notice) {
    const others = get().notices.filter(({ tone, message }) => tone === 'problem' && message !== notice.message);
    set({ notices: [...others, notice] });
  },
  dismiss: (notice) => set({ notices: get().notices.filter((other) => other !== notice) }),
});
