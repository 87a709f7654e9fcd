import { randomBytes } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createWorkspace, decodeLink, encodeLink } from './index.ts';

const linkTo = (json: string) => `v1.${deflateRawSync(json).toString('base64url')}`;
const damaged = { error: expect.stringContaining('damaged or was cut off') };

// People keep links for years. These stay as they are, whatever the encoder comes to write.
describe('format 1', () => {
  const plain = 'v1.q1YqSa0oUbJSSklNzkksSlUoy89MUXBI09CMyVPSUcpJzEsvTUxPVbJSyskpy1WqBQA';
  const full =
    'v1.Vc_BbcMwDAXQVYLfK3OIj1qglwAdoO2BtihXKE0bkpykNTxLt8gCWayw3QDpkfgk8f6EIpcCh673o8pumt8MBGVrR25lCTQmEE6ScuwNrqoIpyhnOMiFmwLCEAfRaAL3OiEot3DY75ssIIhxreLhShplpsecrbfYsMbvf4uBNcv8TshlFRwIPoawfSAUruHQJh4-QMii0pQVNmFgexCHmHI5rqzD0ug-VDNBJeftpuP06fuzweFp95xu19vPoslFhm1VuvrOJyRh_2L69VfnFw';

  test('fills in what a link leaves out', async () => {
    expect(await decodeLink(plain)).toEqual({
      workspace: {
        text: 'declare void @f()\n',
        language: 'llvm',
        version: 'auto',
        view: 'readable',
        pipeline: 'auto',
        piece: 0,
        stage: 'last',
        diff: false,
        tab: 'problems',
      },
    });
  });

  test('carries every field', async () => {
    expect(await decodeLink(full)).toEqual({
      workspace: {
        text: 'module {}\n',
        language: 'mlir',
        version: 22,
        view: 'exact',
        pipeline: [
          { flag: '--cse', enabled: true },
          { flag: '--canonicalize', enabled: false },
        ],
        piece: 0,
        stage: 1,
        diff: true,
        tab: 'graph',
        selection: { pane: 'mlir', firstLine: 1, lastLine: 2 },
        lesson: { markdown: '# Größe', step: 2 },
      },
    });
  });

  test('is refused when cut off anywhere', async () => {
    for (let length = 0; length < full.length; length++) {
      expect(await decodeLink(full.slice(0, length))).toEqual(damaged);
    }
  });
});

test('any text survives a round trip', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      const workspace = createWorkspace({ text: `;${text}`, language: 'llvm' });
      expect(await decodeLink(await encodeLink(workspace))).toEqual({ workspace });
    }),
  );
});

test('a BOM and CRLF are gone on opening', () => {
  expect(createWorkspace({ text: '\uFEFFa\r\nb\r\n', language: 'llvm' }).text).toBe('a\nb\n');
});

test.each([
  'null',
  '{"text":1,"language":"llvm"}',
  '{"text":"","language":"c"}',
  '{"text":"","language":"mlir","stage":-1}',
])('refuses the state %s', async (json) => {
  expect(await decodeLink(linkTo(json))).toEqual(damaged);
});

test('ignores fields that it does not know', async () => {
  expect(await decodeLink(linkTo('{"text":"","language":"mlir","zoom":2}'))).toEqual({
    workspace: createWorkspace({ text: '', language: 'mlir' }),
  });
});

test('names a newer format', async () => {
  expect(await decodeLink('v2.AAAA')).toEqual({ error: expect.stringContaining('newer version') });
});

test('stops inflating at the input limit', async () => {
  const link = linkTo(JSON.stringify({ text: ' '.repeat(33 * 1024 * 1024), language: 'llvm' }));
  expect(await decodeLink(link)).toEqual({ error: expect.stringContaining('limit of 32 MB') });
});

test('makes no link that is too long for a browser to open', async () => {
  const noise = (bytes: number) => createWorkspace({ text: randomBytes(bytes).toString('base64'), language: 'llvm' });
  await expect(encodeLink(noise(780_000))).rejects.toThrow('too long');
  await expect(encodeLink(noise(720_000))).resolves.toMatch(/^v1/);
});

test('blames an old browser, and not the link', async () => {
  vi.stubGlobal('DecompressionStream', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await decodeLink(linkTo('{"text":"","language":"mlir"}'))).toEqual({
    error: expect.stringContaining('browser is too old'),
    needsNewerBrowser: true,
  });
});
