import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../link/index.ts';
import { linkQueries } from './link-queries.ts';
import { keepPrinted } from './printed-documents.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';

const text = readFileSync(new URL('../app/examples/sources/schedule.mlir', import.meta.url), 'utf8');

test("a handle in a stage's text lights up just what it holds", async () => {
  const session = new Session(requestFor(createWorkspace({ language: 'mlir', text })));
  const printed = session.printed(1)!;
  const stage = printed.text;
  keepPrinted(session, 'stage', printed, 'mlir', 1);
  const marks = await linkQueries.links(session, { ids: ['stage'], offset: stage.indexOf('%tile') + 1 });
  expect(marks.stage?.map(({ role, span }) => [role, stage.slice(span.start, span.end)])).toEqual([
    ['main', expect.stringMatching(/^%Y = linalg.abs/)],
  ]);
});
