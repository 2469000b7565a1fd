// The manual as data, from the text of its files.
import GithubSlugger from 'github-slugger';
import MiniSearch from 'minisearch';

export interface HelpPage {
  /** Its file's name, without `.md`. */
  name: string;
  title: string;
  body: string;
}

export interface Passage {
  to: string;
  page: string;
  heading: string | null;
  text: string;
}

const EXCERPT_CHARACTERS = 160;

export function pageOf(path: string, source: string): HelpPage {
  const name = path.replaceAll(/^.*\/|\.md$/g, '');
  const [heading = '', title = name] = /^# (.+)\n/.exec(source) ?? [];
  return { name, title, body: source.slice(heading.length) };
}

/** As the README's table of pages has them. A page that it leaves out is listed last. */
export function groupsOf(pages: HelpPage[], readme: string): [string, HelpPage[]][] {
  const left = new Map(pages.map((page) => [page.name, page]));
  const take = (name = ''): HelpPage[] => {
    const page = left.get(name);
    left.delete(name);
    return page ? [page] : [];
  };

  const groups = [...readme.matchAll(/^\| *([^|]+?) *\|(.+)/gm)].map(
    ([, label = '', links = '']): [string, HelpPage[]] => [
      label,
      [...links.matchAll(/\(docs\/([\w-]+)\.md\)/g)].flatMap(([, name]) => take(name)),
    ],
  );
  groups.push(['More', [...left.values()]]);
  return groups.filter(([, members]) => members.length > 0);
}

/** Where a link leads in the app; null for one to a file that the app does not hold. */
export function destinationOf(href: string, from: string, pages: HelpPage[]): string | null {
  const [, name = from, anchor = ''] = /^(?:([\w-]+)\.md)?(#.+)?$/.exec(href) ?? [null, ''];
  return name && pages.some((page) => page.name === name) ? `/help/${name}${anchor}` : null;
}

function plain(markdown: string): string {
  return markdown
    .replaceAll(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replaceAll(/```\w*|[`*]|^- /gm, '')
    .replaceAll(/(?:\s|\||-{3,})+/g, ' ')
    .trim();
}

function passagesOf({ name, title: page, body }: HelpPage): Passage[] {
  const slugger = new GithubSlugger();
  const [opening = '', ...sections] = body.split(/^#{2,6} /m);

  return [
    { to: `/help/${name}`, page, heading: null, text: plain(opening) },
    ...sections.map((section) => {
      const [line = '', ...rest] = section.split('\n');
      const heading = plain(line);
      const to = `/help/${name}#${slugger.slug(heading)}`;
      return { to, page, heading, text: plain(rest.join('\n')) };
    }),
  ];
}

function excerptOf(text: string, terms: string[]): string {
  const found = terms.map((term) => text.toLowerCase().indexOf(term)).filter((at) => at >= 0);
  const from = text.lastIndexOf(' ', Math.min(...found, text.length) - 40) + 1;
  const start = found.length > 0 && from > 20 ? from : 0;
  const end = start + EXCERPT_CHARACTERS;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** Gives the passages that match best first, each with the words around its match as its text. */
export function searchOf(pages: HelpPage[]): (text: string) => Passage[] {
  const passages = pages.flatMap(passagesOf);
  const index = new MiniSearch({
    fields: ['page', 'heading', 'text'],
    searchOptions: {
      boost: { page: 2, heading: 3 },
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
      combineWith: 'AND',
    },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));

  return (text) =>
    index.search(text).flatMap(({ id, terms }) => {
      const passage = passages[id];
      return passage ? { ...passage, text: excerptOf(passage.text, terms) } : [];
    });
}
