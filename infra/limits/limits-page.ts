import { BACK_OFF, CV_LIMITS, LIMITS, RATE_LIMITS } from '../../subgraphs/kit/limits.ts';
import { CV_WORDING, RATE_WORDING, SIZE_WORDING } from './wording.ts';

type Wording = Partial<Record<string, string>>;

const INTRODUCTION = `# Limits

What goes past a limit is refused with a message that names it, unless its row says otherwise.
\`npm run generate\` writes this page from the values that the server uses. Short fields, such as
names, state their length when they refuse.`;

const RATES = `Each counts for one signed-in person, unless its row says otherwise. Past it, the answer is
\`rate_limited\` with status 429, and \`Retry-After\` says how long to wait. Limits on networks count by
the client's address. After wrong codes or break-glass passwords, each further lockout within
${BACK_OFF.seconds / 3600} hours lasts twice as long as the last.`;

/** The text of `docs/limits.md`. A limit that has no wording yet is listed by its name. */
export function limitsPage(): string {
  const { importArchive, ...plain } = LIMITS;
  const sizes = { ...plain, ...importArchive };
  const worded = Object.values(SIZE_WORDING).flatMap(Object.keys);
  const others = Object.entries(sizes).filter(([name]) => !worded.includes(name));

  const sections = [
    ...Object.entries(SIZE_WORDING).map(([title, wording]) => {
      const own = Object.keys(wording).flatMap((key) =>
        Object.entries(sizes).filter(([name]) => name === key),
      );
      return `## ${title}\n\n${table(own, wording, amountOf)}`;
    }),
    `## Reading a CV\n\n${table(Object.entries(CV_LIMITS), CV_WORDING, amountOf)}`,
    ...(others.length > 0 ? [`## Other limits\n\n${table(others, {}, amountOf)}`] : []),
    `## Rates\n\n${RATES}\n\n${table(Object.entries(RATE_LIMITS), RATE_WORDING, rateOf)}`,
  ];
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

function table<Value>(
  limits: [string, Value][],
  wording: Wording,
  show: (value: Value, name: string) => string,
): string {
  const rows = limits.map(
    ([name, value]) => `| ${wording[name] ?? inWords(name)} | ${show(value, name)} |`,
  );
  return ['| What | At most |', '| --- | --- |', ...rows].join('\n');
}

function inWords(name: string): string {
  const words = name.replaceAll(/_|(?=[A-Z])/g, ' ').toLowerCase();
  return words.replace(/./, (first) => first.toUpperCase());
}

/** A limit's name says its unit. */
function amountOf(value: number, name: string): string {
  const words = inWords(name).toLowerCase();
  if (words.endsWith('bytes')) {
    return value < 2 ** 20 ? `${value / 1024} KB` : `${(value / 2 ** 20).toLocaleString('en')} MB`;
  }
  if (words.startsWith('milliseconds')) return `${value / 1000} seconds`;

  const unit = /\b(characters|pixels|seconds|minutes|hours|days|months|years)\b/.exec(words)?.[0];
  return [value.toLocaleString('en'), unit].join(' ').trim();
}

function rateOf({ points, seconds }: { points: number; seconds: number }): string {
  const named: Wording = { 60: 'a minute', 3600: 'an hour', 86_400: 'a day' };
  return `${points.toLocaleString('en')} ${named[seconds] ?? `in ${seconds / 60} minutes`}`;
}
