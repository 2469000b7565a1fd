/** A stretch of text in one style. A tab in it stands for a wide gap or the edge of a table cell. */
export type Run = { text: string; size: number; bold: boolean; italic: boolean; colour?: string };

/** What every format is reduced to: visible lines in reading order. */
export type Line = {
  runs: Run[];
  /** Counted from 0. */
  page?: number;
  /** The column that the line stands in, where the page has more than one. */
  lane?: 'left' | 'right';
  /** Set where the format itself marks the line as a list item. */
  isBullet?: boolean;
  /** Set where blank space parts the line from the one above. */
  isSpaced?: boolean;
  /** Targets of the hyperlinks on the line. */
  links?: string[];
};

export type Extraction = {
  lines: Line[];
  /** How many characters were left out because a reader could not see them. */
  hiddenCharacters: number;
  /** Lines of white text that were read, though what lies behind them is not known. */
  unverified?: string[];
  /** The pages whose text came from OCR, and the words that it was unsure of. */
  ocr?: { pages: number[]; unsureWords: string[] };
};

export const PLAIN = { size: 11, bold: false, italic: false };

export const textOf = (line: Line): string => line.runs.map((run) => run.text).join('');
