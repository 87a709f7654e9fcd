import { COUNT_NOUNS, type Call, type Check } from './lesson.ts';

/** What has to be so, with code in backticks. */
export function describeCheck(check: Check): string {
  if (check.label !== undefined) return check.label;
  switch (check.kind) {
    case 'verifies':
      return 'No errors';
    case 'keeps-source':
      return 'The source stays as it is';
    case 'keeps-file':
      return `The ${check.file} stay as they are`;
    case 'accepts':
    case 'refuses':
      return `The dialects ${check.kind === 'accepts' ? 'accept' : 'refuse'} \`${check.module}\``;
    case 'reorders-source':
      return 'Only the order changes';
    case 'reorders-passes':
      return 'The same passes, in an order of your own';
    case 'refines':
      return `\`@${check.target}\` refines the given \`@${check.source}\` on the inputs tried`;
    case 'takes':
      return `\`@${check.name}\` takes \`(${check.types})\``;
    case 'uses':
    case 'avoids': {
      const place = check.place.startsWith('@') ? `\`${check.place}\`` : `The ${check.place}`;
      const chains = check.chains.map((chain) => chain.map((name) => `\`${name}\``).join(' feeding '));
      return `${place} has ${check.kind === 'avoids' ? 'no ' : ''}${chains.join(' or ')}`;
    }
    case 'returns':
    case 'prints':
      return `${check.isOfResult ? 'In the result, ' : ''}${callText(check.call)} ${check.kind} \`${check.expected}\``;
    case 'costs': {
      const bound = `${check.bound.toLocaleString('en')} ${COUNT_NOUNS[check.count]}`;
      const cache = check.count === 'misses' ? ` in a cache of ${check.cacheBytes.toLocaleString('en')} bytes` : '';
      return `In the ${check.place}, ${callText(check.call)} does the same with fewer than ${bound}${cache}`;
    }
    case 'has':
    case 'lacks':
      return `The ${check.place} ${check.place.endsWith('s') ? 'have' : 'has'} ${check.kind === 'lacks' ? 'no ' : ''}\`${check.text}\``;
  }
}

function callText(call: Call): string {
  return `\`@${call.entry}(${call.arguments.join(', ')})\``;
}
