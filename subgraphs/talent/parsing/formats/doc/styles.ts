import { type Properties, readSprms } from './properties.ts';

const KINDS = { paragraph: 1, character: 2 };

/** The paragraph and character styles of the style sheet, each with what it inherits. */
export function readStyles(sheet: Buffer): Properties[] {
  if (sheet.length < 6) return [];

  const baseBytes = sheet.readUInt16LE(4);
  const styles: { parent?: number; own?: Properties }[] = [];

  for (
    let at = 2 + sheet.readUInt16LE();
    at + 2 <= sheet.length;
    at += 2 + sheet.readUInt16LE(at)
  ) {
    const style = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
    const kind = style.length < baseBytes + 2 ? undefined : (style[2] ?? 0) & 15;
    if (kind !== KINDS.paragraph && kind !== KINDS.character) {
      styles.push({});
      continue;
    }

    const first = style.subarray(baseBytes + 4 + 2 * style.readUInt16LE(baseBytes));
    const length = first.length < 2 ? 0 : first.readUInt16LE();
    const own =
      kind === KINDS.character
        ? readSprms(first.subarray(2, 2 + length))
        : {
            ...readSprms(first.subarray(4, 2 + length)),
            ...readSprms(first.subarray(4 + length + (length % 2))),
          };
    styles.push({ parent: style.readUInt16LE(2) >> 4, own });
  }

  const resolve = (index = -1, depth = 0): Properties =>
    styles[index] && depth < 20
      ? { ...resolve(styles[index].parent, depth + 1), ...styles[index].own }
      : {};
  return styles.map((_, index) => resolve(index));
}
