import { wordSet } from './vocabulary.ts';

export const NAME_PARTICLES = wordSet(
  'de del della di da do dos das du la las le los van von der den ter ten zu bin binti ibn al el y e o ni mac',
);

/** Words that stand at the top of a CV and are no part of a name. */
export const NOT_NAMES =
  wordSet(`curriculum vitae resume cv lebenslauf bewerbung europass резюме updated confidential
  email mail phone mobile address linkedin github website portfolio road avenue nationality
  software data engineering marketing science development management the of and for with`);

/** Family names that more often end an address or a footer. */
export const RARE_NAMES = wordSet('page street');
