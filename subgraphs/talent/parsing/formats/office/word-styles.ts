import { child, type Element, findAll } from './xml.ts';

export type RunStyle = {
  size?: number;
  bold?: boolean;
  italic?: boolean;
  vanish?: boolean;
  colour?: string;
  background?: string;
  isList?: boolean;
};

/** Word's sixteen named colours, in the order in which DOC files number them from 1. */
export const PALETTE = new Map(
  Object.entries({
    black: '000000',
    blue: '0000ff',
    cyan: '00ffff',
    green: '00ff00',
    magenta: 'ff00ff',
    red: 'ff0000',
    yellow: 'ffff00',
    white: 'ffffff',
    darkBlue: '000080',
    darkCyan: '008080',
    darkGreen: '008000',
    darkMagenta: '800080',
    darkRed: '800000',
    darkYellow: '808000',
    darkGray: '808080',
    lightGray: 'c0c0c0',
  }),
);

export const valueOf = (parent: Element | undefined, name: string): string | undefined =>
  child(parent, name)?.attributes['w:val'];

export function shadingOf(properties: Element | undefined): string | undefined {
  const shading = child(properties, 'w:shd')?.attributes ?? {};
  const fill = shading[shading['w:val'] === 'solid' ? 'w:color' : 'w:fill'];
  return fill === 'auto' ? undefined : fill;
}

/** In thousandths of a percent. */
const MOST_TRANSPARENCY = 92_000;

function isTransparent(properties: Element | undefined): boolean {
  const fill = child(properties, 'w14:textFill');
  const outline = child(properties, 'w14:textOutline');
  if (!fill || (outline && !child(outline, 'w14:noFill'))) return false;

  const alpha = Number(findAll(fill, 'w14:alpha')[0]?.attributes['w14:val']);
  return child(fill, 'w14:noFill') !== undefined || alpha > MOST_TRANSPARENCY;
}

/** What a `w:rPr` sets. Keys that it leaves alone are absent, so that styles can be spread. */
export function runStyle(properties: Element | undefined): RunStyle {
  const style: RunStyle = {};

  for (const { name, attributes } of properties?.children ?? []) {
    const value = attributes['w:val'];
    const isOn = !['0', 'false', 'off', 'none'].includes(value ?? '');

    if (name === 'w:sz' && Number(value) > 0) style.size = Number(value) / 2;
    if (name === 'w:b') style.bold = isOn;
    if (name === 'w:i') style.italic = isOn;
    if (name === 'w:vanish') style.vanish = isOn;
    if (name === 'w:color') style.colour = value;
    if (name === 'w:highlight' && isOn) style.background = PALETTE.get(value ?? '');
  }
  if (isTransparent(properties)) style.vanish = true;

  const background = shadingOf(properties);
  return background ? { background, ...style } : style;
}

export function paragraphStyle(properties: Element | undefined): RunStyle {
  const background = shadingOf(properties);
  const list = child(properties, 'w:numPr') ?? child(properties, 'w:listPr');
  return {
    ...(background && { background }),
    ...(list && { isList: valueOf(list, 'w:numId') !== '0' }),
  };
}

/** Every named style with what it inherits. The empty name holds the document's default. */
export function namedStyles(root: Element): Map<string, RunStyle> {
  const definitions = new Map(
    findAll(root, 'w:style').map((style) => [style.attributes['w:styleId'] ?? '', style]),
  );

  const resolve = (id: string | undefined, depth = 0): RunStyle => {
    const style = id === undefined || depth > 20 ? undefined : definitions.get(id);
    if (!style) return {};

    return {
      ...resolve(valueOf(style, 'w:basedOn'), depth + 1),
      ...paragraphStyle(child(style, 'w:pPr')),
      ...runStyle(child(style, 'w:rPr')),
    };
  };

  const styles = new Map([...definitions.keys()].map((id) => [id, resolve(id)]));
  const defaults = runStyle(child(findAll(root, 'w:rPrDefault')[0], 'w:rPr'));
  return styles.set('', { ...defaults, ...styles.get('Normal') });
}
