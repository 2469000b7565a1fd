import * as stopword from 'stopword';
import { type Token, tokenise } from './tokens.ts';
import { type Word, wordOf } from './words.ts';

const stems = (words: string) => new Set(words.split(/\s+/).map((word) => wordOf(word).stem));

/** Words of every advertisement, which say nothing about the work. */
const FILLER = stems(`
  a an the s not no its will shall may must can need want ask either per via etc eg ie e g least than
  within across including include such well both other various multiple several every each any when
  whom whose why so just able ability capable experience year month knowledge know skill strong good
  great excellent solid proven demonstrated demonstrable track record understanding familiar
  familiarity proficient proficiency expertise expert background hands require requirement prefer
  preferably desirable desired essential ideal ideally plus bonus advantage nice minimum relevant
  related equivalent similar candidate applicant role position job opportunity looking seeking seek
  join work responsible responsibility duty ensure use using used help new high highly level day
  company apply offer please successful previous prior comfortable confident passionate passion
  motivated willing willingness hold valid current currently full time part based closely effective
  effectively key one two three four five keep make take get someone person people environment field
  area fluent fluency deep sound thorough extensive basic qualification provide best world exciting
  dynamic fast paced benefit salary competitive hire hiring needed wanted
  erfahrung berufserfahrung kenntnisse jahre gute sehr expérience ans connaissance maîtrise
  experiencia años conocimientos experiência anos esperienza anni ervaring jaar doświadczenie znajomość
  опыт работы работа знание знания умение навыки понимание лет года год уверенное хорошее требования
  обязанности владение досвід знання років ניסיון ידע שנים שנות חובה יתרון
  deneyim deneyimli tecrübe tecrübeli εμπειρία προϋπηρεσία γνώση τουλάχιστον خبرة إجادة معرفة تقل अनुभव ज्ञान
  erfarenhet erfaring kokemus tapasztalat experiență praxe zkušenosti iskustvo pengalaman опит
  以上 経験 经验 이상 경력`);

/** Words that could carry a protected trait into a score, from either side. */
const PERSONAL = stems(`
  he she they him her them his hers their theirs himself herself themselves mr mrs ms miss mx male
  female man men woman women gender age aged old young born birth married single divorced widowed
  maternity paternity pregnant religion nationality citizen citizenship`);

/** Words common to most trades: they count, but for less. */
const GENERAL = stems(`
  team manage management support develop business project process system service customer client
  communication lead senior junior create build improve maintain deliver plan report meet standard
  quality tool solution technology technical professional detail attention problem solving written
  verbal organised organisation independently collaborate member staff department internal external
  information result perform performance implement practice task activity daily complex degree
  assist participate review prepare run set large small modern global grow growth learn office follow concept
  principle methodology framework platform language programming popular latest trend method application need idea goal success impact value focus contribute partner
  команда компания проект задача процесс система участие управление организация ведение развитие
  взаимодействие обеспечение решение создание контроль новый`);

const CODES = new Set(
  `deu fra spa por ita nld pol rus ukr tur swe dan nob fin ces slk hun ron bul hrv ell heb ara fas
  hin ind vie zho jpn kor tha`.split(/\s+/),
);
const LISTS = [
  stopword.eng,
  ...Object.entries(stopword).flatMap(([code, list]) =>
    CODES.has(code) && Array.isArray(list) ? [list] : [],
  ),
];

const ENOUGH_STOP_WORDS = 3;

let stopLists: Set<string>[] | undefined;

export interface Language {
  isEnglish: boolean;
  isLatin: boolean;
  /** Whether a word says anything about the work. */
  isContent: (word: Word) => boolean;
}

/** Texts in other scripts borrow so many technical terms that they can be half Latin. */
export function isInLatinScript(tokens: Token[]): boolean {
  return tokens.filter(({ word }) => word.isLatin).length >= tokens.length * 0.75;
}

/** Takes one language's stop words, since another's would remove "care", "sale" and "net". */
export function languageOf(text: string): Language {
  stopLists ??= LISTS.map((list) => new Set(list.map((word) => wordOf(word).text)));

  const tokens = tokenise(text);
  const distinct = [...new Set(tokens.map(({ word }) => word.text))];
  const telling = distinct.filter((word) => word.length > 1 || word > 'z');
  const hits = stopLists.map((list) => telling.filter((word) => list.has(word)).length);
  const most = Math.max(...hits);
  const [english] = stopLists;
  const own = most < ENOUGH_STOP_WORDS ? english : stopLists[hits.indexOf(most)];

  const isLatin = isInLatinScript(tokens);
  // A terse text has too few small words to tell by, but its accents still tell.
  const isForeign = most < ENOUGH_STOP_WORDS && /[^\P{L}a-zé]/iu.test(text);
  return {
    isEnglish: own === english && isLatin && !isForeign,
    isLatin,
    isContent: (word) =>
      word.text.length > 1 &&
      !/^\d+$/.test(word.text) &&
      !own?.has(word.text) &&
      !english?.has(word.text) &&
      !FILLER.has(word.stem) &&
      !PERSONAL.has(word.stem),
  };
}

/** How much a word tells one job from another. It stands in for rarity, which needs a corpus. */
export function specificity({ stem }: Word): number {
  return GENERAL.has(stem) ? 0.4 : 1;
}
