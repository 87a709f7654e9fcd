// Operand bundles.
import { I32, I64 } from '../../ir/types/builtin-types.ts';
import { ATTRIBUTE_RULES, hasAttribute } from '../model/attributes.ts';
import { calleeOf, type CallInstruction } from '../model/instructions.ts';
import type { Value } from '../model/values.ts';
import { CONVERGENCE_PREFIX, type BodyVerifier } from './body-verifier.ts';

type BundleCheck = (verifier: BodyVerifier, inputs: readonly Value[], call: CallInstruction) => void;

const ATTACHED_CALL = /^(llvm\.objc\.|objc_)(retain|claim|unsafeClaim)AutoreleasedReturnValue$/;

export function hasBundle(call: CallInstruction, tag: string): boolean {
  return call.details.bundles.some((bundle) => bundle.tag === tag);
}

export function bundleInputs(call: CallInstruction, tag: string): Value[] | undefined {
  const bundle = call.details.bundles.find((candidate) => candidate.tag === tag);
  return bundle && call.operands.slice(bundle.start, bundle.end);
}

/** Whether the call or its callee has the function attribute. */
export function callHas(call: CallInstruction, name: string): boolean {
  const callee = calleeOf(call);
  return (
    hasAttribute(call.details.attributes.function, name) ||
    (callee.kind === 'function' && hasAttribute(callee.attributes.function, name))
  );
}

/** The tags that LLVM knows. A call can have one of each, with so many inputs. */
const KNOWN_BUNDLES = new Map<string, { readonly count?: number; readonly check?: BundleCheck }>(
  Object.entries({
    deopt: {},
    'gc-transition': {},
    'gc-live': {},
    cfguardtarget: { count: 1 },
    funclet: {
      count: 1,
      check(verifier: BodyVerifier, [pad]: readonly Value[]) {
        const isPad = pad.kind === 'instruction' && (pad.opcode === 'catchpad' || pad.opcode === 'cleanuppad');
        verifier.require(isPad, 'Funclet bundle operands should correspond to a FuncletPadInst');
      },
    },
    ptrauth: {
      count: 2,
      check(verifier: BodyVerifier, [key, discriminator]: readonly Value[], call: CallInstruction) {
        verifier.require(
          key.kind === 'integer' && key.type === I32,
          'Ptrauth bundle key operand must be an i32 constant',
        );
        verifier.require(discriminator.type === I64, 'Ptrauth bundle discriminator operand must be an i64');
        verifier.require(calleeOf(call).kind !== 'function', 'Direct call cannot have a ptrauth bundle');
      },
    },
    kcfi: {
      count: 1,
      check(verifier: BodyVerifier, [hash]: readonly Value[]) {
        verifier.require(hash.kind === 'integer' && hash.type === I32, 'Kcfi bundle operand must be an i32 constant');
      },
    },
    preallocated: {
      count: 1,
      check(verifier: BodyVerifier, [token]: readonly Value[]) {
        const isSetup = verifier.intrinsicOf(token)?.name === 'llvm.call.preallocated.setup';
        verifier.require(isSetup, '"preallocated" argument must be a token from llvm.call.preallocated.setup');
      },
    },
    convergencectrl: {
      count: 1,
      check(verifier: BodyVerifier, [token]: readonly Value[]) {
        const isToken = verifier.intrinsicOf(token)?.name.startsWith(CONVERGENCE_PREFIX);
        verifier.require(
          isToken,
          'Convergence control tokens can only be produced by calls to the convergence control intrinsics.',
        );
      },
    },
    'clang.arc.attachedcall': {
      count: 1,
      check(verifier: BodyVerifier, [attached]: readonly Value[], call: CallInstruction) {
        verifier.require(
          call.type.kind === 'pointer' || (call.type.kind === 'void' && callHas(call, 'noreturn')),
          'a call with operand bundle "clang.arc.attachedcall" must call a function returning a pointer or a non-returning function that has a void return type',
        );
        verifier.require(
          attached.kind === 'function' && ATTACHED_CALL.test(attached.name),
          'invalid function argument',
        );
      },
    },
  }),
);

export function checkBundles(verifier: BodyVerifier, call: CallInstruction): void {
  const seen = new Set<string>();
  for (const { tag, start, end } of call.details.bundles) {
    const rule = KNOWN_BUNDLES.get(tag);
    if (!rule) continue;
    verifier.require(!seen.has(tag), `Multiple ${tag} operand bundles`);
    verifier.require(
      (rule.count ?? end - start) === end - start,
      `Expected exactly ${rule.count} ${tag} bundle operand${rule.count === 1 ? '' : 's'}`,
    );
    seen.add(tag);
    rule.check?.(verifier, call.operands.slice(start, end), call);
  }
}

/** On `llvm.assume`, a bundle names an attribute that holds of its first input. */
export function checkAssumption(verifier: BodyVerifier, call: CallInstruction): void {
  const [condition] = call.operands;
  for (const { tag, start, end } of call.details.bundles) {
    const inputs = call.operands.slice(start, end);
    const kinds = inputs.map(({ type }) => type.kind).join(' ');
    if (verifier.version === 22) {
      verifier.require(
        condition.kind === 'integer' && condition.value !== 0n,
        'assume with operand bundles must have i1 true condition',
      );
    }
    const rule = ATTRIBUTE_RULES.get(tag);
    if (tag === 'separate_storage') {
      verifier.require(
        kinds === 'pointer pointer',
        'separate_storage assumptions should have 2 arguments, both pointers',
      );
    } else if (tag === 'align') {
      verifier.require(
        /^pointer( integer){1,2}$/.test(kinds),
        'alignment assumptions should have a pointer and 1 or 2 integers',
      );
    } else if (tag === 'dereferenceable') {
      verifier.require(kinds === 'pointer integer', 'dereferenceable assumptions should have a pointer and an integer');
    } else if (tag !== 'ignore') {
      verifier.require(rule, 'tags must be valid attribute names');
      if (rule.kind === 'integer') {
        verifier.require(inputs.length === 2, 'this attribute should have 2 arguments');
        verifier.require(inputs[1].kind === 'integer', 'the second argument should be a constant integral value');
      } else if (rule.places.includes('parameter')) {
        verifier.require(inputs.length === 1, 'this attribute should have one argument');
      } else {
        verifier.require(inputs.length === 0, 'this attribute has no argument');
      }
    }
  }
}
