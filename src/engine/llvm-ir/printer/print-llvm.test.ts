import { expect, it } from 'vitest';
import { I32 } from '../../ir/types/builtin-types.ts';
import { llvmFunctionType, VOID } from '../../ir/types/llvm-types.ts';
import { makeInstruction } from '../model/instructions.ts';
import { makeTuple, metadataString } from '../model/metadata.ts';
import { declareFunction, LlvmModule, makeBlock } from '../model/module.ts';
import { EVERY_CONSTRUCT } from '../testing/every-construct.ts';
import { read, reprint } from '../testing/read.ts';
import { printLlvm } from './print-llvm.ts';

it('prints every construct as LLVM does', () => {
  expect(reprint(EVERY_CONSTRUCT)).toBe(EVERY_CONSTRUCT);
});

it('maps printed lines back to their source', () => {
  const source = '%s=type{i8}\n@g=external global %s\ndefine void@f(){ x: br  label %y y: ret  void }';
  const { text, ranges } = printLlvm(read(source).module, { ranges: true });
  expect(
    ranges.map(({ output, origin }) => [text.slice(output.start, output.end), source.slice(origin.start, origin.end)]),
  ).toEqual([
    ['@g = external global %s', '@g=external global %s'],
    ['define void @f()', 'define void@f()'],
    ['x:', 'x'],
    ['br label %y', 'br  label %y'],
    ['y:', 'y'],
    ['ret void', 'ret  void'],
  ]);
});

it('tells clashing names apart and merges equal nodes in a module that was built by hand', () => {
  const module = new LlvmModule();
  const owner = declareFunction(module, 'f', llvmFunctionType(module.context, I32, [I32]));
  const [argument] = owner.arguments;
  const square = makeInstruction('mul', I32, [argument, argument], undefined);
  const block = makeBlock();
  argument.name = square.name = 'n';
  block.instructions.push(square, makeInstruction('ret', VOID, [square], undefined));
  for (const instruction of block.instructions) {
    instruction.attachments = [{ name: 'note', node: makeTuple([metadataString('same')]), span: instruction.span }];
  }
  owner.blocks.push(block);
  expect(printLlvm(module).text).toBe(
    'define i32 @f(i32 %n) {\n  %n1 = mul i32 %n, %n, !note !0\n  ret i32 %n1, !note !0\n}\n\n!0 = !{!"same"}\n',
  );
});
