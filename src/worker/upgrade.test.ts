import { expect, test } from 'vitest';
import { findPieces } from '../engine/index.ts';
import { createWorkspace, type WorkspaceInput } from '../link/index.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';
import { upgrade } from './upgrade.ts';

const upgraded = (input: WorkspaceInput) => upgrade(new Session(requestFor(createWorkspace(input))), undefined);

test('rewrites the chosen module of an MLIR paste, and leaves the rest to the byte', () => {
  const [before, after] = ['// RUN: a\nllvm.func @a(!llvm.ptr<i8>)\n\n// -----\n\n', '\n\n// -----\nnot MLIR'];
  expect(upgraded({ language: 'mlir', piece: 1, text: `${before}llvm.func @b(!llvm.ptr<i8>)${after}` })).toEqual({
    text: `${before}module {\n  llvm.func @b(!llvm.ptr)\n}${after}`,
  });
});

test('takes every module of an LLVM IR paste along, with the headers of dumps', () => {
  const text = ['One', 'Two'].map((pass) => `*** IR Dump After ${pass} ***\ndeclare void @f${pass}(i8*)\n`).join('');
  const result = upgraded({ language: 'llvm', text }) as { text: string };
  expect(findPieces(result.text).map(({ title }) => title)).toEqual(['After One', 'After Two']);
  expect(result.text).toMatch(/@fOne\(!llvm.ptr\).*@fTwo\(!llvm.ptr\)/s);
});

test('refuses where that would leave a module behind', () => {
  expect(upgraded({ language: 'llvm', text: 'declare void @a(i8*)\n; // -----\ndeclare void @b(\n' })).toEqual({
    error: expect.stringMatching(/^in module 2, /),
  });
});
