// From Markdown to a lesson. Whatever is wrong becomes a fault with its line, and the rest is still read.
import type { Code, Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import {
  createWorkspace,
  normalizeText,
  SIDE_FILE_KINDS,
  type Workspace,
  type WorkspaceInput,
} from '../link/workspace.ts';
import { matching, oneOf, readFields, type Block, type FieldReaders } from './fields.ts';
import {
  DEFINITIONS,
  FORMAT_VERSION,
  MAX_PROSE_LENGTH,
  type Fault,
  type Lesson,
  type Pointer,
  type Step,
} from './lesson.ts';
import { settingReaders } from './settings.ts';
import { readTask } from './task.ts';

const MAX_LENGTH = 100_000;
const MAX_STEPS = 100;
const MAX_SUMMARY_LENGTH = 500;
const UNTITLED = 'Untitled lesson';
const VERSION_LINE = /^\s*<!--\s*lowerdeck lesson (\d+)\s*-->/;
const INSTRUCTION = /^(?:(?:llvm|mlir) (?:source|runtime)|text input|step|task|(?:llvm|mlir|diff|step) solution)$/;
/** In a lesson of an earlier version, such a block is part of the text. */
const INSTRUCTION_OF_VERSION_4 = /^(?:(?:mlir dialects|pdll rules)(?: solution)?|diff (?:dialects|rules) solution)$/;
/** Leaves out what is slow on long input and has no bearing on where steps and blocks begin. */
const OUTLINE_ONLY = {
  extensions: [
    { disable: { null: ['attention', 'blockQuote', 'labelStartLink', 'labelStartImage', 'labelEnd', 'htmlText'] } },
  ],
};

export function parseLesson(written: string): Lesson {
  // Text copied from a web page has no-break spaces, after which Markdown sees no heading.
  const markdown = normalizeText(written).replaceAll('\u00A0', ' ');
  const version = Number(VERSION_LINE.exec(markdown)?.[1] ?? 1);
  if (version > FORMAT_VERSION) return unreadable('This lesson was written for a newer version of Lowerdeck.');
  if (markdown.length > MAX_LENGTH) return unreadable('A lesson is limited to 100,000 characters.');

  const sections: RootContent[][] = [[]];
  for (const node of fromMarkdown(markdown, OUTLINE_ONLY).children) {
    if (node.type === 'heading' && node.depth === 2) sections.push([node]);
    else if (node.type !== 'html' || !node.value.startsWith('<!--')) sections.at(-1)!.push(node);
  }
  if (sections.length - 1 > MAX_STEPS) return unreadable(`A lesson is limited to ${MAX_STEPS} steps.`);
  const opening = sections.shift()!;
  const heading = opening.find((node) => node.type === 'heading');
  const paragraphs = opening.filter((node) => node.type === 'paragraph');

  const faults: Fault[] = [];
  for (const { line } of opening.flatMap((node) => blockOf(node, version) ?? []))
    faults.push({ line, message: 'This block belongs in a step, after a “##” heading.' });
  if (sections.length === 0)
    faults.push({ line: 1, message: 'A lesson needs a step, which starts with a “##” heading.' });
  const steps: Step[] = [];
  for (const section of sections) steps.push(readStep(section, markdown, version, steps.at(-1)?.workspace, faults));
  return {
    title: (heading && plainText([heading], markdown)) || UNTITLED,
    summary: plainText(paragraphs, markdown),
    steps,
    faults,
  };
}

/** The lesson with the first line that today's blocks need. */
export function inPresentFormat(markdown: string): string {
  const line = `<!-- lowerdeck lesson ${FORMAT_VERSION} -->`;
  return VERSION_LINE.test(markdown) ? markdown.replace(VERSION_LINE, line) : `${line}\n\n${markdown}`;
}

function unreadable(message: string): Lesson {
  return { title: UNTITLED, summary: '', steps: [], faults: [{ line: 1, message }] };
}

function readStep(
  [heading, ...body]: RootContent[],
  markdown: string,
  version: number,
  before: Workspace | undefined,
  faults: Fault[],
): Step {
  const blocks: Block[] = [];
  const shown: RootContent[] = [];
  for (const node of body) {
    const block = blockOf(node, version);
    if (block) blocks.push(block);
    else shown.push(node);
    if (!block && node.type === 'code' && /^(source|solution)$/.test(node.meta ?? ''))
      faults.push({
        line: lineOf(node),
        message: `“${kindOf(node)}” is not a kind of block. A source is llvm or mlir.`,
      });
  }
  const prose = sourceOf(shown, markdown);
  if (prose.length > MAX_PROSE_LENGTH)
    faults.push({ line: lineOf(heading), message: "Only the first 5,000 characters of a step's text are shown." });
  const only = (kind: string): Block | undefined => {
    const [first, ...others] = blocks.filter((block) => block.kind.endsWith(kind));
    for (const { line } of others) faults.push({ line, message: `A step has only one “${kind}” block.` });
    return first;
  };

  const settings = startingPoint(only('source'), before);
  for (const kind of SIDE_FILE_KINDS) {
    const block = only(kind);
    if (block) settings.sideFiles = { ...settings.sideFiles, [kind]: `${block.text}\n` };
  }
  const pointers: Pointer[] = [];
  let errors = 0;
  const readers: FieldReaders = {
    ...settingReaders(settings),
    point(value, line) {
      const [pane, target] = matching(
        /^(llvm|mlir|dialects|rules)\s+(.+)$/,
        value,
        'llvm, mlir, dialects or rules, and then lines or a piece of text',
      );
      pointers.push({ line, pane: oneOf(['llvm', 'mlir', ...DEFINITIONS], pane), target });
    },
    errors: (value) => (errors = Number(matching(/^(\d+)$/, value, 'a number')[0])),
  };
  const stepBlock = only('step');
  if (stepBlock) readFields(stepBlock, readers, faults);
  const workspace = createWorkspace(settings);

  const taskBlock = only('task');
  const solutions = blocks.filter(({ kind }) => kind.endsWith('solution'));
  if (!taskBlock && solutions.length > 0)
    faults.push({ line: solutions[0].line, message: 'A solution needs a “task” block in its step.' });
  const task = taskBlock && readTask(taskBlock, solutions, workspace, faults);
  return {
    title: plainText([heading], markdown),
    line: lineOf(heading),
    prose,
    workspace,
    pointers,
    errors,
    task,
  };
}

/** A new source starts afresh. A step without one goes on with the module, passes and side files of the step before. */
function startingPoint(source: Block | undefined, before: Workspace | undefined): WorkspaceInput {
  if (source) return { text: `${source.text}\n`, language: source.kind === 'llvm source' ? 'llvm' : 'mlir' };
  if (!before) return { text: '', language: 'llvm' };
  const { text, language, piece, pipeline, version, view, sideFiles } = before;
  return { text, language, piece, pipeline, version, view, sideFiles };
}

function blockOf(node: RootContent, version: number): Block | undefined {
  if (node.type !== 'code') return undefined;
  const kind = kindOf(node);
  const isInstruction = INSTRUCTION.test(kind) || (version >= 4 && INSTRUCTION_OF_VERSION_4.test(kind));
  return isInstruction ? { line: lineOf(node), kind, text: node.value } : undefined;
}

function kindOf({ lang, meta }: Code): string {
  return `${lang ?? ''} ${meta ?? ''}`.trim();
}

function lineOf(node: RootContent): number {
  return node.position!.start.line;
}

function sourceOf(nodes: readonly RootContent[], markdown: string): string {
  return nodes.map(({ position }) => markdown.slice(position!.start.offset, position!.end.offset)).join('\n\n');
}

/** Of a title or a summary, which are short. */
function plainText(nodes: readonly RootContent[], markdown: string): string {
  let text = '';
  const pending: Nodes[] = [fromMarkdown(sourceOf(nodes, markdown).slice(0, MAX_SUMMARY_LENGTH))];
  while (pending.length > 0) {
    const node = pending.pop()!;
    if (node.type === 'paragraph') text += ' ';
    if ('value' in node) text += node.value;
    else if ('children' in node) pending.push(...node.children.toReversed());
  }
  return text.replace(/\s+/g, ' ').trim();
}
