import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS, refuse } from '../../kit/index.ts';

export interface Labels {
  attributes: string[];
  /** By reference code: a group for each attribute, or '' where none is known. */
  groups: Map<string, string[]>;
}

const REFERENCE = /^APP-?\s?(\d+)$/i;
const REFERENCE_HEADING = /^\D*\b(?:application|applicant|app|ref|reference|id|code)\b\D*$/i;
const UNSTATED = /^(-+|n\/?a|unknown|not (stated|given)|prefer not to say|declined)$/i;
const MAX_NAME = 80;

function refuseFile(message: string): never {
  refuse('labels_unreadable', message, 'groupLabels');
}

function rowsOf(text: string): string[][] {
  // The separator is whichever stands beside the first reference.
  const [, after, before] = /APP-?\s?\d+"? *([,;\t|])|([,;\t|]) *"?APP-?\s?\d/i.exec(text) ?? [];

  try {
    const rows = parse(text.replace(/\r\n?/g, '\n'), {
      delimiter: after ?? before ?? ',',
      bom: true,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
    return rows.map((cells) =>
      cells.map((cell) => cell.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/\.$/, '')),
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuseFile('The file is not valid CSV. Check its quotation marks.');
  }
}

const isFilled = (cells: string[]): boolean => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));

/** The header is the row above the first reference; what stands above that is a title. */
export function readLabels(text: string): Labels {
  const rows = rowsOf(text)
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }) => isFilled(cells));

  const first = rows.findIndex(({ cells }) => cells.some((cell) => REFERENCE.test(cell)));
  const keyColumn = rows[first]?.cells.findIndex((cell) => REFERENCE.test(cell));
  if (keyColumn === undefined)
    refuseFile('No application references, such as APP-30001, were found.');

  const header = rows[first - 1]?.cells ?? [];
  const columns = [...header.keys()].filter((column) => column !== keyColumn && header[column]);
  // Otherwise a first row with a mistyped reference would pass for the header, and be kept as one.
  if (
    columns.length === 0 ||
    !REFERENCE_HEADING.test(header[keyColumn]?.slice(0, MAX_NAME).replaceAll('_', ' ') ?? '')
  ) {
    refuseFile(
      'The row above the first reference must be a header row, such as “Application, Sex”.',
    );
  }
  if (columns.length > LIMITS.fairnessAttributes)
    refuseFile(`Give at most ${LIMITS.fairnessAttributes} attributes.`);

  const headings = header.join();
  const body = rows.slice(first).filter(({ cells }) => cells.join() !== headings);
  if (body.length > LIMITS.fairnessLabelRows) {
    refuseFile(`Give at most ${LIMITS.fairnessLabelRows} applications.`);
  }

  const groups = new Map<string, string[]>();
  for (const { cells, line } of body) {
    const number = REFERENCE.exec(cells[keyColumn] ?? '')?.[1];
    if (!number) refuseFile(`Row ${line} has no application reference.`);
    if (cells.slice(header.length).some(Boolean)) {
      refuseFile(
        `Row ${line} has more values than the header. Put quotes around a value that holds the separator.`,
      );
    }

    const values = columns.map((column) =>
      (cells[column] ?? '').replace(UNSTATED, '').slice(0, MAX_NAME),
    );
    const earlier = groups.get(`APP-${number}`);
    if (earlier && earlier.join().toLowerCase() !== values.join().toLowerCase()) {
      refuseFile(`Row ${line} gives APP-${number} other labels than an earlier row does.`);
    }
    groups.set(`APP-${number}`, earlier ?? values);
  }

  return { attributes: columns.map((column) => header[column]?.slice(0, MAX_NAME) ?? ''), groups };
}
