// A loop as it stood in an earlier dump of its function, laid out as LLVM dumps a loop.

interface ListedBlock {
  /** Empty for an entry block that has none. */
  readonly label: string;
  readonly text: string;
  readonly successors: ListedBlock[];
  readonly predecessors: ListedBlock[];
}

/** Finding the loops is quadratic. */
const MOST_BLOCKS = 1000;
const LABEL = /^("[^"\n]*"|[-\w$.]+):/gm;

/** A pass may rename and renumber blocks, so the loop is known by its instructions. */
export function earlierLoop(func: string, dump: string): string | undefined {
  const blocks = blocksOf(func);
  if (blocks.length > MOST_BLOCKS) return undefined;
  const wanted = new Set(instructionsIn(/^; Loop:\n([^]*?)(?:^; Exit blocks|$(?![^]))/m.exec(dump)![1]));
  const likeness = (loop: readonly ListedBlock[]): number => {
    const own = new Set(loop.flatMap(({ text }) => instructionsIn(text)));
    return [...own].filter((line) => wanted.has(line)).length / new Set([...own, ...wanted]).size;
  };
  const loops = blocks.map((header) => loopAt(header, blocks[0])).filter((loop) => loop.length > 0);
  const likenesses = loops.map(likeness);
  const best = Math.max(0, ...likenesses);
  // Between two that are alike, the label of the header decides.
  const labels = Array.from(dump.slice(dump.indexOf('; Loop:')).matchAll(LABEL), ([, label]) => label);
  const likeliest = loops.filter((_, index) => best > 0 && likenesses[index] === best);
  const loop = likeliest.length === 1 ? likeliest[0] : likeliest.find(([header]) => header.label === labels[0]);
  return loop && layOut(loop, blocks, labels);
}

function instructionsIn(text: string): string[] {
  return (text.match(/^ {2}.*/gm) ?? []).map((line) => line.replace(/(?<=[%!#])\d+/g, ''));
}

function blocksOf(func: string): ListedBlock[] {
  const body = func.slice(func.indexOf('{\n') + 2, func.lastIndexOf('\n}'));
  const blocks = body.split('\n\n').map((text): ListedBlock => {
    const label = new RegExp(LABEL.source).exec(text)?.[1] ?? '';
    return { label, text, successors: [], predecessors: [] };
  });
  const byLabel = new Map(blocks.map((block) => [block.label, block]));
  for (const block of blocks) {
    for (const [, label] of block.text.matchAll(/\blabel %("[^"\n]*"|[-\w$.]+)/g)) {
      const successor = byLabel.get(label);
      if (successor) block.successors.push(successor);
      successor?.predecessors.push(block);
    }
  }
  return blocks;
}

/** With the header first. Empty where the block is no loop's header. */
function loopAt(header: ListedBlock, entry: ListedBlock): ListedBlock[] {
  if (header.predecessors.length < 2) return [];
  const around = new Set([entry]);
  for (const block of around) for (const next of block.successors) if (next !== header) around.add(next);
  const latches = header.predecessors.filter((block) => !around.has(block));
  const loop = new Set(latches.length > 0 ? [header, ...latches] : []);
  for (const block of loop) if (block !== header) for (const earlier of block.predecessors) loop.add(earlier);
  return [...loop];
}

/** Blocks that the later dump has too come in its order, which `labels` gives. */
function layOut(loop: readonly ListedBlock[], all: readonly ListedBlock[], labels: readonly string[]): string {
  const inside = new Set(loop);
  const rank = ({ label }: ListedBlock): number => labels.indexOf(label);
  const ordered = (chosen: ReadonlySet<ListedBlock>): ListedBlock[] => {
    const blocks = all.filter((block) => chosen.has(block) && block !== loop[0]);
    return blocks.every((block) => rank(block) >= 0) ? blocks.sort((a, b) => rank(a) - rank(b)) : blocks;
  };
  const section = (title: string, blocks: readonly ListedBlock[]): string[] =>
    blocks.length > 0 ? [`; ${title}\n${blocks.map(({ text }) => text).join('\n\n')}`] : [];
  const preheaders = loop[0].predecessors.filter((block) => !inside.has(block));
  const exits = new Set(loop.flatMap(({ successors }) => successors).filter((block) => !inside.has(block)));
  return [
    ...section('Preheader:', preheaders.length === 1 ? preheaders : []),
    ...section('Loop:', [loop[0], ...ordered(inside)]),
    ...section('Exit blocks', ordered(exits)),
  ].join('\n\n');
}
