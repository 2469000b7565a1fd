import { anyWord } from './any-word.ts';

const LEVELS = [
  String.raw`high school|secondary (?:school|education)|GCSEs?|A-levels?|GED|abitur|baccalauréat|bachillerato|среднее образование`,
  String.raw`associate(?:['’]?s)? (?:degree|of)|foundation degree|(?<!school )diploma|HN[CD]|NVQ|BTEC|apprenticeship
    |ausbildung|berufsausbildung|BTS|DUT|formación profesional|среднее (?:специальное|профессиональное)`,
  String.raw`bachelor(?:['’]?s)?|B\.? ?(?:Sc|Eng|Ed|Tech|Com)|B\.[AS]|B[AS](?= in| ?/| or| \(|,? \p{L}{5})|BSN|BBA|LL\.?B
    |(?:(?:university|college|undergraduate) )?degree|studium|hochschulabschluss|licenciatura|grado en|titulación universitaria|ensino superior|graduação|wykształcenie wyższe|laurea|licencjat|lisans|πτυχ[ίι]ο|स्नातक
    |бакалавр\p{L}*|высшее|вища освіта|תואר ראשון|بكالوريوس|本科|学士`,
  String.raw`master(?:['’]?s(?: degree)?|(?= of| in| degree| en| de))|M\.? ?(?:Sc|Eng|Tech)|M\.[AS]|M[AS](?= in| ?/| or)|MBA|MSN|LL\.?M
    |postgraduate degree|máster|yüksek lisans|μεταπτυχιακ[όο]|magister|магистр\p{L}*|תואר שני|ماجستير|硕士`,
  String.raw`Ph\.? ?D|DPhil|doctorate|doctoral|doctorat|doctorado|кандидат \p{L}+ наук|博士`,
].map((names) => anyWord(names));

export const DEGREE = new RegExp(LEVELS.map(({ source }) => source).join('|'), 'giu');

export const LEVEL_NAMES = [
  'secondary school',
  'a diploma or apprenticeship',
  'a bachelor’s degree',
  'a master’s degree',
  'a doctorate',
];

/** The qualifications that a text names, each with its level from 1 to 5. */
export function degreesIn(text: string): { level: number; start: number; end: number }[] {
  return Array.from(text.matchAll(DEGREE), ({ index, 0: name }) => ({
    // Some names are known by what follows them, so that is read too.
    level:
      LEVELS.findIndex((level) => text.slice(index, index + name.length + 9).search(level) === 0) +
      1,
    start: index,
    end: index + name.length,
  })).filter(({ level }) => level > 0);
}
