export { checkInputLength } from '../engine/support/limits.ts';
export { decodeLink, type DecodedLink, encodeLink } from './codec.ts';
export {
  createWorkspace,
  defaultStage,
  type PipelineEntry,
  type Workspace,
  type WorkspaceInput,
  workspaceSchema,
} from './workspace.ts';
