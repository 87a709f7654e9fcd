export { checkInputLength } from '../engine/support/limits.ts';
export { decodeLink, type DecodedLink, encodeLink } from './codec.ts';
export { decodeFile, encodeFile, FILE_EXTENSION } from './file.ts';
export {
  createWorkspace,
  defaultStage,
  hasSameSideFiles,
  type LessonPlace,
  type PipelineEntry,
  type SelectedLines,
  DIALECT_FILE_NAME,
  SIDE_FILE_KINDS,
  type SideFileKind,
  type SideFiles,
  type Workspace,
  type WorkspaceInput,
  workspaceSchema,
} from './workspace.ts';
