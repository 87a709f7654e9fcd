// Compares the intrinsic tables with an installed LLVM 22 and 15. Run: npx tsx scripts/check-intrinsics.ts
import { execFileSync, spawnSync } from 'node:child_process';
import { Context } from '../src/engine/ir/context.ts';
import { F16, F32, integerType, vectorType } from '../src/engine/ir/types/builtin-types.ts';
import { pointerType } from '../src/engine/ir/types/llvm-types.ts';
import { scalarOf } from '../src/engine/ir/types/queries.ts';
import type { Type } from '../src/engine/ir/types/types.ts';
import { intrinsicType } from '../src/engine/llvm-ir/intrinsics/declare.ts';
import { intrinsicsOf, type Intrinsic } from '../src/engine/llvm-ir/intrinsics/lookup.ts';
import { intrinsicName } from '../src/engine/llvm-ir/intrinsics/mangle.ts';
import { matchIntrinsic } from '../src/engine/llvm-ir/intrinsics/match.ts';
import { splitAttributes } from '../src/engine/llvm-ir/intrinsics/signature.ts';
import { llvmTypeText } from '../src/engine/llvm-ir/type-text.ts';

const INCLUDE = '/usr/lib/llvm-22/include';
/** Divides by every number of parts that a vector is dealt into. */
const LANES = 840;
const context = new Context();

function report(problem: string): void {
  console.log(problem);
  process.exitCode = 1;
}

/** A different type for each overload, so that a mix-up shows. */
function sampleOverloads({ signature, version }: Intrinsic): Type[] {
  const pointerTo = (pointee: Type): Type => pointerType(context, 1, version === 15 ? pointee : undefined);
  const types: Type[] = [];
  for (const constraint of signature.overloads) {
    const integer = integerType(16 << types.length);
    if (constraint.kind === 'float') types.push(types.includes(F16) ? F32 : F16);
    else if (constraint.kind === 'vector') types.push(vectorType(context, [LANES], integer));
    else if (constraint.kind === 'ptr') types.push(pointerTo(types[0]?.kind === 'vector' ? types[0].element : integer));
    else if (constraint.kind !== 'pointers') types.push(integer);
    else types.push(vectorType(context, [LANES], pointerTo(scalarOf(types[constraint.index]))));
  }
  return types;
}

/** A declaration, and a function that calls it: LLVM checks a signature only at a call. */
function sampleModule(intrinsic: Intrinsic): { name: string; text: string } {
  const overloads = sampleOverloads(intrinsic);
  const name = intrinsicName(intrinsic, overloads);
  const type = intrinsicType(context, intrinsic, overloads);
  const match = matchIntrinsic(context, intrinsic, type);
  if (match.mismatch || intrinsicName(intrinsic, match.overloads) !== name) report(`${name} does not match itself`);

  const parameters = type.parameters.map(llvmTypeText);
  const values = parameters.map((text) => `${text} ${{ metadata: '!{}', token: 'none' }[text] ?? 'zeroinitializer'}`);
  const call = `call ${llvmTypeText(type)} @${name}(${values.join(', ')})`;
  if (type.isVariadic) parameters.push('...');
  const declaration = `declare ${llvmTypeText(type.result)} @${name}(${parameters.join(', ')})`;
  // Calls of these become debug records, which need real metadata.
  if (name.startsWith('llvm.dbg.')) return { name, text: declaration };
  return { name, text: `${declaration}\ndefine void @use.${name}() {\n  ${call}\n  ret void\n}` };
}

function checkNames(): void {
  const json = execFileSync('llvm-tblgen-22', ['--dump-json', '-I', INCLUDE, `${INCLUDE}/llvm/IR/Intrinsics.td`], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const records = Object.entries(JSON.parse(json) as Record<string, { TargetPrefix?: string; LLVMName?: string }>);
  const theirs = records
    .filter(([key, record]) => key.startsWith('int_') && record.TargetPrefix === '')
    .map(([key, record]) => record.LLVMName || `llvm.${key.slice('int_'.length).replaceAll('_', '.')}`);
  for (const name of theirs) if (!intrinsicsOf(22).has(name)) report(`${name} is missing`);
  for (const name of intrinsicsOf(22).keys()) if (!theirs.includes(name)) report(`${name} is not in LLVM 22`);
}

/** Returns the module as LLVM prints it. Complaints about the sample arguments are beside the point. */
function checkSignatures(tool: string, intrinsics: readonly Intrinsic[]): string {
  const samples = intrinsics.map(sampleModule);
  const input = samples.map(({ text }) => text).join('\n');
  const { stderr } = spawnSync(tool, ['-disable-output'], { input, encoding: 'utf8' });
  const complaints = /^.*(?:has incorrect|variable arguments|not mangled).*\n.*@llvm.*/gm;
  for (const [complaint] of stderr.matchAll(complaints)) report(`${tool}: ${complaint}`);
  const printed = execFileSync(tool, ['-S', '-disable-verify'], { input, encoding: 'utf8' });
  for (const { name } of samples) {
    if (!name.startsWith('llvm.dbg.') && !printed.includes(`@${name}(`)) report(`${tool} renames ${name}`);
  }
  return printed;
}

function checkAttributes(intrinsic: Intrinsic, printed: string): void {
  const name = intrinsicName(intrinsic, sampleOverloads(intrinsic));
  const line = printed.split('\n').find((each) => each.startsWith('declare') && each.includes(`@${name}(`));
  if (!line) return;
  const [, result, parameters, group] = /^declare (.*) @[^(]*\((.*)\)(?: (#\d+))?$/.exec(line)!;
  const functionAttributes = new RegExp(`^attributes ${group} = { (.*) }`, 'm').exec(printed)?.[1] ?? '';
  const isType = /^(?:\W|\d|i\d|(?:x|void|half|float|double|ptr|token|metadata)$|addrspace)/;
  const theirs = [functionAttributes, result, ...parameters.split(', ')].map((text) =>
    splitAttributes(text.replace(/range\(i\d+ /, 'range(')).filter((word) => !isType.test(word)),
  );
  const { signature } = intrinsic;
  const slots = [signature.result, ...signature.parameters];
  const ours = [intrinsic.functionAttributes, ...slots.map(({ attributes }) => attributes)];
  const summary = (sets: readonly (readonly string[])[]): string =>
    sets.flatMap((set, index) => set.toSorted().map((word) => `${index}:${word}`)).join(' ');
  if (summary(ours) !== summary(theirs)) report(`${name} has ${summary(theirs)}, not ${summary(ours)}`);
}

checkNames();
const current = [...intrinsicsOf(22).values()];
const printed = checkSignatures('opt-22', current);
for (const intrinsic of current) checkAttributes(intrinsic, printed);
// LLVM 15 lacks these two, and would take each for the intrinsic that its name starts with.
const TOO_NEW = ['llvm.vp.load.ff', 'llvm.experimental.vector.extract.last.active'];
checkSignatures(
  'opt-15',
  [...intrinsicsOf(15).values()].filter(({ name }) => !TOO_NEW.includes(name)),
);
console.log(`Checked ${current.length} intrinsics`);
