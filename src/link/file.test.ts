import { expect, test } from 'vitest';
import { createWorkspace, decodeFile, encodeFile } from './index.ts';

// It stays as it is, whatever the encoder comes to write.
const FORMAT_1 = `{
  "lowerdeck": 1,
  "workspace": { "text": "module {}\\n", "language": "mlir", "stage": "last", "lesson": { "id": "phis", "step": 2 } }
}`;
const workspace = createWorkspace({
  text: 'module {}\n',
  language: 'mlir',
  stage: 'last',
  lesson: { id: 'phis', step: 2 },
});

test('reads format 1, also with a BOM and CRLF', () => {
  expect(decodeFile(FORMAT_1)).toEqual({ workspace });
  expect(decodeFile(`\uFEFF${FORMAT_1.replaceAll('\n', '\r\n')}`)).toEqual({ workspace });
});

test('reads what it writes', () => {
  expect(decodeFile(encodeFile(workspace))).toEqual({ workspace });
});

test('tells a cut-off file, a newer one and plain source apart', () => {
  expect(decodeFile(FORMAT_1.slice(0, -9))).toEqual({ error: 'it is damaged or was cut off' });
  expect(decodeFile('{"lowerdeck": 2}')).toEqual({ error: expect.stringContaining('newer version') });
  expect(decodeFile('{-# dialect_resources: {} #-}')).toBeUndefined();
});
