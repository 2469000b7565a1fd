import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { windowsZip } from '../fixtures/windows-zip.ts';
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

test.each(['José.txt', 'Søren.txt', 'João.txt', 'Álvaro.txt'])(
  '%s keeps its accent, as macOS and as Windows write it',
  async (path) => {
    const fromMac = withField(zipOf(path), FLAGS, 0);

    expect(await zipEntries(fromMac, 'CYRILLIC')).toMatchObject([{ path, isGuess: false }]);
    expect(await zipEntries(windowsZip(path, 'cp850', TEXT))).toMatchObject([
      { path, isGuess: true },
    ]);
  },
);

test.each([
  ['CENTRAL_EUROPEAN', 'cp852', 'Łucja Dvořák.txt'],
  ['BALTIC', 'cp775', 'Jānis Bērziņš.txt'],
  ['TURKISH', 'cp857', 'Ayşe Yılmaz.txt'],
  ['GREEK', 'cp737', 'Ελένη.txt'],
  ['CYRILLIC', 'cp866', 'Иван Петров.txt'],
  ['HEBREW', 'cp862', 'נועה.txt'],
  ['ARABIC', 'cp720', 'ليلى.txt'],
  ['THAI', 'cp874', 'สมชาย.txt'],
  ['VIETNAMESE', 'cp1258', 'Đăng Lương.txt'],
  // The second byte of 能 is that of a backslash.
  ['JAPANESE', 'cp932', '能登 花子.txt'],
  ['KOREAN', 'cp949', '김민준.txt'],
  ['SIMPLIFIED_CHINESE', 'cp936', '张伟.txt'],
  ['TRADITIONAL_CHINESE', 'cp950', '許志明.txt'],
])('a name is read as %s when that is chosen', async (codePage, encoding, path) => {
  expect(await zipEntries(windowsZip(path, encoding, TEXT), codePage)).toMatchObject([
    { path, isGuess: false },
  ]);
});
