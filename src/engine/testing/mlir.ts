// What the unit tests share: from a small text to a module, a reprint, or its errors.
import { Environment } from '../driver/environment.ts';
import type { MlirVersion } from '../driver/request.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { verify } from '../ir/verifier/verifier.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';
import { printModule, type PrintOptions } from '../syntax/printer/print-module.ts';

export const STOCK = new Environment();

/** The module's text, without the `module { }` around it and without that indentation. */
export function bodyText(module: Operation, options?: PrintOptions): string {
  const { text } = printModule(module, options);
  return text.replace(/^(module|"builtin.module"\(\) \() ?\{\n|^\}(\) : \(\) -> \(\))?\n|^ {2}/gm, '').trimEnd();
}

/** Each diagnostic as `[the underlined text] message`. */
export function problemLines(text: string, diagnostics: Diagnostics): string[] {
  return diagnostics.list().map(({ span, message }) => `[${text.slice(span.start, span.end)}] ${message}`);
}

/** Lets a test indent an expected text. */
export function lines(strings: TemplateStringsArray): string {
  const text = strings.raw.join('').replace(/^\n/, '').trimEnd();
  const margin = /^ */.exec(text)![0];
  return text.replace(new RegExp(`^${margin}`, 'gm'), '');
}

export function readersIn(environment: Environment) {
  function readMlir(text: string, version: MlirVersion = 22) {
    const diagnostics = new Diagnostics();
    const module = parseModule(text, new Context(environment.registry(version)), diagnostics, {
      allowUnregistered: true,
    });
    verify(module, diagnostics);
    return { module, diagnostics };
  }

  /** Throws where the text has errors. */
  function validModule(text: string, version?: MlirVersion): Operation {
    const { module, diagnostics } = readMlir(text, version);
    if (diagnostics.hasErrors) throw new Error(problemLines(text, diagnostics).join('\n'));
    return module;
  }

  function reprint(text: string, options?: PrintOptions): string {
    return bodyText(validModule(text), options);
  }

  function problemsIn(text: string, version?: MlirVersion): string[] {
    return problemLines(text, readMlir(text, version).diagnostics);
  }

  return { readMlir, validModule, reprint, problemsIn };
}

export const { readMlir, validModule, reprint, problemsIn } = readersIn(STOCK);
