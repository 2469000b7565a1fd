import { showsWhite, UNKNOWN_COLOUR, WHITE } from '../visibility.ts';
import { child, type Element, findAll, parseXml } from './xml.ts';

/** A shape thinner than a line of text is a rule. */
const THINNEST_POINTS = 8;
const UNITS_PER_POINT = 12_700;

const colourOf = (value: string): string =>
  /^(?:white|bg1|lt1|#fff(?![\da-f]))/i.test(value)
    ? WHITE
    : (/^#?([\da-f]{6})\b/i.exec(value)?.[1] ?? UNKNOWN_COLOUR);

/** Writes the theme's colours in place of their names, such as `accent1`. */
export function applyTheme(root: Element, theme: string | undefined): Element {
  const uses = findAll(root, 'a:schemeClr');
  const [scheme] = uses.length > 0 ? findAll(parseXml(theme), 'a:clrScheme') : [];

  for (const { attributes } of uses) {
    const name = attributes.val?.replace('tx', 'dk').replace('bg', 'lt');
    const colour = child(scheme, `a:${name}`)?.children.find((it) => it.name.endsWith('Clr'));
    const value = colour?.attributes.lastClr ?? colour?.attributes.val;
    if (value) attributes.val = value;
  }
  return root;
}

/** The colour that a shape is painted in, if the element is one and is painted. */
export function fillOf(element: Element): string | undefined {
  const { name, attributes } = element;
  if (name.startsWith('v:')) {
    if (!attributes.fillcolor || attributes.filled?.startsWith('f')) return undefined;
    const { type, opacity } = child(element, 'v:fill')?.attributes ?? {};
    return (type ?? 'solid') !== 'solid' || opacity
      ? UNKNOWN_COLOUR
      : colourOf(attributes.fillcolor);
  }
  if (name !== 'wps:wsp') return undefined;

  const fill = child(element, 'wps:spPr')?.children.find((part) => part.name.endsWith('Fill'));
  if (!fill) return child(element, 'wps:style') && UNKNOWN_COLOUR;
  if (fill.name === 'a:noFill') return undefined;

  // The children of a colour shade it or let the page through.
  const colour = fill.name === 'a:solidFill' ? fill.children[0] : undefined;
  return colour?.children.length === 0 ? colourOf(colour.attributes.val ?? '') : UNKNOWN_COLOUR;
}

function isRule(element: Element): boolean {
  const { cx, cy } = child(element, 'wp:extent')?.attributes ?? {};
  const written = element.attributes.style?.matchAll(/(?:^|;)(?:width|height):([\d.]+)pt/g) ?? [];
  const sides = [
    Number(cx) / UNITS_PER_POINT,
    Number(cy) / UNITS_PER_POINT,
    ...Array.from(written, ([, side]) => Number(side)),
  ];
  return sides.some((side) => side < THINNEST_POINTS);
}

/** Whether the element holds a shape or picture on which other text could stand in white. */
export function hasBackdrop(element: Element): boolean {
  const { name, attributes, children } = element;
  if (name === 'mc:Fallback' || isRule(element)) return false;
  if (name === 'wp:anchor' && attributes.behindDoc === '1' && findAll(element, 'a:blip')[0])
    return true;

  return showsWhite(fillOf(element)) || children.some(hasBackdrop);
}
