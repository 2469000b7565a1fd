import type { Span } from '../../../kit/contracts/cv.ts';
import { anyWord } from '../../../kit/text/any-word.ts';

const PRAISE = String.raw`an?|the|some|any|strong|good|great|excellent|solid|proven|demonstrated|demonstrable|deep|sound|thorough|extensive|basic|advanced|significant
  |exceptional|outstanding|working|hands-on|practical|previous|prior|recent|relevant|(?:professional|commercial|industry|work)(?= experience)|in-depth|valid|current|active|clean(?! code| room)|full|very`;

const LEAD_IN = new RegExp(
  `^${
    anyWord(String.raw`${PRAISE}|.{0,70}? (?:someone|somebody|candidates?|applicants?|person)(?: who| with)?|(?:we|our).{0,30}(?:looking for|need|want|seeking).{3,50}? (?:with|who)
    |(?:this|the) (?:role|job|position|post) requires|it would be \p{L}+ if|we(?:['’]d)? (?:require|expect|need|prefer|love)|you(?:['’](?:ll|ve|re|d))?|applicants|candidates|will|would|can|way around|your|obtain|demonstrate|must|should|also|and|or|but|plus|ideally|preferably|bonus points(?: for| if)?
    |need(?:s|ed)?|have|has|had|having|hold(?:s|ing)?|bring|possess|be|is|are|got|know|speak|to|with|in|of|on|as|for|using|used|at least|minimum|min\.|including|especially|particularly
    |(?:experience[ds]?|knowledge|understanding|familiar(?:ity)?|proficien(?:t|cy)|expertise|expert|background|track record|exposure|ability|able|competen(?:t|ce)|skill(?:s|ed)|comfort(?:able)?|confiden(?:t|ce)|command|grasp|fluen(?:t|cy)|worked|work)(?= (?:in|with|of|to|as|on|using|and|\p{L}+ing)\b|:)
    |experience|fluent|native(?:-level)?(?= \p{L}+(?:sh|ch|an|ese|ic)\b)|(?:written and (?:spoken|verbal)|(?:spoken|verbal) and written)
    |mindestens|sehr|gute[rs]?|fundierte|sichere[r]?|abgeschlossenes?|(?:berufs)?erfahrung|kenntnisse|umgang|mit|im|als|der|von|vous|avez|au moins|la|une?|bonne|maîtrise|connaissances?|expérience|de|du|des|en|em|con|com|experiencia|conocimientos?|mínim[ao]|como
    |опыт(?: работы)?|знани[ея]|умение|навыки|понимание|владение|уверенное|хорошее|отличное|от|не менее|с|со|в|на|ניסיון|ידע|של|עם|לפחות|znajomość|doświadczeni[ae]|w`)
      .source
  }[\\s:,-]*`,
  'iu',
);

const TAIL = new RegExp(
  `[\\s,(–—-]*${
    anyWord(String.raw`(?:(?:is|are|would be|will be|ist|sind|est|serait|будет) )?(?:highly |strongly |also |considered )?(?:плюсом|преимуществом|von vorteil|wünschenswert|un (?:plus|atout)|essential|required|mandatory|necessary|needed|preferred|desirable|desired|advantageous|beneficial|helpful|useful|welcome|optional|nice to have|(?:an? )?(?:big |strong |definite |real )?(?:plus|bonus|advantage|asset|must))
    |(?:but )?not|would help|helps|would be (?:great|nice|good|ideal)|experience|knowledge|skills?|abilities|proficiency|expertise|background|speaker|etc
    |(?:or|o|ou) (?:an? |other )?(?:equivalente?|similar|related|relevant|other|comparable|higher|above).*|and|or|of|in|with|for|to|the|an?|at least|minimum
    |erforderlich|exigée?|imprescindible|deseable|before|желательно|обязательно|приветствуется|от|не менее|en az|alanında|יתרון|חובה|לפחות`)
      .source
  }\\)?$`,
  'iu',
);

function strip(text: string, pattern: RegExp): string {
  let rest = text;
  for (let before = ''; before !== rest;) {
    before = rest;
    rest = rest.replace(pattern, '').replace(/^[\s,:–—-]+|[\s,.:–—-]+$/g, '');
  }
  return rest;
}

/** A letter that no advertisement uses. In place of a space, it keeps a name in one piece. */
const GLUE = 'ǂ';

/**
 * "You will have a solid knowledge of VAT returns (essential)" becomes "VAT returns". The `names`
 * stay whole, so that "advanced life support" and "user experience" lose nothing.
 */
export function bare(text: string, names: Span[]): string {
  const glued = text
    .replace(/ /g, (space, at) =>
      names.some(({ start, end }) => start < at && at < end) ? GLUE : space,
    )
    .replace(
      /\bA(?= levels?)|(?<=^|\s)(?:A|[Oo]n|[Ii]n|[Ff]ull|[Ww]ork)(?=[-/]\p{L})/gu,
      `$&${GLUE}${GLUE}`,
    );

  return strip(strip(glued, LEAD_IN), TAIL)
    .replaceAll(GLUE + GLUE, '')
    .replaceAll(GLUE, ' ');
}

export const wordCount = (text: string): number => text.split(/\s+/).length;

const MAX_WORDS = 7;
const MAX_CHARACTERS = 70;
const ASIDE =
  / (?:in order|to|that|which|who|so|while|within|across|for|in an?|at an?|from|as well|gained|with|where) /g;

/** Cuts a long phrase where an aside begins, or else at a word. */
export function shortened(text: string): string {
  if (wordCount(text) <= MAX_WORDS && text.length <= MAX_CHARACTERS) return text;

  const plain = text.replace(/\s*\([^)]*\)?/g, '');
  const aside = [...plain.matchAll(ASIDE)].find(
    ({ index }) => wordCount(plain.slice(0, index)) > 1,
  );
  const words = plain
    .slice(0, aside?.index)
    .split(/\s+/)
    .slice(0, MAX_WORDS + 2);
  while (words.length > 1 && words.join(' ').length > MAX_CHARACTERS) words.pop();
  return strip(words.join(' ').slice(0, MAX_CHARACTERS), TAIL);
}

/** Names such as "iOS" keep their own case. */
export function capitalised(text: string): string {
  return /^\p{Ll}+\p{Lu}/u.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
