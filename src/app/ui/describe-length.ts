export function describeLength(text: string): string {
  let lines = text === '' || text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return `${lines.toLocaleString()} ${lines === 1 ? 'line' : 'lines'}`;
}
