import { type Properties, readSprms } from './properties.ts';

/** Properties that hold for the bytes of the main stream up to `end`. */
export type Stretch = { end: number; properties: Properties };

const PAGE_BYTES = 512;

/** Reads the formatting pages that a PlcBteChpx or a PlcBtePapx points to. */
export function readStretches(
  main: Buffer,
  index: Buffer,
  kind: 'characters' | 'paragraphs',
): Stretch[] {
  const pageCount = Math.max(0, Math.floor((index.length - 4) / 8));

  return Array.from({ length: pageCount }).flatMap((_, number) => {
    const start = index.readUInt32LE(4 * (pageCount + 1 + number)) * PAGE_BYTES;
    const page = main.subarray(start, start + PAGE_BYTES);
    const count = page.readUInt8(PAGE_BYTES - 1);

    return Array.from({ length: count }, (__, place) => {
      const at = 2 * page.readUInt8(4 * (count + 1) + place * (kind === 'characters' ? 1 : 13));
      const read = kind === 'characters' ? readChpx : readPapx;
      return {
        end: page.readUInt32LE(4 * (place + 1)),
        properties: at ? read(page.subarray(at)) : {},
      };
    });
  });
}

const readChpx = (bytes: Buffer) => readSprms(bytes.subarray(1, 1 + bytes.readUInt8()));

function readPapx(bytes: Buffer): Properties {
  const words = bytes.readUInt8();
  const body = words ? bytes.subarray(1, 2 * words) : bytes.subarray(2, 2 + 2 * bytes.readUInt8(1));
  return body.length < 2 ? {} : { styleIndex: body.readUInt16LE(), ...readSprms(body.subarray(2)) };
}

export function propertiesAt(stretches: Stretch[], offset: number): Properties | undefined {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stretches[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return stretches[low]?.properties;
}

/** Adds the properties that stand in the data stream, as those of a row of many cells do. */
export function withLargeProperties(stretches: Stretch[], data: Buffer): Stretch[] {
  const read = new Map<number, Properties>();

  return stretches.map(({ end, properties }) => {
    const at = properties.moreAt;
    if (at === undefined || at + 2 > data.length) return { end, properties };

    if (!read.has(at))
      read.set(at, readSprms(data.subarray(at + 2, at + 2 + data.readUInt16LE(at))));
    return { end, properties: { ...properties, ...read.get(at) } };
  });
}
