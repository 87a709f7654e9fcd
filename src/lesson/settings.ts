// The lines of a `step` block that set up the playground, read and written.
import {
  ANALYSES,
  MAX_PIPELINE_LENGTH,
  SIDE_FILE_KINDS,
  type PipelineEntry,
  type Workspace,
  type WorkspaceInput,
} from '../link/workspace.ts';
import { BadValue, type FieldReaders, matching, oneOf } from './fields.ts';

/** Each reader writes into `settings`. */
export function settingReaders(settings: WorkspaceInput): FieldReaders {
  // A long pipeline may take several lines.
  const passes: PipelineEntry[] = [];
  return {
    passes(value) {
      if (value !== 'auto' && value !== 'none') {
        matching(/^(--\w|-passes=)/, value, 'auto, none, or flags such as --cse');
        const flags = value.split(/\s+(?=--|-passes=)/);
        if (passes.length + flags.length > MAX_PIPELINE_LENGTH)
          throw new BadValue(`a list of at most ${MAX_PIPELINE_LENGTH} passes`);
        passes.push(...flags.map((flag) => ({ flag, enabled: true })));
      }
      settings.pipeline = value === 'auto' ? value : passes;
    },
    stage(value) {
      matching(/^(\d{1,4}|last)$/, value, 'last, or a number, where 0 is before any pass');
      settings.stage = value === 'last' ? value : Number(value);
    },
    module: (value) => (settings.piece = Number(matching(/^([1-9]\d{0,5})$/, value, 'a number from 1')[0]) - 1),
    as: (value) => (settings.stageAs = value === 'auto' ? undefined : oneOf(['llvm', 'mlir'], value)),
    diff: (value) => (settings.diff = oneOf(['on', 'off'], value) === 'on'),
    view: (value) => (settings.view = oneOf(['readable', 'exact'], value)),
    version: (value) => (settings.version = oneOf(['auto', 22, 15], value)),
    tab: (value) => (settings.tab = oneOf(['problems', 'types', 'graph', 'run', 'rules'], value)),
    file(value) {
      const kind = oneOf(['program', ...SIDE_FILE_KINDS], value);
      settings.sideFile = kind === 'program' ? undefined : kind;
      if (kind !== 'program') settings.sideFiles = { ...settings.sideFiles, [kind]: settings.sideFiles?.[kind] ?? '' };
    },
    analysis(value) {
      const name = oneOf([...ANALYSES, 'none'], value);
      settings.analysis = name === 'none' ? undefined : name;
    },
    iteration(value) {
      matching(/^([1-9]\d{0,3}|result)$/, value, 'result, or a number from 1');
      settings.iteration = value === 'result' ? undefined : Number(value) - 1;
    },
  };
}

/** The Markdown of a step that shows a workspace. */
export function writeStep(workspace: Workspace): string {
  const { text, language, piece, pipeline, stage, stageAs, diff, view, version, tab, selection } = workspace;
  const flags = pipeline === 'auto' ? [] : pipeline.filter(({ enabled }) => enabled).map(({ flag }) => flag);
  const settings = [
    pipeline !== 'auto' && `passes: ${flags.join(' ') || 'none'}`,
    `stage: ${stage}`,
    stageAs && `as: ${stageAs}`,
    piece > 0 && `module: ${piece + 1}`,
    diff && 'diff: on',
    view !== 'readable' && `view: ${view}`,
    version !== 'auto' && `version: ${version}`,
    tab !== 'problems' && `tab: ${tab}`,
    workspace.sideFile && `file: ${workspace.sideFile}`,
    workspace.analysis && `analysis: ${workspace.analysis}`,
    workspace.iteration !== undefined && `iteration: ${workspace.iteration + 1}`,
    selection && `point: ${selection.pane} ${selection.firstLine}-${selection.lastLine}`,
  ];
  const { dialects, rules, runtime, input } = workspace.sideFiles ?? {};
  const blocks = [
    fenced(`${language} source`, text.trimEnd()),
    ...(dialects ? [fenced('mlir dialects', dialects.trimEnd())] : []),
    ...(rules ? [fenced('pdll rules', rules.trimEnd())] : []),
    ...(runtime ? [fenced(`${language} runtime`, runtime.trimEnd())] : []),
    ...(input ? [fenced('text input', input.replace(/\n$/, ''))] : []),
    fenced('step', settings.filter(Boolean).join('\n')),
  ];
  return ['## A new step', 'Say what there is to see.', ...blocks].join('\n\n') + '\n';
}

function fenced(kind: string, text: string): string {
  let fence = '```';
  while (text.includes(fence)) fence += '`';
  return `${fence}${kind}\n${text}\n${fence}`;
}
