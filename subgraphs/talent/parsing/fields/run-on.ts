import { isSubject, organisationScore, titleScore } from './phrase-kinds.ts';
import { partOf, type Phrase } from './phrases.ts';

/** Ends an employer's name and no title. */
const HOUSE =
  /\b(?:hospital|bank|hotel|university|college|school|clinic|restaurant|ltd|inc|llc|gmbh|plc|corp|corporation|limited)\.?$/i;

/** One phrase that names both: `Vendedora en Modas Luna`, `Buyer/Norvale`, `Nurse Harbour Hospital`. */
export function splitRunOn(
  phrase: Phrase | undefined,
): { title: Phrase; employer: Phrase } | undefined {
  if (!phrase) return undefined;

  const { text } = phrase;
  const joints = [...text.matchAll(/ (?:en|for|with|für|pour|na|bij) (?=\p{Lu})|\//gu)];
  if (HOUSE.test(text))
    joints.push(...[...text.matchAll(/ (?:in )?(?=\p{Lu}\S* )/gu)].toReversed());

  for (const { 0: joint, index } of joints) {
    const [title, employer] = [partOf(phrase, 0, index), partOf(phrase, index + joint.length)];
    const isWord = joint.trim().length > 1;
    const namesBoth =
      isWord ||
      (titleScore(title.text.split(' ').at(-1) ?? '') > 2 && titleScore(employer.text) === 0);
    if (namesBoth && !isSubject(employer.text) && (isWord || organisationScore(title.text) === 0))
      return { title, employer };
  }
  return undefined;
}
