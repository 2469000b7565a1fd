// A workbook of one sheet, in the least that ECMA-376 asks for. The libraries that stream one carry
// unfixed advisories.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { escapeXml } from '../text/xml.ts';

export type TableRow = (string | number)[];
export type Chunks = AsyncIterable<TableRow[]> | TableRow[][];

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="xml" ContentType="application/xml"/>
  <Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
  <Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
  <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
</Types>`;

// Number format 49 is "text", so that not even editing a cell makes it a formula.
const [TEXT, HEADING] = [1, 2];
const STYLES = `<styleSheet xmlns="${MAIN}">
  <fonts count="2">
    <font><sz val="11"/><name val="Calibri"/></font>
    <font><b/><sz val="11"/><name val="Calibri"/></font>
  </fonts>
  <fills count="2">
    <fill><patternFill patternType="none"/></fill>
    <fill><patternFill patternType="gray125"/></fill>
  </fills>
  <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
  <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
  <cellXfs count="3">
    <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
    <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
    <xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
  </cellXfs>
  <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export async function* writeXlsx(
  title: string,
  headings: string[],
  chunks: Chunks,
): AsyncIterable<Buffer> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    ready.push(piece);
  });

  function open(name: string): ZipDeflate {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    part.push(strToU8(DECLARATION));
    return part;
  }

  for (const [name, xml] of Object.entries(fixedParts(title))) open(name).push(strToU8(xml), true);

  const sheet = open('xl/worksheets/sheet1.xml');
  sheet.push(strToU8(sheetBeginning(headings)));

  let number = 1;
  for await (const rows of chunks) {
    sheet.push(strToU8(rows.map((cells) => rowOf(cells, ++number, TEXT)).join('')));
    yield Buffer.concat(ready.splice(0));
  }

  sheet.push(strToU8('</sheetData></worksheet>'), true);
  zip.end();
  yield Buffer.concat(ready);
}

function fixedParts(title: string): Record<string, string> {
  // Excel takes 31 characters for a sheet's name, and none of these.
  const name = title.replaceAll(/[\\/?*:[\]']/g, ' ').slice(0, 31);

  return {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}">
      <bookViews><workbookView/></bookViews>
      <sheets><sheet name="${escapeXml(name)}" sheetId="1" r:id="rId1"/></sheets>
    </workbook>`,
    'xl/_rels/workbook.xml.rels': relations({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': STYLES,
  };
}

function relations(targets: Record<string, string>): string {
  const lines = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

function sheetBeginning(headings: string[]): string {
  return `<worksheet xmlns="${MAIN}">
    <sheetViews><sheetView workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
    </sheetView></sheetViews>
    <cols><col min="1" max="${headings.length}" width="24" style="${TEXT}" customWidth="1"/></cols>
    <sheetData>${rowOf(headings, 1, HEADING)}`;
}

function rowOf(cells: TableRow, number: number, style: number): string {
  const written = cells.map((value, index) => {
    const place = `r="${columnName(index)}${number}"`;
    if (value === '') return '';
    if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;

    // A spreadsheet reads `_x0041_` as "A", unless its first character is spelt that way itself.
    const text = escapeXml(value).replaceAll(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_');
    return `<c ${place} s="${style}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  });
  return `<row r="${number}">${written.join('')}</row>`;
}

function columnName(index: number): string {
  const letter = String.fromCodePoint(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}
