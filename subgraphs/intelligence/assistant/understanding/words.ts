/** A set of words, from a text that lists them. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

const FILLER = wordSet(`
  a about actually again all also am an and any anybody anyone anything anyway anywhere are as at be
  been being bring by can check could current currently did display do does doing done else every
  everybody everyone far fetch find for from get gets getting give go goes going gone got had has have
  having he hello her here hers hey hi him his how i if in into is it its just kindly know latest let
  like list look looking looks me mine moment most much many my need needs now of ok okay on one ones
  only our ours out please pls present pull quick quickly really remind right see she should show so
  some somebody someone still tell than thanks that the their theirs them then there these they things
  this those to today u up us view want was we were what whats when where wheres which who whom whos
  whose why will with wondering would yet you
  applicant applicants application applications applied candidate candidates person people
  job jobs opening openings position positions posting req reqs requisition requisitions role roles
  vacancy vacancies`);

const NUMBERS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(
    ' ',
  );

/** Words and single spaces. It keeps letter case, and the signs in `C++`, `.NET` and `JOB-12`. */
export function tidy(question: string): string {
  return question
    .normalize('NFKC')
    .replaceAll(/[’‘`]/g, "'")
    .replaceAll(/n't\b/gi, ' not')
    .replaceAll(/'(s|re|ve|m|d|ll)\b|(?<=s)'(?!\w)/gi, '')
    .replaceAll(/\b(time|days)-(to|in|per)-/gi, '$1 $2 ')
    .replaceAll(/[,;&]/g, ' and ')
    .replaceAll(/[^\p{L}\p{M}\p{N}+#./'@-]+|[.'-](?![\p{L}\p{N}])|(?<![\p{L}\p{N}])'/gu, ' ')
    .replaceAll(/ +/g, ' ')
    .trim();
}

/** `five years` becomes `5 years`, and `top three` `top 3`. */
export function withDigits(text: string): string {
  const number = NUMBERS.join('|');
  const counted = new RegExp(
    `\\b(${number})(?= (or more |plus |to \\w+ |and \\w+ )?(years?|yrs?|quarters?|months?|weeks?|days?|best|strongest)\\b)|(?<=\\b(top|best|strongest) )(?!one)(${number})\\b`,
    'gi',
  );
  return text
    .replaceAll(counted, (word) => String(NUMBERS.indexOf(word.toLowerCase()) + 1))
    .replaceAll(/\ba decade\b/gi, '10 years');
}

const isCapitalised = (word = ''): boolean =>
  /^\p{Lu}\p{Ll}/u.test(word) && !FILLER.has(word.toLowerCase());

/** Joins names into one word each, so that Mark Best is not asked for the best, nor an Intake Officer for intake. */
export function withNamesJoined(text: string): string {
  if (!/(^| )\p{Ll}/u.test(text)) return text;

  return text
    .split(' ')
    .map((word, index, words) =>
      index > 1 && isCapitalised(word) && isCapitalised(words[index - 1]) ? `_${word}` : ` ${word}`,
    )
    .join('')
    .trim();
}

/** The capitalised words that are not the first, nor an intent's own. */
export function properNameIn(text: string, own = new Set<string>()): string {
  return text
    .split(' ')
    .filter((word, index) => index > 0 && isCapitalised(word) && !own.has(word.toLowerCase()))
    .join(' ');
}

/** What is left of a question without its filler and an intent's own words: a name, as a rule. */
export function nameIn(text: string, own: Set<string>): string {
  return text
    .split(' ')
    .filter((word, index) => {
      const lower = word.toLowerCase();
      const isName = index > 0 && /^(Will|An|He|IT|US)$/.test(word);
      return word && (isName || !(FILLER.has(lower) || own.has(lower) || /^#?[\d.]+$/.test(word)));
    })
    .join(' ');
}

/** The names between prepositions: a candidate and then a job, in "Ada's score for Data Analyst". */
export function namesIn(text: string, own: Set<string>): string[] {
  return text
    .split(/(?= (?:for|on|against|in|at|to|as) )/i)
    .map((part) => nameIn(part, own))
    .filter(Boolean);
}
