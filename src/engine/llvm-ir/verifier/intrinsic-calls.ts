// Checks a call of an intrinsic against its signature, and then against the rules that a signature cannot express.
import type { Context } from '../../ir/context.ts';
import { integerType, vectorType } from '../../ir/types/builtin-types.ts';
import { pointerType } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { replacementFix, type Fix } from '../../support/diagnostics.ts';
import { intrinsicType } from '../intrinsics/declare.ts';
import { isImmediateArgument, type Intrinsic } from '../intrinsics/lookup.ts';
import { mangleType } from '../intrinsics/mangle.ts';
import { matchIntrinsic } from '../intrinsics/match.ts';
import { hasAttribute, parameterAttributes } from '../model/attributes.ts';
import { argumentsOf, operandSpan, type CallInstruction } from '../model/instructions.ts';
import type { LlvmFunction } from '../model/module.ts';
import { isConstant } from '../model/values.ts';
import { declarationText, FLOAT_SPELLINGS, quotedType } from '../type-text.ts';
import type { BodyVerifier } from './body-verifier.ts';
import { INTRINSIC_RULES, type IntrinsicRule } from './intrinsic-rules.ts';
import { NUMERIC_RULES } from './numeric-intrinsics.ts';
import { RUNTIME_RULES } from './runtime-intrinsics.ts';

const ALL_RULES = [...INTRINSIC_RULES, ...NUMERIC_RULES, ...RUNTIME_RULES];
const rulesByIntrinsic = new Map<Intrinsic, readonly IntrinsicRule[]>();

function rulesFor(intrinsic: Intrinsic): readonly IntrinsicRule[] {
  let rules = rulesByIntrinsic.get(intrinsic);
  if (!rules) {
    const stem = intrinsic.name.slice('llvm.'.length);
    rules = ALL_RULES.filter(({ names, isRecent }) => names.test(stem) && !(isRecent && intrinsic.version === 15));
    rulesByIntrinsic.set(intrinsic, rules);
  }
  return rules;
}

export function checkIntrinsicCall(verifier: BodyVerifier, call: CallInstruction, callee: LlvmFunction): void {
  const intrinsic = verifier.intrinsicOf(call);
  if (intrinsic && verifier.isNew('intrinsic', callee)) checkDeclaration(verifier, intrinsic, callee);
  if (verifier.misdeclared.has(callee)) return;
  if (call.details.functionType !== callee.valueType) {
    const message = `Intrinsic called with incompatible signature: ${quotedType(call.details.functionType)} instead of ${quotedType(callee.valueType)}`;
    verifier.fail(message, call.span, { notes: [{ message: 'it is declared here', span: callee.nameSpan }] });
  }
  const values = argumentsOf(call);
  values.forEach((value, index) => {
    if (value.type.kind === 'x86_amx' && isConstant(value))
      verifier.fail('const x86_amx is not allowed in argument!', operandSpan(call, index));
    if (intrinsic && value.kind !== 'integer' && value.kind !== 'float' && isImmediateArgument(intrinsic, index)) {
      verifier.fail('immarg operand has non-immediate parameter', operandSpan(call, index));
    }
  });
  if (!intrinsic) return checkTargetIntrinsic(verifier, call, callee);
  for (const { check } of rulesFor(intrinsic))
    check(verifier, { call, values, result: call.type, name: intrinsic.name });
}

/** Targets' intrinsics have no table here. Arm's exclusive accesses at least must say what they access. */
function checkTargetIntrinsic(verifier: BodyVerifier, call: CallInstruction, { name }: LlvmFunction): void {
  const access = /^llvm\.(?:arm\.(ld|st)[arl]ex|aarch64\.(ld|st)[al]?xr)\./.exec(name);
  if (!access) return;
  const index = (access[1] ?? access[2]) === 'ld' ? 0 : 1;
  const hasType = hasAttribute(parameterAttributes(call.details.attributes, index), 'elementtype');
  verifier.require(
    hasType,
    `Intrinsic requires elementtype attribute on ${index === 0 ? 'first' : 'second'} argument.`,
  );
}

/** As in LLVM, a wrong declaration is an error only once it is called. */
function checkDeclaration(verifier: BodyVerifier, intrinsic: Intrinsic, declared: LlvmFunction): void {
  const { context } = verifier.module;
  const { mismatch } = matchIntrinsic(context, intrinsic, declared.valueType);
  if (!mismatch) return;
  verifier.misdeclared.add(declared);
  const span = typeof mismatch.place === 'number' ? declared.arguments[mismatch.place].span : declared.nameSpan;
  verifier.fail(mismatch.message, span, { fixes: signatureFixes(context, intrinsic, declared) });
}

function signatureFixes(context: Context, intrinsic: Intrinsic, declared: LlvmFunction): Fix[] {
  const { result, parameters } = declared.valueType;
  const type = intendedType(context, intrinsic, declared.name, [result, ...parameters]);
  return type ? [replacementFix(declared.span, declarationText(`@${declared.name}`, type))] : [];
}

/** The signature that the types in a function's name ask for. Those are looked for among `written` first. */
export function intendedType(
  context: Context,
  intrinsic: Intrinsic,
  name: string,
  written: readonly Type[],
): LlvmFunctionType | undefined {
  const suffixes = name.slice(intrinsic.name.length).split('.').slice(1);
  const overloads = suffixes.map(
    (suffix) => written.find((type) => mangleType(type) === suffix) ?? demangle(context, suffix),
  );
  if (overloads.length !== intrinsic.signature.overloads.length || !overloads.every((type) => type !== undefined))
    return undefined;
  const type = intrinsicType(context, intrinsic, overloads);
  return matchIntrinsic(context, intrinsic, type).mismatch ? undefined : type;
}

/** Scalars and vectors only. */
function demangle(context: Context, suffix: string): Type | undefined {
  const [, scalable, lanes, scalar] = /^(nx)?(?:v([1-9]\d{0,5}))?(.*)$/s.exec(suffix)!;
  let type = FLOAT_SPELLINGS.find((spelling) => mangleType(spelling.type) === scalar)?.type;
  if (/^i[1-9]\d{0,5}$/.test(scalar)) type = integerType(Number(scalar.slice(1)));
  if (/^p\d{1,5}$/.test(scalar)) type = pointerType(context, Number(scalar.slice(1)));
  return type && lanes ? vectorType(context, [Number(lanes)], type, [!!scalable]) : type;
}
