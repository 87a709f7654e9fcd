/** Where menus and popovers sit, relative to the button that opens them. */
export const FLOATING = { align: 'start', sideOffset: 6, collisionPadding: 8 } as const;
