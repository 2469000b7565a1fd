import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import type { SuspectedPair } from '../../subgraphs/talent/duplicates/detection/compare-people.ts';
import { defaultConfig } from '../../subgraphs/talent/duplicates/detection/config.ts';
import { findDuplicates } from '../../subgraphs/talent/duplicates/detection/find-duplicates.ts';
import type { Person } from '../../subgraphs/talent/duplicates/detection/person.ts';
import { guessField } from '../../subgraphs/talent/imports/columns.ts';
import { readCsv } from '../../subgraphs/talent/imports/read-csv.ts';
import { readPeople } from '../../subgraphs/talent/imports/read-people.ts';
import { UnreadableTable, wholeTable } from '../../subgraphs/talent/imports/table.ts';
import { SetupError } from '../setup-error.ts';

async function loadPeople(file: string): Promise<Person[]> {
  try {
    // One byte past the limit is enough for the reader to refuse the file.
    const bytes = await buffer(createReadStream(file, { end: LIMITS.dedupeFileBytes }));
    const table = await wholeTable(await readCsv(bytes));
    const people = await readPeople(table);

    const ignored = table.header.filter((heading) => heading && !guessField(heading));
    if (ignored.length > 0) console.error(`Columns not compared: ${ignored.join(', ')}`);

    return people;
  } catch (error) {
    const explained =
      error instanceof UnreadableTable || (error instanceof Error && 'syscall' in error);
    if (!explained) throw error;

    throw new SetupError(`Cannot read ${file}. ${error.message}`);
  }
}

function describe(
  { a, b, score, signals, through }: SuspectedPair,
  names: Map<string, string>,
): string {
  const reasons = signals
    .filter((signal) => signal.contributed)
    .map(({ key }) => key.replace('_', ' '));
  if (through) reasons.push(`both match ${through}`);

  const line = `${score.toFixed(2)}  ${names.get(a)} (${a}) and ${names.get(b)} (${b}): ${reasons.join(', ')}`;
  return line.replace(/\p{Cc}/gu, ' ');
}

export async function dedupe(file: string, options: { json?: boolean }): Promise<void> {
  const people = await loadPeople(file);
  const pairs = findDuplicates(people, defaultConfig);
  const names = new Map(people.map(({ id, name }) => [id, name || 'No name']));

  for (const pair of pairs)
    console.log(options.json ? JSON.stringify(pair) : describe(pair, names));
  if (!options.json) console.log(`People: ${people.length}. Suspected pairs: ${pairs.length}.`);
}
