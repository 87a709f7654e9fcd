import { expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import { readSource } from '../../driver/source.ts';
import { Stages } from '../../driver/stages.ts';
import { Catalog } from '../../passes/manager/catalog.ts';
import { definePass } from '../../passes/manager/pass.ts';
import { Pipeline } from '../../passes/manager/pipeline.ts';
import { STOCK_PASSES } from '../../passes/passes.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { StageCheck, type CheckedPipeline } from './stage-check.ts';

const commuteEverything = definePass({
  name: 'commute-everything',
  summary: 'Swaps the operands of binary operations, which is wrong for most.',
  run(root) {
    root.walk((op) => op.operands.length === 2 && op.setOperands(op.operands.toReversed()));
    return true;
  },
});

function withWrongPass(text: string, ...flags: string[]): CheckedPipeline {
  const diagnostics = new Diagnostics();
  const { module } = readSource({ text, language: 'mlir', version: 22, allowUnregistered: false }, diagnostics);
  const steps = new Pipeline(new Catalog([STOCK_PASSES, { passes: [commuteEverything] }]), flags).steps();
  const stages = new Stages(module!, () => steps.shift(), diagnostics);
  return { stages: stages.list, module: (stage) => stages.moduleAt(stage), exported: undefined };
}

function lowered(text: string, pipeline: string[] | 'auto' = 'auto'): CheckedPipeline {
  const conversion = convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline });
  const exported = { text: conversion.llvm()!.text, language: 'llvm', version: 22 } as const;
  return { stages: conversion.summary.stages, module: (stage) => conversion.module(stage), exported };
}

function check(pipeline: CheckedPipeline, ...args: string[]) {
  const rows = new StageCheck(pipeline, { entry: 'f', arguments: args }).advance(60_000);
  return rows.map(({ judgement }) => `${judgement?.verdict}: ${judgement?.detail}`);
}

const binary = (name: string) =>
  `func.func @f(%a: i32, %b: i32) -> i32 { %c = arith.${name} %a, %b : i32\n return %c : i32 }`;

test('a wrong pass is caught at its stage', () => {
  const pipeline = withWrongPass(binary('subi'), '--cse', '--commute-everything', '--convert-arith-to-llvm');
  expect(check(pipeline, '7', '2')).toEqual([
    'reference: returns 5',
    'agrees: returns 5',
    'differs: returns -5 instead of 5',
    'differs: returns -5 instead of 5',
  ]);
});

test('a pass that brings in undefined behaviour is caught, and one that removes it is not blamed', () => {
  const pipeline = withWrongPass(binary('divsi'), '--commute-everything');
  expect(check(pipeline, '0', '2')[1]).toMatch(/^differs: undefined behaviour.*before: returns 0/);
  expect(check(pipeline, '2', '0')[1]).toBe('unknown: returns 0, which the undefined behaviour before it allows');
});

test('a difference at the far end of a large buffer is caught', () => {
  const text = `func.func @f(%m: memref<5000xi32>, %a: i32, %b: i32) {
    %c = arith.subi %a, %b : i32
    %last = arith.constant 4999 : index
    memref.store %c, %m[%last] : memref<5000xi32>
    return
  }`;
  expect(check(withWrongPass(text, '--commute-everything'), '0', '7', '2')[1]).toMatch(
    /^differs: leaves ….*0, -5] instead of ….*0, 5] in argument 1$/,
  );
});

test.each([
  [
    'several results and Float8',
    `func.func @f(%x: f8E4M3FN, %i: index) -> (f8E4M3FN, index) {
       %y = arith.addf %x, %x : f8E4M3FN
       return %y, %i : f8E4M3FN, index
     }`,
    ['1.5', '-4'],
    'returns 3.0, -4',
  ],
  [
    'memrefs',
    'func.func @f(%m: memref<?x2xi32>, %k: i8) -> memref<?x2xi32> { return %m : memref<?x2xi32> }',
    ['[[1, 2], [3, 4]]', '0'],
    'returns [[1, 2], [3, 4]]',
  ],
])('the same arguments go to every stage, though lowering changes the signature: %s', (_, text, args, detail) => {
  const [reference, ...others] = check(lowered(text), ...args);
  expect(reference).toBe(`reference: ${detail}`);
  expect(new Set(others)).toEqual(new Set([`agrees: ${detail}`]));
});
