// The language in which the right pane shows a stage, and its texts in that language.
import { type Language, type PrintedText, type Stage, withReasons } from '../engine/index.ts';
import type { Workspace } from '../link/index.ts';
import type { Session } from './session.ts';

export interface StageView {
  /** Whether there is a choice of language. */
  readonly offersLlvm: boolean;
  readonly language: Language;
  /** Absent for the stage that is an MLIR source itself. */
  readonly text: PrintedText | undefined;
  /** The older side of a diff, with the pass's reasons as comments. */
  readonly before: PrintedText | undefined;
}

export function viewStage(
  { shown: conversion, request }: Session,
  stage: number,
  { stageAs, diff }: Pick<Workspace, 'stageAs' | 'diff'>,
): StageView {
  const isDiff = diff && stage > 0;
  const { stages } = conversion.summary;
  const offersLlvm = stage > 0 && isInLlvmDialect(stages[stage]) && (!isDiff || isInLlvmDialect(stages[stage - 1]));
  const viewIn = (language: Language): StageView => {
    const print = (at: number): PrintedText | undefined =>
      language === 'llvm' ? conversion.llvmAt(at) : conversion.mlir(at);
    const text = stage > 0 || request.language === 'llvm' ? print(stage) : undefined;
    const before = isDiff ? print(stage - 1) : undefined;
    return {
      offersLlvm,
      language,
      text,
      before: before && text && withReasons(before, text, language, conversion.reasons(stage)),
    };
  };

  const isAfterLlvmPass = /^-+passes=/.test(stages[stage]?.flag ?? '');
  const wantsLlvm = stageAs ? stageAs === 'llvm' : isAfterLlvmPass;
  const asLlvm = offersLlvm && wantsLlvm ? viewIn('llvm') : undefined;
  return asLlvm?.text && (asLlvm.before || !isDiff) ? asLlvm : viewIn('mlir');
}

function isInLlvmDialect({ counts }: Stage): boolean {
  return counts.every(([dialect]) => dialect === 'llvm');
}
