/** Without it at the start of a file, Excel reads the file in the computer's own encoding. */
export const CSV_MARK = '\uFEFF';

// Where lists are parted by semicolons, a spreadsheet may begin a cell in the middle of a value.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

/** Text stays text: whatever a spreadsheet would run as a formula gets an apostrophe first. */
export function csvLine(cells: (string | number)[]): string {
  const written = cells.map((cell) =>
    typeof cell === 'number' ? cell : `"${cell.replace(FORMULA_START, "'").replaceAll('"', '""')}"`,
  );
  return `${written.join(',')}\r\n`;
}
