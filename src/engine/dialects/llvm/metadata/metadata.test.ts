import { describe, expect, it } from 'vitest';
import { lines, problemsIn, reprint } from '../../../testing/mlir.ts';

const holding = (attribute: string) => `"test.op"() {a = ${attribute}} : () -> ()`;

describe('metadata attributes', () => {
  it.each([
    '#llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed), DW_OP_constu(18446744073709551615), DW_OP_deref]>',
    '#llvm.di_subrange<count = 4 : i64>',
    '#llvm.dereferenceable<bytes = 4, mayBeNull = true>',
    '#llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @a, count = 3>]>',
    '#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"x" = 4 : i32>>',
    '#dlti.dl_spec<i32 = dense<32> : vector<2xi64>, "dlti.endianness" = "big">',
  ])('reprints %s', (attribute) => {
    expect(reprint(holding(attribute))).toBe(holding(attribute));
  });

  it('prints nested records through aliases, without their defaults', () => {
    expect(reprint(holding('#llvm.loop_annotation<mustProgress = false, unroll = <count = 4 : i32>>'))).toBe(lines`
      #loop_unroll = #llvm.loop_unroll<count = 4 : i32>
      #loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = false>
      "test.op"() {a = #loop_annotation} : () -> ()
    `);
  });

  it('quotes several flags, and not one', () => {
    expect(reprint(holding('#llvm.di_composite_type<line = 0, flags = "Bit0|Bit1">'))).toContain('<flags = Public>');
    expect(reprint(holding('#llvm.di_composite_type<flags = "FwdDecl|Private">'))).toContain('"Private|FwdDecl"');
  });

  it('refuses what is out of place', () => {
    expect(problemsIn(holding('#llvm.di_label<scope = #llvm.di_null_type>'))).toEqual([
      '[#llvm.di_null_type] invalid kind of attribute specified: expected a debug info scope',
    ]);
    expect(problemsIn(holding('#dlti.map<"a" = 1, "a" = 2>'))).toEqual(['["a" = 2] repeated DLTI key: "a"']);
  });
});
