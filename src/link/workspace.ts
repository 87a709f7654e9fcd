// The saved form of what a person is looking at. Links and drafts both hold it; docs/links.md describes each field.
import * as v from 'valibot';
import { MAX_INPUT_LENGTH } from '../engine/support/limits.ts';

export const MAX_PIPELINE_LENGTH = 1000;
export const ANALYSES = ['post-dominators', 'frontiers', 'loops', 'liveness', 'constants', 'phis'] as const;

const language = v.picklist(['llvm', 'mlir']);
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(index, v.minValue(1));
const text = v.pipe(v.string(), v.maxLength(MAX_INPUT_LENGTH), v.transform(normalizeText));
const pipelineEntry = v.object({ flag: v.string(), enabled: v.optional(v.boolean(), true) });
const sideFiles = v.object({
  dialects: v.optional(text),
  rules: v.optional(text),
  runtime: v.optional(text),
  input: v.optional(text),
});

export const SIDE_FILE_KINDS = v.keyof(sideFiles).options;

export const workspaceSchema = v.pipe(
  v.object({
    text,
    language,
    version: v.optional(v.picklist(['auto', 22, 15]), 'auto'),
    view: v.optional(v.picklist(['readable', 'exact']), 'readable'),
    pipeline: v.optional(
      v.union([v.literal('auto'), v.pipe(v.array(pipelineEntry), v.maxLength(MAX_PIPELINE_LENGTH))]),
      'auto',
    ),
    piece: v.optional(index, 0),
    stage: v.optional(v.union([index, v.literal('last')])),
    stageAs: v.optional(language),
    diff: v.optional(v.boolean(), false),
    tab: v.optional(v.string(), 'problems'),
    analysis: v.optional(v.picklist(ANALYSES)),
    iteration: v.optional(index),
    selection: v.optional(
      v.object({ pane: language, firstLine: line, lastLine: line, before: v.optional(v.boolean()) }),
    ),
    sideFiles: v.optional(sideFiles),
    sideFile: v.optional(v.picklist(SIDE_FILE_KINDS)),
    lesson: v.optional(
      v.object({
        id: v.optional(v.string()),
        markdown: v.optional(text),
        step: v.optional(index, 0),
        editing: v.optional(v.boolean()),
      }),
    ),
  }),
  v.transform((fields) => ({ ...fields, stage: fields.stage ?? defaultStage(fields.language) })),
);

export type Workspace = Readonly<v.InferOutput<typeof workspaceSchema>>;
/** A workspace with its defaults left out. */
export type WorkspaceInput = v.InferInput<typeof workspaceSchema>;
/** A built-in lesson by its id, or any other by its text, and how far it has got. */
export type LessonPlace = NonNullable<Workspace['lesson']>;
/** Lines of a pane, or with `before`, of the older side of its diff. */
export type SelectedLines = NonNullable<Workspace['selection']>;
/** The texts that go with the source, at most one of each kind. */
export type SideFiles = v.InferOutput<typeof sideFiles>;
export type SideFileKind = keyof SideFiles;
export type PipelineEntry = v.InferOutput<typeof pipelineEntry>;

export function createWorkspace(input: WorkspaceInput): Workspace {
  return v.parse(workspaceSchema, input);
}

/** What a download of the dialects is called, and so what a copied command reads. */
export const DIALECT_FILE_NAME = 'dialects.mlir';

export function hasSameSideFiles(a: Workspace, b: Workspace): boolean {
  return SIDE_FILE_KINDS.every((kind) => a.sideFiles?.[kind] === b.sideFiles?.[kind]);
}

/** The MLIR pane starts on the text being edited if it is the source, and on the final result if not. */
export function defaultStage(source: 'llvm' | 'mlir'): number | 'last' {
  return source === 'mlir' ? 0 : 'last';
}

/** Editors drop a BOM and unify line ends, so the engine's offsets only fit them if the text has had the same. */
export function normalizeText(raw: string): string {
  return raw.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
