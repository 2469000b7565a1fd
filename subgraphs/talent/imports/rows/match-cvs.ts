import type { CvShelf, ShelvedCv } from '../files/cv-shelf.ts';
import { RefusedRow, type Row, type TableStream } from '../table.ts';
import type { Mapping } from './mapping.ts';
import { identityOf, readWho, type Who } from './read-row.ts';

export interface CvMatches {
  /** Throws `RefusedRow` if the row names a file that cannot be found. */
  cvOf(row: Row): ShelvedCv | undefined;
  unmatched: ShelvedCv[];
}

/** A row with a longer one is refused, and the work of turning a name grows with its square. */
const LONGEST_NAME = 200;

/** A file that no cell names is someone's only if no other row, refused or not, could be meant. */
export async function matchCvs(
  rows: TableStream['rows'],
  mapping: Mapping,
  shelf: CvShelf,
): Promise<CvMatches> {
  const owners = new Map<ShelvedCv, string | null>();
  const matched = new Set<ShelvedCv>();

  /** The files that each way of looking finds, the surest way first. */
  const findsOf = ({ stated: { name, emails } }: Who): ShelvedCv[][] => [
    ...[...(emails ?? []), name].map(shelf.calledAfter),
    shelf.calledLike(name.slice(0, LONGEST_NAME)),
  ];

  function calledAfter(who: Who): ShelvedCv | undefined {
    return findsOf(who).find(([cv, another]) => cv && !another && owners.get(cv))?.[0];
  }

  function namedBy({ cvFile }: Who): ShelvedCv[] {
    try {
      return cvFile ? [shelf.named(cvFile)] : [];
    } catch (error) {
      if (error instanceof RefusedRow) return [];
      throw error;
    }
  }

  const seekers: Who[] = [];
  for await (const row of shelf.all.length > 0 ? rows() : []) {
    const who = readWho(row, mapping);
    const [identity, named, found] = [identityOf(who), namedBy(who), findsOf(who).flat()];

    for (const cv of [...named, ...found]) {
      owners.set(cv, owners.has(cv) && owners.get(cv) !== identity ? null : identity);
    }
    for (const cv of named) matched.add(cv);
    if (!who.cvFile && found.length > 0) seekers.push(who);
  }
  for (const cv of seekers.flatMap((who) => calledAfter(who) ?? [])) matched.add(cv);

  return {
    unmatched: shelf.all.filter((cv) => !matched.has(cv)),

    cvOf(row) {
      const who = readWho(row, mapping);
      if (who.cvFile) return shelf.named(who.cvFile);
      return matched.size > 0 ? calledAfter(who) : undefined;
    },
  };
}
