import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../support/span.ts';
import { inLlvmFunction, inMlirFunction, withCursor } from '../../testing/cursor.ts';
import { referencesAt } from './names.ts';
import { prepareRename, rename } from './rename.ts';

/** The definition's line, and then those of the uses. */
function lines(marked: string) {
  const [pane, offset] = withCursor(marked);
  const found = referencesAt(pane, offset);
  return found && [found.definition, ...found.uses].map(({ start }) => pane.text.slice(0, start).split('\n').length);
}

function renamed(marked: string, name: string) {
  const [pane, offset] = withCursor(marked);
  const outcome = rename(pane, offset, name);
  return 'edits' in outcome ? applyEdits(pane.text, outcome.edits) : outcome.refusal;
}

describe('references', () => {
  test('a local belongs to its own function', () => {
    const text = 'define i32 @f(i32 %a) {\n  ret i32 %a\n}\ndefine i32 @g(i32 %a) {\n  ret i32 ‸%a\n}';
    expect(lines(text)).toEqual([4, 5]);
  });

  test('a type and a value may share a name', () => {
    const text = (use: string) => `%s = type { i32 }\ndefine void @f() {\n  %s = alloca %s\n  ${use}\n  ret void\n}`;
    expect(lines(text('load ‸%s, ptr %s'))).toEqual([1, 3, 4]);
    expect(lines(text('load %s, ptr %s‸'))).toEqual([3, 4]);
  });

  test('an entry block without a label is found by its number', () => {
    expect(lines('define i32 @f() {\n  br label %1\n1:\n  %2 = phi i32 [ 0, ‸%0 ]\n  ret i32 %2\n}')).toEqual([2, 4]);
  });

  test('metadata, attribute groups and aliases', () => {
    expect(lines('!a = !{‸!0}\n!0 = !{!0}')).toEqual([2, 1, 2]);
    expect(lines('declare void @f() ‸#0\nattributes #0 = { cold }')).toEqual([2, 1]);
    expect(lines('!t = i32\nfunc.func private @f(‸!t) -> !t')).toEqual([1, 2, 2]);
  });

  test('sibling regions have names of their own', () => {
    const loop = (use: string) => `  scf.for %i = %n to %n step %n {\n    %j = arith.addi ${use}, %n : index\n  }`;
    expect(lines(inMlirFunction(`${loop('%i')}\n${loop('‸%i')}`))).toEqual([5, 6]);
  });

  test('a nested symbol is looked up in its table', () => {
    const text =
      'llvm.comdat @c {\n  llvm.comdat_selector @f any\n}\nllvm.func @f() comdat(@c::‸@f) {\n  llvm.return\n}';
    expect(lines(text)).toEqual([2, 4]);
  });

  test('uses on lines that have errors are found', () => {
    expect(lines(inLlvmFunction('  %b = addd i32 %a, 1\n  %c = add i32 ‸%a, %b'))).toEqual([1, 2, 3]);
    expect(lines(inMlirFunction('  %b = arith.addi %a %a\n  %c = arith.addi ‸%a, %b : i32'))).toEqual([1, 2, 2, 3]);
    expect(lines(inMlirFunction('  %b = arith.addi %a %a\n  %c = arith.addi %a, ‸%b : i32'))).toEqual([2, 3]);
  });
});

describe('rename', () => {
  test('a label loses its sigil where it is defined, and gets quotes where it needs them', () => {
    expect(renamed('define void @f() {\na:\n  br label %b\n‸b:\n  br label %b\n}', '%the end')).toBe(
      'define void @f() {\na:\n  br label %"the end"\n"the end":\n  br label %"the end"\n}',
    );
  });

  test('naming a numbered value moves the later numbers down, implied ones too', () => {
    const text = 'define i32 @f(i32 ‸%0) {\n  br label %2\n2:\n  %3 = phi i32 [ %0, %1 ]\n  ret i32 %3\n}';
    expect(renamed(text, 'n')).toBe(
      'define i32 @f(i32 %n) {\n  br label %1\n1:\n  %2 = phi i32 [ %n, %0 ]\n  ret i32 %2\n}',
    );
  });

  test('a function stays in its comdat', () => {
    expect(renamed('$f = comdat any\ndefine void ‸@f() comdat {\n  ret void\n}', 'g')).toContain('@g() comdat($f) {');
    expect(renamed('‸$f = comdat any\ndefine void @f() comdat {\n  ret void\n}', 'g')).toContain('@f() comdat($g) {');
  });

  test('a symbol is renamed in generic form too', () => {
    const text = (name: string) =>
      `"func.func"() <{function_type = () -> (), sym_name = "${name.replace('‸', '')}"}> ({\n  func.call @${name}() : () -> ()\n  func.return\n}) : () -> ()`;
    expect(renamed(text('‸f'), 'again')).toBe(text('again'));
  });

  test('result numbers stay', () => {
    const text = (name: string) =>
      inMlirFunction(`  ${name}:2 = arith.mului_extended %a, %a : i32\n  %c = arith.addi ${name}#0, ${name}#1 : i32`);
    expect(renamed(text('%r').replace('%r', '‸%r'), 'wide')).toBe(text('%wide'));
  });

  test('what would break the module is refused', () => {
    expect(renamed(inLlvmFunction('  ‸%b = add i32 %a, 1'), 'a')).toBe("'%a' is already defined.");
    expect(renamed(inMlirFunction('  ‸%b = arith.addi %a, %a : i32'), 'a b')).toBe("'a b' is not a valid name here.");
    expect(renamed(inMlirFunction('  scf.for ‸%i = %n to %n step %n {\n  }'), 'a')).toContain(
      "redefinition of SSA value '%a'",
    );
    expect(prepareRename(...withCursor(inLlvmFunction('  %b = ‸add i32 %a, 1')))).toHaveProperty('refusal');
  });
});
