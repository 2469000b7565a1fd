import anyAscii from 'any-ascii';
import snowball from 'snowball-stemmers';

/** Three ever looser keys by which a written word is compared. */
export interface Word {
  /** In lower case, and in Latin script without accents. */
  text: string;
  /** Without inflection. */
  stem: string;
  /** Its first sounds, which survive unknown inflection and often a change of language or script. */
  root: string;
  isLatin: boolean;
}

const english = snowball.newStemmer('english');
const russian = snowball.newStemmer('russian');

/** Words that the stemmer would fold into one from another trade, or keep from their own. */
const OWN_STEMS: [RegExp, string][] = [
  [/^account(ing|ants?|ancy)$/, 'accountancy'],
  [/^accountab/, 'accountable'],
  [/^market(ing|ers?)$/, 'marketing'],
  [/^engineer/, 'engineer'],
  [/^excellen/, 'excellent'],
  [/^hospitality$/, 'hospitality'],
  [/^production$/, 'production'],
  [/^analy[szt]/, 'analysis'],
  [/^(teachers?|taught)$/, 'teach'],
  [/^(drivers?|drove)$/, 'drive'],
  [/^(sold|selling|sales)$/, 'sale'],
  [/^(led|leaders?|leadership)$/, 'lead'],
  [/^built$/, 'build'],
  [/^(wrote|written|writers?)$/, 'write'],
  [/^programmers?$/, 'program'],
  [/^testers?$/, 'test'],
  [/^welders?$/, 'weld'],
  [/^auditors?$/, 'audit'],
  [/^supervisor/, 'supervis'],
  [/^maintenance$/, 'maintain'],
  [/^financial$/, 'financ'],
  [/^licen[cs]/, 'licence'],
  [/^certif/, 'certificate'],
  [/^regist(ered|ration)/, 'register'],
  // A gendered job title is the same job.
  [/^(waitress(es)?|waiters?)$/, 'waiter'],
  [/^(hostess(es)?)$/, 'host'],
  [/^stewardess/, 'steward'],
  [/^actress/, 'actor'],
];

function stemLatin(text: string): string {
  const own = OWN_STEMS.find(([pattern]) => pattern.test(text));
  if (own) return own[1];

  return english.stem(
    text
      .replace(/(?<=...)is(e[sdr]?|ing|ations?)$/, 'iz$1')
      .replace(/(?<=supervi|adverti|advi|revi|merchandi)z/, 's')
      .replace(/(?<=...)our(s|al)?$/, 'or')
      .replace(/(?<=...)tre(s?)$/, 'ter$1')
      .replace(/^paed/, 'ped')
      .replace(/^programmes?$/, 'program')
      .replace(/(?<=...)(wom[ae]n|m[ae]n|person)$/, 'person')
      .replace(/(?<=...(?:er|eur|ist|ent|ant))in(nen)?$/, ''),
  );
}

function stemOther(text: string): string {
  if (/\p{Script=Cyrillic}/u.test(text)) return russian.stem(text.replaceAll('ё', 'е'));
  // Capitals are written without accents.
  if (/\p{Script=Greek}/u.test(text)) {
    return text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/(?<=...)[αεηιουω]{1,2}[ςσν]?$/, '');
  }
  if (/\p{Script=Arabic}/u.test(text)) {
    return text
      .replace(/[\p{M}ـ]/gu, '')
      .replace(/[أإآ]/g, 'ا')
      .replace(/^[وب]?(?:ال|لل)(?=...)/, '')
      .replace(/(?<=...)(ات|ون|ين|ية|ة|ي)$/, '');
  }
  if (/\p{Script=Hebrew}/u.test(text)) {
    return text.replace(/^ו?[הבל]?(?=...)/, '').replace(/(?<=...)(ים|ות|ה|ת|י)$/, '');
  }
  return text;
}

const ROOT_LENGTH = 5;

function rootOf(stem: string): string {
  return anyAscii(stem)
    .toLowerCase()
    .replace(/['`]/g, '')
    .replace(/ph/g, 'f')
    .replace(/[ck]h/g, 'h')
    .replace(/th/g, 't')
    .replace(/x/g, 'ks')
    .replace(/c(?=[eiy])|ts|z/g, 's')
    .replace(/[cq]/g, 'k')
    .replace(/[yj]/g, 'i')
    .replace(/w/g, 'v')
    .replace(/(.)\1/g, '$1')
    .replace(/(?<=....)[aeiou]+$/, '')
    .slice(0, ROOT_LENGTH);
}

const UNSPACED =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

function analyse(written: string): Word {
  const lower = written.normalize('NFKC').toLowerCase();
  if (UNSPACED.test(lower)) return { text: lower, stem: lower, root: lower, isLatin: false };

  const isLatin = !/[^\P{L}\p{Script=Latin}]/u.test(lower);
  const text = isLatin ? anyAscii(lower).toLowerCase() : lower;
  if (/[\d+#&.]/.test(text)) return { text, stem: text, root: text, isLatin };

  const stem = isLatin ? stemLatin(text) : stemOther(text);
  return { text, stem, root: stem.length < 4 ? stem : rootOf(stem), isLatin };
}

// Stemming is the costly step and CVs share most of their words. A plain map that is emptied when
// full is several times faster here than one that tracks use.
const known = new Map<string, Word>();
const MAX_KNOWN = 200_000;
const MAX_WORD_LENGTH = 60;

export function wordOf(written: string): Word {
  const cached = known.get(written);
  if (cached) return cached;

  if (known.size >= MAX_KNOWN) known.clear();
  // The copy keeps the key from holding on to the whole CV that it was sliced from.
  const copy = Array.from(written.slice(0, MAX_WORD_LENGTH)).join('');
  const word = analyse(copy);
  known.set(copy, word);
  return word;
}
