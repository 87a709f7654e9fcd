import { expect, test } from 'vitest';
import { convert } from '../../engine/index.ts';
import { createWorkspace } from '../../link/index.ts';
import { requestFor } from '../../worker/request.ts';
import { EXAMPLES } from './examples.ts';

test.each(EXAMPLES)('$title has only the errors that it means to show', ({ title, workspace }) => {
  const { summary } = convert(requestFor(createWorkspace(workspace)));
  const errors = summary.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  expect(errors).toEqual(Array(title === 'Invalid types' ? 5 : 0).fill(expect.any(String)));
});
