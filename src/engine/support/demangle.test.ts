import { expect, test } from 'vitest';
import { demangle, textOf } from './demangle.ts';

test.each([
  ['_Z3addii', 'add(int, int)'],
  ['_ZN2ns3BoxIiLi3EEC1ERKS1_', 'ns::Box<int, 3>::Box(ns::Box<int, 3> const&)'],
  ['_ZNSolsEPFRSoS_E', 'std::ostream::operator<<(std::ostream& (*)(std::ostream&))'],
  ['_ZSt4endlIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_', 'std::endl(std::ostream&)'],
  ['_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEaSEOS4_', 'std::string::operator=(std::string&&)'],
  ['_ZTIZ4mainE5Local', 'typeinfo for main::Local'],
  ['_ZN3std2io5stdio6_print17h0123456789abcdefE', 'std::io::stdio::_print'],
  ['_ZN4core3ptr23drop_in_place$LT$u8$GT$17h0123456789abcdefE', 'core::ptr::drop_in_place<u8>'],
])('%s is %s', (symbol, text) => {
  expect(textOf(demangle(symbol)!)).toBe(text);
});

test.each(['main', '_Z', '_Z9short', '_Z1fS5_', '_ZN1a', '_Z1fI', `_Z1f${'P'.repeat(100_000)}i`])(
  'what cannot be read has no other name: %#',
  (symbol) => expect(demangle(symbol)).toBeUndefined(),
);
