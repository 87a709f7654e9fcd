// The one engine function that also runs on the page. Reaching it through engine/index.ts would bring the whole engine.
// oxlint-disable-next-line no-restricted-imports
export { applyEdits } from '../engine/support/span.ts';
