// The font packages hold every weight in two formats, and are ten times the size of what letters and
// previews use. So they are needed only to build, and the product ships with copies of these files.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Each of the four East Asian families lacks Han characters that names use and another one has.
const SCRIPTS = `
  adlam arabic armenian bengali canadian-aboriginal cherokee ethiopic georgian gujarati gurmukhi
  hebrew kannada khmer lao malayalam meetei-mayek mongolian myanmar nko ol-chiki oriya sinhala
  syriac tamil telugu thaana thai tifinagh sc kr jp tc yi`
  .trim()
  .split(/\s+/);

/** In the order in which they are tried. */
const FAMILIES = [
  'noto-sans',
  ...SCRIPTS.map((script) => `noto-sans-${script}`),
  'noto-serif-tibetan',
  'noto-emoji',
  'unifontex',
];

/** Most families are cut into small files by Unicode range. Of these, the named file holds it all. */
const WHOLE = { 'noto-emoji': 'emoji', unifontex: 'latin' };

export function copyFonts(root, output) {
  const index = FAMILIES.flatMap((family) => {
    const folder = join(root, 'node_modules/@fontsource', family);
    mkdirSync(join(output, family), { recursive: true });

    const licence = join(folder, 'LICENSE');
    if (existsSync(licence)) copyFileSync(licence, join(output, family, 'LICENSE'));

    function copy(subset, weight) {
      const name = `${family}-${subset.replace(/^\[|\]$/g, '')}-${weight}-normal.woff`;
      copyFileSync(join(folder, 'files', name), join(output, family, name));
      return `${family}/${name}`;
    }

    const hasBold = existsSync(join(folder, '700.css'));
    return subsetsOf(family, folder).map(([subset, ranges]) => ({
      regular: copy(subset, 400),
      bold: copy(subset, hasBold ? 700 : 400),
      ranges: ranges.split(',').map(endsOf),
    }));
  });

  writeFileSync(join(output, 'index.json'), JSON.stringify(index));
}

function subsetsOf(family, folder) {
  if (WHOLE[family]) return [[WHOLE[family], 'U+0-10ffff']];

  // Latin comes first, so that spaces and digits are the same in every script.
  return Object.entries(JSON.parse(readFileSync(join(folder, 'unicode.json'), 'utf8'))).toSorted(
    ([one], [other]) => Number(other === 'latin') - Number(one === 'latin'),
  );
}

function endsOf(range) {
  const [from, to = from] = range.replace('U+', '').split('-');
  return [Number.parseInt(from, 16), Number.parseInt(to, 16)];
}
