import { z } from 'zod';
import { line } from '../../../kit/commands/fields.ts';
import { DAY } from '../../../kit/durations.ts';
import { LIMITS } from '../../../kit/limits.ts';
import { type Corrections, corrections } from '../../documents/corrections.ts';
import type { DateOrder, ImportField } from '../../generated.ts';
import { keyOf } from '../columns.ts';
import { BETWEEN_PHONES, ROUNDED_NUMBER, wholeName } from '../read-people.ts';
import { RefusedRow, type Row } from '../table.ts';
import { readDatePreferring } from './dates.ts';
import { type Mapping, valuesOf } from './mapping.ts';

/** What a row says, before anything is looked up. */
export interface Entry {
  stated: Corrections & { name: string };
  tags: string[];
  notes: string[];
  job?: string;
  stage?: string;
  appliedOn?: string;
  cvFile?: string;
}

const FAULTS: Partial<Record<PropertyKey, string>> = {
  name: 'The name holds control characters, or is longer than 200.',
  emails: 'An e-mail address is not valid.',
  phones: 'A phone number is not valid.',
};
const tagList = z.array(line(50)).max(LIMITS.profileEntries);
const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

interface Cells {
  all(field: ImportField): string[];
  one(field: ImportField): string | undefined;
  list(field: ImportField, separator: RegExp): string[] | undefined;
}

function cellsOf(row: Row, mapping: Mapping): Cells {
  const all = (field: ImportField): string[] => valuesOf(row, mapping, field);

  return {
    all,
    one: (field) => all(field).map(oneLine)[0],
    list(field, separator) {
      const parts = all(field).flatMap((cell) => cell.split(separator).map(oneLine));
      const distinct = new Map(parts.filter(Boolean).map((part) => [part.toLowerCase(), part]));
      return distinct.size > 0 ? [...distinct.values()] : undefined;
    },
  };
}

export interface Who {
  stated: Pick<Entry['stated'], 'name' | 'emails' | 'phones'>;
  cvFile?: string;
}

/** Whom a row is about, unchecked, so that it is known of a refused row too. */
export function readWho(row: Row, mapping: Mapping): Who {
  const { all, one, list } = cellsOf(row, mapping);
  const name = wholeName({
    whole: one('NAME'),
    first: one('FIRST_NAME'),
    middle: one('MIDDLE_NAME'),
    last: one('LAST_NAME'),
    hasLastColumn: mapping.includes('LAST_NAME'),
  });
  const [emails, phones] = [list('EMAIL', /[\s,;|]|mailto:/), list('PHONE', BETWEEN_PHONES)];

  return { stated: { name, emails, phones }, cvFile: all('CV_FILE')[0] };
}

/** It leaves out the other cells, so that a corrected file brings only the rows that were missing. */
export function identityOf({ stated: { name, emails, phones }, cvFile }: Who): string {
  const contact = emails?.[0]?.toLowerCase() ?? phones?.[0]?.replaceAll(/\D/g, '') ?? cvFile;
  return JSON.stringify([keyOf(name), contact]);
}

/** Throws `RefusedRow` with the reason. */
export function readRow(row: Row, mapping: Mapping, dateOrder: DateOrder): Entry {
  const { all, one, list } = cellsOf(row, mapping);
  const { stated, cvFile } = readWho(row, mapping);
  const { name } = stated;

  if (!name) throw new RefusedRow('It has no name.');
  if (all('PHONE').some((phone) => ROUNDED_NUMBER.test(phone))) {
    throw new RefusedRow('A spreadsheet has rounded the phone number. Format the column as text.');
  }

  const [title, employer] = [one('TITLE'), one('EMPLOYER')];
  const said = corrections.safeParse({
    ...stated,
    links: list('LINK', /[\s,;|]/),
    location: list('LOCATION', /\n/)?.join(', '),
    skills: list('SKILLS', /[,;|\n]/),
    work: title || employer ? [{ title, employer, isCurrent: true }] : undefined,
  });
  if (!said.success) {
    const [field = ''] = said.error.issues[0]?.path ?? [];
    throw new RefusedRow(FAULTS[field] ?? `There is too much text for its ${String(field)}.`);
  }

  const [tags, notes] = [list('TAGS', /[,;|\n]/) ?? [], all('NOTES')];
  if (!tagList.safeParse(tags).success) {
    throw new RefusedRow(`It may have ${LIMITS.profileEntries} tags of 50 characters each.`);
  }
  if (notes.some((note) => note.length > LIMITS.noteCharacters)) {
    throw new RefusedRow('A note is longer than 10,000 characters.');
  }

  const date = one('APPLIED_ON');
  const appliedOn = date && appliedOnOf(date, dateOrder);
  const [job, stage] = [one('JOB'), one('STAGE')];
  return { stated: { ...said.data, name }, tags, notes, job, stage, appliedOn, cvFile };
}

function appliedOnOf(cell: string, order: DateOrder): string {
  const day = readDatePreferring(cell, order);
  if (!day || day < '1970') throw new RefusedRow('The date cannot be read. Write 2024-03-31.');

  // Somewhere it is tomorrow already.
  if (Date.parse(day) > Date.now() + DAY) throw new RefusedRow('The date is in the future.');
  return day;
}
