import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { unpackEntry, zipEntries } from './zip-entries.ts';

const TEXT = 'Ann Lee. '.repeat(100);
const zipOf = (name, level = 6) => Buffer.from(zipSync({ [name]: strToU8(TEXT) }, { level }));

/** Sets a field of the one entry's record in the directory. */
function withField(zip, offset, value) {
  zip.writeUInt16LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
  return zip;
}
const [FLAGS, METHOD, SIZE] = [8, 10, 24];

async function textIn(zip) {
  const [entry] = await zipEntries(zip);
  const packed = zip.subarray(entry.start, entry.start + entry.packedSize);
  return (await unpackEntry(entry, packed))?.toString() ?? null;
}

test.each([0, 6])('a file packed at level %i is read from its own bytes alone', async (level) => {
  expect(await textIn(zipOf('cv.txt', level))).toBe(TEXT);
});

test.each([
  ['is encrypted', FLAGS, 1],
  ['is packed by another method', METHOD, 12],
  ['is larger than it says', SIZE, 10],
])('a file that %s is not unpacked', async (_, offset, value) => {
  expect(await textIn(withField(zipOf('cv.txt'), offset, value))).toBeNull();
});

test.each([
  ['José.txt', 0x82],
  ['Søren.txt', 0x9b],
  ['João.txt', 0xc6],
  ['Álvaro.txt', 0xb5],
])('%s keeps its accent, as macOS and as Windows write it', async (path, byte) => {
  const fromMac = withField(zipOf(path), FLAGS, 0);
  const fromWindows = zipOf(path.replace(/[^\w.]/, '_'));
  fromWindows[fromWindows.lastIndexOf('_', fromWindows.lastIndexOf('.txt'))] = byte;

  for (const zip of [fromMac, fromWindows]) {
    expect(await zipEntries(zip)).toMatchObject([{ path }]);
  }
});
