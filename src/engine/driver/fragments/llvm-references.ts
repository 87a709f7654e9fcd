// Drops the references to metadata, attribute groups and comdats that the fragment left behind.
import { groupBy } from '../../support/group-by.ts';
import { linesOf } from './lines.ts';
import type { Revision } from './revision.ts';

export function dropMissingReferences(revision: Revision): void {
  dropMetadata(revision);

  const groups = definedBy(revision.text, /^[ \t]*attributes (#\d+)/gm);
  revision.replace(
    /"[^"\n]*"|;.*| (#\d+)\b/g,
    ([, group]) => (group && !groups.has(group) ? '' : undefined),
    'dropped the references to missing attribute groups',
  );

  const comdats = definedBy(revision.text, /^[ \t]*\$("[^"\n]*"|\S+) = comdat/gm);
  let owner = '';
  revision.replace(
    /^[^@\n;]*@("[^"\n]*"|[-\w$.]+)|"[^"\n]*"|;.*|(?<!=),? (comdat)\b(?:\(\$("[^"\n]*"|[^)\n]*)\))?/gm,
    ([, global, keyword, named]) => {
      owner = global ?? owner;
      return keyword && !comdats.has(named ?? owner) ? '' : undefined;
    },
    'dropped the references to missing comdats',
  );
}

function definedBy(text: string, definition: RegExp): Set<string> {
  return new Set(Array.from(text.matchAll(definition), ([, name]) => name));
}

function dropMetadata(revision: Revision): void {
  const lines = linesOf(revision.text, 'llvm');
  const nodesIn = (code: string): string[] => code.match(/!\d+\b/g) ?? [];
  const defined = definedBy(revision.text, /^[ \t]*(!\d+) *=/gm);
  const missing = new Set(lines.flatMap(({ code }) => nodesIn(code)).filter((node) => !defined.has(node)));

  // A node that lacks one of its operands is as good as missing.
  const references = lines.flatMap(({ code }) => {
    const [user, ...operands] = /^!\d/.test(code) ? nodesIn(code) : [];
    return operands.map((operand) => ({ user, operand }));
  });
  const users = groupBy(references, ({ operand }) => operand);
  for (const node of missing) for (const { user } of users.get(node) ?? []) missing.add(user);

  const onlyDescribes = /^(!|#dbg_|(tail )?call void @llvm\.(dbg\.|experimental\.noalias\.scope\.decl))/;
  const idle = lines.filter(({ code }) => onlyDescribes.test(code) && nodesIn(code).some((node) => missing.has(node)));
  revision.edit(
    idle.map((span) => ({ span, text: '' })),
    'dropped the debug records and nodes that need missing metadata',
  );
  revision.replace(
    /"[^"\n]*"|;.*|,? ![a-zA-Z_][-\w.]* (!\d+)\b/g,
    ([, node]) => (missing.has(node) ? '' : undefined),
    'dropped the references to missing metadata',
  );
}
