// The ring of nodes under `std::list`. One of them is the list's header.
import type { Call, RuntimeFunctions } from '../runtime/call.ts';
import { undefinedBehaviour } from '../stops.ts';
import { pointer, wordsOf, type Fields } from './words.ts';

const [NEXT, PREVIOUS] = [0, 1];

function join(words: Fields, first: number, second: number): void {
  words.set(first, NEXT, second);
  words.set(second, PREVIOUS, first);
}

/** Puts a chain of nodes before `position`. */
function insert(words: Fields, position: number, first: number, last: number): void {
  join(words, words.get(position, PREVIOUS), first);
  join(words, last, position);
}

function transfer(call: Call): void {
  const [words, position, first, end] = [wordsOf(call.machine), pointer(call, 0), pointer(call, 1), pointer(call, 2)];
  if (position === end) return;
  const last = words.get(end, PREVIOUS);
  join(words, words.get(first, PREVIOUS), end);
  insert(words, position, first, last);
}

function reverse(call: Call): void {
  const [words, header] = [wordsOf(call.machine), pointer(call, 0)];
  let node = header;
  do {
    const next = words.get(node, NEXT);
    if (next !== header && words.get(next, PREVIOUS) !== node)
      throw undefinedBehaviour('the nodes of a list do not form a ring');
    words.set(node, NEXT, words.get(node, PREVIOUS), next);
    node = next;
  } while (node !== header);
}

function swap(call: Call): void {
  const words = wordsOf(call.machine);
  const headers = [pointer(call, 0), pointer(call, 1)];
  const chains = headers.map((header) => [words.get(header, NEXT), words.get(header, PREVIOUS)]);
  headers.forEach((header, i) => {
    const [first, last] = chains[1 - i];
    join(words, header, header);
    if (first !== headers[1 - i]) insert(words, header, first, last);
  });
}

const NODE = 'std::__detail::_List_node_base';

export const LIST: RuntimeFunctions = {
  [`${NODE}::_M_hook`]: (call) => insert(wordsOf(call.machine), pointer(call, 1), pointer(call, 0), pointer(call, 0)),
  [`${NODE}::_M_unhook`](call) {
    const [words, node] = [wordsOf(call.machine), pointer(call, 0)];
    join(words, words.get(node, PREVIOUS), words.get(node, NEXT));
  },
  [`${NODE}::_M_transfer`]: transfer,
  [`${NODE}::_M_reverse`]: reverse,
  [`${NODE}::swap`]: swap,
};
