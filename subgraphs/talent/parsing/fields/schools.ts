import { isDegree, isProse, isSchool, isSubject, titleScore } from './phrase-kinds.ts';
import { joinPhrases, type Phrase } from './phrases.ts';
import { namesSchool, splitAtSchool } from './school-names.ts';

const FACULTY =
  /(?:school|college|faculty|institute?) (?:of|for|für)|(?:business|law|medical|graduate) school|^facult|^department/i;
const NO_SCHOOL = /^\p{Ll}|\d\.\d|\d%|laude|honou?rs|distinction/u;

export const isFaculty = ({ text }: Phrase): boolean => FACULTY.test(text);

export const isUniversity = ({ text }: Phrase): boolean => /univ/i.test(text);

/** The school and the degree that one line names. */
export function nameStudy(line: Phrase[]): { school?: Phrase; degree?: Phrase } {
  const phrases = line
    .flatMap((phrase, index) => splitAtSchool(phrase, line[index + 1]))
    .filter(({ text }) => !isProse(text) || isDegree(text));
  const after = (phrase: Phrase) => phrases.slice(phrases.indexOf(phrase) + 1);

  const named = phrases.filter(({ text, label }) => label === 'school' || namesSchool(text));
  const schools = named.filter((phrase, index) => index === 0 || phrase.after !== 'bracket');
  const [first] = schools;
  const school = (first && isFaculty(first) ? schools.find(isUniversity) : undefined) ?? first;
  const degree = phrases.find(
    (phrase) =>
      phrase !== school && !phrase.isPlace && (phrase.label === 'degree' || isDegree(phrase.text)),
  );

  return {
    school: school && withCampus(school, after(school)),
    degree: degree && withSubject(degree, after(degree)),
  };
}

/** A campus belongs to the name; a town with its region after it does not. */
function withCampus(school: Phrase, [campus, region]: Phrase[]): Phrase {
  const isSystem = /^University of|State University$/i.test(school.text);
  const follows =
    campus?.after === 'comma' && campus.start - school.end === 2 && region?.after !== 'comma';
  const isName =
    follows &&
    /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u.test(campus.text) &&
    !isSubject(campus.text) &&
    !isDegree(campus.text);
  return isSystem && isName && (!campus.isPlace || /California$/i.test(school.text))
    ? joinPhrases(school, campus)
    : school;
}

function withSubject(degree: Phrase, [next]: Phrase[]): Phrase {
  const follows =
    next && next.start - degree.end <= 3 && next.after !== 'gap' && next.after !== 'bracket';
  return follows && isSubject(next.text) && !isSchool(next.text)
    ? joinPhrases(degree, next)
    : degree;
}

/** Among the phrases that are left over, the likeliest name of a school that no word gives away. */
export function guessSchool(others: Phrase[], degree: Phrase | undefined): Phrase | undefined {
  const candidates = others.filter(
    ({ text, after, label }) =>
      !label &&
      after !== 'bracket' &&
      !NO_SCHOOL.test(text) &&
      !isDegree(text) &&
      !isSubject(text) &&
      titleScore(text) < 3,
  );
  // A name before a country looks like a town, and is the school only where nothing else could be.
  const names = candidates.filter(({ isPlace }) => !isPlace);
  return (
    names.find(({ line, after }) => line !== degree?.line || after === 'at' || after === 'gap') ??
    names.at(-1) ??
    candidates.find(({ after }) => after === 'start')
  );
}
