import { type Extraction, type Line, PLAIN } from '../../document.ts';
import { Unreadable } from '../../failure.ts';
import { tableRow } from '../../layout/table-row.ts';
import { FLOATING_SHAPE, insideFrame, showsWhite } from '../visibility.ts';
import { unpack } from './archive.ts';
import { addLink, newTally, startFrame, type Tally, toExtraction, write } from './line-writer.ts';
import type { RunStyle } from './word-styles.ts';
import { type Element, findAll, parseXml } from './xml.ts';

type Context = { tally: Tally; styleOf: (element: Element) => RunStyle };

const SKIPPED =
  /^(office:annotation|text:tracked-changes|text:note|svg:(title|desc)|office:binary-data)$/;
const SPACES = new Map([
  ['text:s', ' '],
  ['text:tab', '\t'],
]);

export function readOdt(bytes: Uint8Array): Extraction {
  const files = unpack(bytes, /^(content|styles|META-INF\/manifest)\.xml$/);
  if (files.get('META-INF/manifest.xml')?.includes('encryption-data')) {
    throw new Unreadable('encrypted');
  }

  const [content, styles] = [parseXml(files.get('content.xml')), parseXml(files.get('styles.xml'))];
  const tally = newTally();
  const inBody = { tally, styleOf: styleSheet([styles, content]) };
  const inMargins = { tally, styleOf: styleSheet([styles]) };

  const isPainted = (root: Element, { styleOf }: Context) =>
    ['draw:custom-shape', 'draw:rect', 'style:page-layout']
      .flatMap((name) => findAll(root, name))
      .some((shape) => showsWhite({ ...styleOf(shape), ...ownStyle(shape) }.background));
  const base =
    isPainted(content, inBody) || isPainted(styles, inMargins)
      ? { background: FLOATING_SHAPE }
      : {};

  const read = (root: Element, names: string[], context: Context) =>
    names.flatMap((name) => findAll(root, name)).flatMap((part) => readBlocks(part, base, context));

  const lines = [
    ...read(styles, ['style:header-first', 'style:header'], inMargins),
    ...read(content, ['office:text'], inBody),
    ...read(styles, ['style:footer-first', 'style:footer'], inMargins),
  ];
  return toExtraction(lines, tally);
}

function readBlocks(parent: Element, outer: RunStyle, context: Context): Line[] {
  return parent.children.flatMap((element) => {
    const { name } = element;
    const style = { ...outer, ...context.styleOf(element) };

    if (SKIPPED.test(name)) return [];
    if (name === 'text:p' || name === 'text:h') return readParagraph(element, style, context);
    if (name !== 'table:table-row') {
      const isList = style.isList || name === 'text:list-item';
      return readBlocks(element, { ...style, isList }, context);
    }

    return tableRow(element.children.map((cell) => readFrame(cell, style, context)));
  });
}

/** A table's cell, or a shape with text in it. */
function readFrame(frame: Element, outer: RunStyle, context: Context): Line[] {
  const background = context.styleOf(frame).background ?? insideFrame(outer.background);
  startFrame(context.tally);
  return readBlocks(frame, { ...outer, background }, context);
}

function readParagraph(paragraph: Element, base: RunStyle, context: Context): Line[] {
  let line: Line = { runs: [], isBullet: base.isList && paragraph.name === 'text:p' };
  const lines = [line];
  const boxes: Line[][] = [];

  const visit = (element: Element, outer: RunStyle): void => {
    const { name, attributes, children } = element;
    const style = { ...outer, ...context.styleOf(element) };
    const text = element.text?.replaceAll(/\s+/g, ' ') ?? SPACES.get(name);

    if (SKIPPED.test(name)) return;
    if (text !== undefined) return write(line, text, style, context.tally);
    if (name === 'text:a' || name === 'draw:a') addLink(line, attributes['xlink:href']);
    if (name === 'text:line-break') {
      line = { runs: [] };
      lines.push(line);
    }

    if (name.startsWith('draw:')) {
      boxes.push(readFrame(element, { size: PLAIN.size, background: style.background }, context));
    } else {
      for (const next of children) visit(next, style);
    }
  };

  visit(paragraph, base);
  return [...boxes.flat(), ...lines];
}

function styleSheet(roots: Element[]): Context['styleOf'] {
  const definitions = new Map(
    roots
      .flatMap((root) => findAll(root, 'style:style'))
      .map((style) => [style.attributes['style:name'], style]),
  );

  const resolve = (name: string | undefined, depth = 0): RunStyle => {
    const style = name === undefined || depth > 20 ? undefined : definitions.get(name);
    return style
      ? { ...resolve(style.attributes['style:parent-style-name'], depth + 1), ...ownStyle(style) }
      : {};
  };

  return ({ attributes }) =>
    resolve(
      attributes['text:style-name'] ??
        attributes['table:style-name'] ??
        attributes['draw:style-name'],
    );
}

function ownStyle(definition: Element): RunStyle {
  const style: RunStyle = {};

  for (const { attributes } of definition.children) {
    const fill = attributes['draw:fill'] === 'none' ? undefined : attributes['draw:fill-color'];

    for (const [name, value] of Object.entries(attributes)) {
      if (name === 'fo:font-size' && value.endsWith('pt')) style.size = Number.parseFloat(value);
      if (name === 'fo:font-weight') style.bold = value === 'bold' || Number(value) >= 600;
      if (name === 'fo:font-style') style.italic = value !== 'normal';
      if (name === 'fo:color') style.colour = value.slice(1);
      if (name === 'text:display') style.vanish = value === 'none';
      if (name === 'fo:background-color' && value.startsWith('#'))
        style.background = value.slice(1);
    }
    if (fill) style.background ??= fill.slice(1);
  }
  return style;
}
