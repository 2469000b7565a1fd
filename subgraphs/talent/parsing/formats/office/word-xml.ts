import type { Line } from '../../document.ts';
import { tableRow } from '../../layout/table-row.ts';
import { insideFrame, UNKNOWN_COLOUR } from '../visibility.ts';
import {
  addLink,
  hyperlinkTarget,
  startColumn,
  startFrame,
  type Tally,
  write,
} from './line-writer.ts';
import { fillOf, hasBackdrop } from './word-shapes.ts';
import { paragraphStyle, type RunStyle, runStyle, shadingOf, valueOf } from './word-styles.ts';
import { cellStyle, type TableStyle } from './word-tables.ts';
import { child, type Element, findAll, innerText } from './xml.ts';

export type WordContext = {
  styles: Map<string, RunStyle>;
  tables: Map<string, TableStyle>;
  linkTargets: Map<string, string>;
  tally: Tally;
};

// A fallback repeats its text box for older programs; the others hold text that was taken out.
const SKIPPED = new Set(['mc:Fallback', 'w:del', 'w:moveFrom', 'w:pPr', 'w:rPr', 'w:sectPr']);
const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:ptab', '\t'],
  ['w:sym', ' • '],
  ['w:noBreakHyphen', '-'],
]);

/** Reads WordprocessingML, which DOCX and Word 2003 XML share. */
export function readBlocks(parent: Element, style: RunStyle, context: WordContext): Line[] {
  return parent.children.flatMap((element) => {
    if (SKIPPED.has(element.name)) return [];
    if (element.name === 'w:p') return readParagraph(element, style, context);
    if (element.name === 'w:tbl') return readTable(element, style, context);
    return readBlocks(element, style, context);
  });
}

function readTable(table: Element, outer: RunStyle, context: WordContext): Line[] {
  const properties = child(table, 'w:tblPr');
  const named = context.tables.get(valueOf(properties, 'w:tblStyle') ?? 'TableNormal') ?? new Map();

  return findAll(table, 'w:tr').flatMap((row, rowIndex, rows) =>
    tableRow(
      findAll(row, 'w:tc').map((cell, index, cells) => {
        const style = cellStyle(
          named,
          properties,
          { index: rowIndex, count: rows.length },
          { index, count: cells.length },
        );
        const background =
          shadingOf(child(cell, 'w:tcPr')) ??
          style.background ??
          shadingOf(properties) ??
          insideFrame(outer.background);

        startFrame(context.tally);
        return readBlocks(cell, { ...outer, ...style, background }, context);
      }),
    ),
  );
}

function readParagraph(paragraph: Element, outer: RunStyle, context: WordContext): Line[] {
  const named = (id: string | undefined) => (id ? context.styles.get(id) : undefined);
  const properties = child(paragraph, 'w:pPr');
  const anchored = outer.background && hasBackdrop(paragraph) ? { background: UNKNOWN_COLOUR } : {};
  const base = {
    ...outer,
    ...anchored,
    ...named(valueOf(properties, 'w:pStyle')),
    ...paragraphStyle(properties),
  };

  let line: Line = { runs: [], isBullet: base.isList };
  const lines = [line];
  const boxes: Line[][] = [];

  const visit = (element: Element, style: RunStyle): void => {
    const { name, attributes } = element;
    const text = CHARACTERS.get(name);

    if (SKIPPED.has(name)) return;
    if (text !== undefined) return write(line, text, style, context.tally);
    if (name === 'w:instrText') return addLink(line, hyperlinkTarget(innerText(element)));
    if (name === 'w:br' || name === 'w:cr') {
      line = { runs: [] };
      lines.push(line);
    }
    if (name === 'w:br' && attributes['w:type'] === 'column') startColumn(context.tally);
    if (name === 'w:txbxContent') {
      const background = insideFrame(style.background);
      startFrame(context.tally);
      boxes.push(readBlocks(element, { ...outer, background }, context));
      return;
    }

    if (name === 'w:hlink') addLink(line, attributes['w:dest']);
    if (name === 'w:fldSimple') addLink(line, hyperlinkTarget(attributes['w:instr'] ?? ''));
    if (name === 'w:hyperlink' || name === 'a:hlinkClick') {
      addLink(line, context.linkTargets.get(attributes['r:id'] ?? ''));
    }

    const own = name === 'w:r' ? child(element, 'w:rPr') : undefined;
    const inner = own
      ? { ...style, ...named(valueOf(own, 'w:rStyle')), ...runStyle(own) }
      : { ...style, background: fillOf(element) ?? style.background };
    for (const next of element.children) {
      if (name === 'w:t' && next.text) write(line, next.text, inner, context.tally);
      else visit(next, inner);
    }
  };

  visit(paragraph, base);
  return [...boxes.flat(), ...lines];
}
