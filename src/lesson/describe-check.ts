import type { Check } from './lesson.ts';

/** What has to be so, with code in backticks. */
export function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'verifies':
      return 'No errors';
    case 'keeps-source':
      return 'The source stays as it is';
    case 'returns':
    case 'prints':
      return `\`@${check.call.entry}(${check.call.arguments.join(', ')})\` ${check.kind} \`${check.expected}\``;
    case 'has':
    case 'lacks':
      return `The ${check.place} has ${check.kind === 'lacks' ? 'no ' : ''}\`${check.text}\``;
  }
}
