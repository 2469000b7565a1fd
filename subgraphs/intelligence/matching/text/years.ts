/** The code of the zero in Arabic, Persian, Devanagari, Bengali, Thai and full-width figures. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

/** The same text, letter for letter, with its figures written 0 to 9. */
export const withPlainFigures = (text: string): string =>
  text.replace(/[٠-٩۰-۹०-९০-৯๐-๙０-９]/g, (figure) => {
    const code = figure.charCodeAt(0);
    return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
  });

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`\d\d?(?:[.,]5)?|${NUMBERS.join('|')}`;
const UNIT = String.raw`(?:years?|yrs?|jahr(?:en?)?|ans|années|años?|anos?|anni|jaar|lata?|let|år|yıl|лет|года?|рок(?:и|ів|у)|שנים|שנות|سنوات|سنة|سال|χρόνια|έτη|ετών|वर्षों|वर्ष|साल|ani|év|vuotta|vuoden|roky|godin[ae]|години|tahun|năm|sene)(?!\p{L})['’]?|年|년|ปี`;

/** "3+ years", "three to five years", "от 3 лет". */
export const YEARS = new RegExp(
  String.raw`(?<![\p{Script=Latin}\d])(${NUMBER})(?: ?\(\d+\))?(?:-?х)? ?(?:\+|plus|or more|(?:[-–]|to|bis|à|a|до) ?(?:${NUMBER})\+?)? ?(?:${UNIT})`,
  'iu',
);

/** The number of years that a text names; of a range, the lower end. */
export function yearsIn(text: string): number | null {
  const number = YEARS.exec(text)?.[1]?.toLowerCase();
  if (!number) return null;
  return NUMBERS.indexOf(number) + 1 || Number(number.replace(',', '.'));
}
