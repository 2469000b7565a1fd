// What a sheet's cells refer to: the workbook's texts, its formats and its first day.
import { posix } from 'node:path';
import { LIMITS } from '../../../kit/limits.ts';
import { UnreadableTable } from '../table.ts';
import { type Listener, openParts, type ReadPart, tooLarge } from './workbook-parts.ts';

export interface Workbook {
  readPart: ReadPart;
  sheetPaths: Set<string>;
  texts: string[];
  /** By the number of a cell's style. */
  isDate: boolean[];
  /** The time that a date of 0 stands for. */
  epoch: number;
}

const BUILT_IN_DATE = /^(1[4-7]|22|2[7-9]|3[0-6]|5[0-8])$/;

export async function openWorkbook(bytes: Buffer): Promise<Workbook> {
  const readPart = await openParts(bytes);
  const readWhole = async (path: string | undefined, listener: Listener): Promise<void> => {
    const pieces = readPart(path, listener);
    while (!(await pieces.next()).done);
  };

  const book: Workbook = {
    readPart,
    sheetPaths: new Set(),
    texts: [],
    isDate: [],
    epoch: Date.UTC(1899, 11, 30),
  };
  const paths: { sharedStrings?: string; styles?: string } = {};

  await readWhole('xl/_rels/workbook.xml.rels', {
    open(_, { Type = '', Target = '' }) {
      const [kind, path] = [posix.basename(Type), posix.resolve('/xl', Target).slice(1)];
      if (kind === 'sharedStrings' || kind === 'styles') paths[kind] = path;
      if (kind === 'worksheet') book.sheetPaths.add(path.toLowerCase());
      if (book.sheetPaths.size > LIMITS.importSheets) {
        throw new UnreadableTable(
          `The workbook has more than ${LIMITS.importSheets} sheets. Save the one with people alone.`,
        );
      }
    },
  });
  await readWhole('xl/workbook.xml', {
    open(name, { date1904 = '' }) {
      if (name === 'workbookPr' && /^(1|true)$/.test(date1904)) book.epoch = Date.UTC(1904, 0, 1);
    },
  });
  await readWhole(paths.styles, stylesInto(book.isDate));
  await readWhole(paths.sharedStrings, textsInto(book.texts));
  return book;
}

function stylesInto(isDate: boolean[]): Listener {
  const own = new Map<string, boolean>();

  return {
    open(name, { numFmtId = '', formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') {
        const symbols = formatCode.slice(0, 255).replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
        own.set(numFmtId, /[dy]/i.test(symbols));
      }
      if (name === 'xf' && parent === 'cellXfs')
        isDate.push(own.get(numFmtId) ?? BUILT_IN_DATE.test(numFmtId));
      if (own.size + isDate.length > LIMITS.importTexts) tooLarge();
    },
  };
}

function textsInto(texts: string[]): Listener {
  let text = '';

  return {
    open(name) {
      if (name === 'si') text = '';
    },
    text(piece, name, parent) {
      if (isWritten(name, parent)) text += piece;
    },
    close(name) {
      // A copy, since a slice would keep the whole piece of XML that it was cut from.
      if (name === 'si') texts.push(Buffer.from(plainText(text)).toString());
      if (texts.length > LIMITS.importTexts) tooLarge();
    },
  };
}

/** Japanese text may carry its pronunciation beside it. */
export function isWritten(name?: string, parent?: string): boolean {
  return name === 't' && parent !== 'rPh';
}

export function plainText(text: string): string {
  return text
    .replaceAll(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .trim();
}
