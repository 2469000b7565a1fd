import type { Extraction, Line } from '../../document.ts';
import { textOf } from '../../document.ts';
import { FLOATING_SHAPE, UNKNOWN_COLOUR } from '../visibility.ts';
import { unpack } from './archive.ts';
import { newTally, toExtraction } from './line-writer.ts';
import { applyTheme, hasBackdrop } from './word-shapes.ts';
import { namedStyles } from './word-styles.ts';
import { tableStyles } from './word-tables.ts';
import { readBlocks } from './word-xml.ts';
import { type Element, findAll, parseXml } from './xml.ts';

type Part = { root: Element; relationships?: Element };

export function readDocx(bytes: Uint8Array): Extraction {
  const files = unpack(
    bytes,
    /^word\/(_rels\/|theme\/)?(document|styles|header|footer|theme)\d*\.xml/,
  );
  const theme = files.get('word/theme/theme1.xml');

  const parts = (kind: string): Part[] =>
    [...files.keys()]
      .filter((name) => name.startsWith(`word/${kind}`))
      .toSorted()
      .map((name) => ({
        root: applyTheme(parseXml(files.get(name)), theme),
        relationships: parseXml(files.get(`${name.replace('/', '/_rels/')}.rels`)),
      }));

  const styles = parseXml(files.get('word/styles.xml'));
  return readParts(styles, parts('header'), parts('document'), parts('footer'));
}

/** Word's single-file XML, which is often named `.doc`. */
export function readWordXml(bytes: Uint8Array): Extraction {
  const file = parseXml(new TextDecoder().decode(bytes));
  const parts = (name: string) => findAll(file, name).map((root) => ({ root }));
  return readParts(file, parts('w:hdr'), parts('w:body'), parts('w:ftr'));
}

function readParts(
  styleSheet: Element,
  headers: Part[],
  body: Part[],
  footers: Part[],
): Extraction {
  const styles = namedStyles(styleSheet);
  const tally = newTally();
  const tables = tableStyles(styleSheet);

  const hasShapes = [...headers, ...body].some(({ root }) => hasBackdrop(root));
  const pageColour = body.flatMap(({ root }) => findAll(root, 'w:background'))[0];
  const background = hasShapes ? FLOATING_SHAPE : pageColour?.attributes['w:color'];

  const read = ({ root, relationships }: Part): Line[] => {
    const links = relationships ? findAll(relationships, 'Relationship') : [];
    const linkTargets = new Map(links.map(({ attributes: a }) => [a.Id ?? '', a.Target ?? '']));
    const isMargin = !body.some((part) => part.root === root);
    const behind = isMargin && (hasShapes || hasBackdrop(root)) ? UNKNOWN_COLOUR : background;
    return readBlocks(
      root,
      { ...styles.get(''), background: behind },
      { styles, tables, linkTargets, tally },
    );
  };

  // The first, odd and even pages each have their own header, mostly with the same words.
  const distinct = (parts: Part[]) =>
    [...new Map(parts.map(read).map((lines) => [lines.map(textOf).join(), lines])).values()].flat();

  const lines = [...distinct(headers), ...body.flatMap(read), ...distinct(footers)];
  return toExtraction(lines, tally);
}
