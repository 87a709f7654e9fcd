/** One of several modules in a text. */
export interface Piece {
  readonly text: string;
  /** In the whole text, counted from 1. */
  readonly firstLine: number;
}

/** Cuts a test file at its `// -----` lines, which in LLVM IR stand behind a semicolon. */
export function splitAtMarkers(text: string): Piece[] {
  let nextLine = 1;
  return text.split(/^[ \t;]*\/\/ -----(?!-)[ \t]*(?:\r?\n|$)/m).map((piece) => {
    const firstLine = nextLine;
    nextLine += piece.split('\n').length;
    return { text: piece, firstLine };
  });
}
