// Playwright takes a stack trace at each step of a test, and looks for a source map of each frame. Only ours have one,
// and the search for the others takes a fifth of its time.

type Frame = NodeJS.CallSite & { toString(): string };

const BLANK = { name: 'Error', message: '' };

export function mapOnlyOurFrames() {
  const mapped = Error.prepareStackTrace;
  const lineOf = (frame: Frame): string =>
    frame.getFileName()?.endsWith('.ts')
      ? mapped(BLANK, [frame]).replace('Error: ', '')
      : `\n    at ${frame.toString()}`;
  Error.prepareStackTrace = ({ name, message }, frames) => `${name}: ${message}${frames.map(lineOf).join('')}`;
}
