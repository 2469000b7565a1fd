// Which of a mail's files is the CV, and whose it is.
import anyAscii from 'any-ascii';
import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { line, type StoredFile } from '../../../kit/index.ts';
import type { Corrections } from '../../documents/corrections.ts';
import { wordsOf } from '../../intake/names-another.ts';
import type { Sender } from './letters.ts';

export interface ReadFile {
  file: StoredFile;
  /** Null if it could not be read. */
  cv: ParsedCv | null;
}

const CV_NAME = /(?<![a-z])(cv|resume|lebenslauf|curriculum|rezyume)(?![a-z])/;
const OTHER_NAME =
  /cover|letter|motivat|anschreiben|lettre|carta|certif|zeugnis|diplom|transcript|reference|portfolio|terms/;

function likeness({ file, cv }: ReadFile): number {
  const name = anyAscii(file.filename).toLowerCase();

  return (
    3 * Number(CV_NAME.test(name)) -
    3 * Number(OTHER_NAME.test(name)) +
    2 * Number(!!cv?.work.length) +
    Number(!!cv?.education.length) +
    Number(!!cv?.skills.length) -
    Number(file.mimeType.startsWith('image/'))
  );
}

export const looksLikeCv = (read: ReadFile): boolean => likeness(read) >= 3;

function isSamePerson({ cv: one }: ReadFile, { cv: other }: ReadFile): boolean {
  const [addresses, otherAddresses] = [one, other].map((cv) =>
    cv?.emails.map(({ value }) => value.toLowerCase()),
  );
  const [name, otherName] = [one, other].map((cv) => wordsOf(cv?.name?.value).toSorted().join());

  // An agency puts its own address on every CV, so where there are names, they decide.
  return name && otherName
    ? name === otherName
    : !!addresses?.some((address) => otherAddresses?.includes(address));
}

/**
 * A bundle for each person, with their CV first. When there are several people, a file that names
 * none of them stands alone, since it must not reach the wrong person's record.
 */
export function bundlesOf(files: ReadFile[]): ReadFile[][] {
  const ranked = files.toSorted((a, b) => likeness(b) - likeness(a));
  const cvs = ranked.filter((one) => one.cv?.name && looksLikeCv(one));
  const people = cvs.filter((one) => cvs.find((other) => isSamePerson(one, other)) === one);
  if (people.length < 2) return [ranked];

  const bundles = people.map((person) => [person]);
  for (const one of ranked.filter((file) => !people.includes(file))) {
    const theirs = bundles[people.findIndex((person) => isSamePerson(person, one))];
    if (theirs) theirs.push(one);
    else bundles.push([one]);
  }
  return bundles;
}

/** The CV says who applies. The sender fills its gaps, unless it is plainly someone else's. */
export function statedBy(sender: Sender | null, cv: ParsedCv | null | undefined): Corrections {
  if (!sender || cv?.emails[0] || /no-?reply/i.test(sender.address)) return {};

  const emails = [sender.address];
  if (!cv?.name) return { emails, name: line().safeParse(sender.name).data };

  const said = wordsOf(`${sender.name} ${sender.address.replace(/@.*/, '')}`);
  const words = wordsOf(cv.name.value);
  const shared = words.filter((word) => said.includes(word));
  return shared.length >= Math.min(2, words.length || 1) ? { emails } : {};
}
