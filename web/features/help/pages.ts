import { groupsOf, pageOf, searchOf } from './manual.ts';

// Every page but those on changing TalentFlow's own code.
const sources = import.meta.glob<string>(
  ['../../../docs/*.md', '!**/{adding-a-feature,app,architecture}.md'],
  { eager: true, query: '?raw', import: 'default' },
);

const [readme = ''] = Object.values(
  import.meta.glob<string>('../../../README.md', { eager: true, query: '?raw', import: 'default' }),
);

const images = import.meta.glob<string>('../../../docs/images/*', {
  eager: true,
  query: '?url',
  import: 'default',
});

export const PAGES = Object.entries(sources).map(([path, source]) => pageOf(path, source));
export const GROUPS = groupsOf(PAGES, readme);
export const searchHelp = searchOf(PAGES);

export function imageAt(path: string): string | undefined {
  return images[`../../../docs/${path}`];
}
