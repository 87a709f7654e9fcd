import type { languages } from 'monaco-editor/editor';

const OPERATIONS = `define declare global constant type alias ifunc attributes target source_filename module
  ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable
  fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
  extractelement insertelement shufflevector extractvalue insertvalue
  alloca load store fence cmpxchg atomicrmw getelementptr
  trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast
  icmp fcmp phi select freeze call va_arg landingpad catchpad cleanuppad`;

const TYPES = `void ptr half bfloat float double fp128 x86_fp80 ppc_fp128 x86_amx x86_mmx float8e4m3fn float8e5m2
  label token metadata opaque vscale x`;

/** Colours only. Every other bare word, such as a flag, a linkage or an attribute, is a modifier. */
export const LLVM_GRAMMAR: languages.IMonarchLanguage = {
  defaultToken: 'delimiter',
  operations: OPERATIONS.split(/\s+/),
  types: TYPES.split(/\s+/),
  constants: ['true', 'false', 'null', 'none', 'undef', 'poison', 'zeroinitializer'],
  name: /(?:[-\w$.]+|"[^"]*")/,
  tokenizer: {
    root: [
      [/;.*/, 'comment'],
      [/^@name:/, 'label'],
      [/(label)(\s+)(%@name)/, ['type', '', 'label']],
      [/%(?:struct|class|union)\.[-\w$.]+/, 'type'],
      [/%@name/, 'value'],
      [/[@$]@name/, 'symbol'],
      [/[c!]?"[^"]*"?/, 'string'],
      [/[!#][-\w$.]+/, 'attribute'],
      [/[su]?0x[A-Z]?[\da-fA-F]+|[-+]?\d+(?:\.\d*(?:[eE][-+]?\d+)?)?/, 'number'],
      [/i\d+\b/, 'type'],
      [
        /\w+/,
        { cases: { '@operations': 'operation', '@types': 'type', '@constants': 'number', '@default': 'modifier' } },
      ],
    ],
  },
};
