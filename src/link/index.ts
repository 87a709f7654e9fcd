export { checkInputLength } from '../engine/support/limits.ts';
export { decodeLink, type DecodedLink, encodeLink } from './codec.ts';
export { decodeFile, encodeFile, FILE_EXTENSION } from './file.ts';
export {
  createWorkspace,
  defaultStage,
  type LessonPlace,
  type PipelineEntry,
  type SelectedLines,
  type Workspace,
  type WorkspaceInput,
  workspaceSchema,
} from './workspace.ts';
