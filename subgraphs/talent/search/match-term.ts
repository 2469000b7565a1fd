import {
  allOf,
  anyOf,
  applicationInScope,
  candidateInScope,
  type Context,
  rowByRow,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import { answersToCode } from '../duplicates/merges/survivor.ts';
import type { Term } from './parse-query.ts';
import type { Tiers } from './tiers.ts';

/** Whoever meets both parts. Queries of the index can be joined with others into one lookup. */
export interface Match {
  keys?: Sql;
  rest?: Sql;
}

export interface Reader {
  ctx: Context;
  tiers: Tiers;
  /** A query of the index that narrows every lookup. */
  within?: Sql;
}

export function conditionOf({ within }: Reader, { keys, rest }: Match): Sql {
  const narrowed = keys && within ? sql`${keys} && ${within}` : keys;
  return allOf(
    narrowed && sql`candidate.id in (select * from talent.candidates_matching(${narrowed}))`,
    rest,
  );
}

export const textQuery = ({ text, isPrefix }: Term, tiers: string[]): Sql =>
  sql`talent.text_query(${text}, ${tiers}::text[], ${isPrefix})`;

export function matchTerm(reader: Reader, term: Term, isNegated: boolean): Match {
  const { ctx } = reader;
  const { text } = term;
  const [, prefix, number] = /^(can|app)[-\s]?(\d+)$/i.exec(text) ?? [];
  if (prefix) return { rest: byCode(ctx, `${prefix.toUpperCase()}-${number}`) };
  if (/\S@/.test(text)) return { rest: byAddress(ctx, text) };

  // Digits may be a code or a phone number, and just as well "27001" or "2019 2020".
  const inText = byText(reader, term, isNegated);
  const other =
    (/^\d{4,6}$/.test(text) && byCode(ctx, `CAN-${text}`)) ||
    (/^[+( ]*(?:\d[\s()./-]*){7,}$/.test(text) && byPhone(ctx, text));
  if (!other) return inText;

  // A union keeps each side on its index, which "or" would not.
  const among = (condition: Sql) => sql`select id from talent.candidate where ${condition}`;
  const found = sql`${among(other)} union ${among(conditionOf(reader, inText))}`;
  return { rest: sql`candidate.id in (${found})` };
}

function byText({ ctx, tiers: readBy }: Reader, term: Term, isNegated: boolean): Match {
  const { everywhere, somewhere, inDoubt } = readBy;
  const leniency = term.isQuoted || isNegated ? null : leniencyFor(ctx, term.text);
  const name = leniency ? sql`|| talent.name_query(${term.text}, ${leniency})` : sql``;
  const inTiers = (tiers: string[]): Sql => sql`(select ${textQuery(term, tiers)} ${name})`;

  const keys = inTiers([...everywhere, ...somewhere.map(({ tier }) => tier)]);
  if (somewhere.length === 0) return { keys };

  // As a subquery of one row, its scopes are looked up for that row and never listed in full.
  const readable = somewhere.map(({ tier, where }) =>
    allOf(sql`own.keys @@ ${textQuery(term, [tier])}`, where),
  );
  const isReadable = sql`(
    select ${anyOf(sql`own.keys @@ ${inTiers(everywhere)}`, ...readable)}
    from talent.candidate_search own where own.candidate_id = candidate.id)`;

  return { keys, rest: anyOf(sql`not ${inDoubt}`, isReadable) };
}

/** A word that is somebody's skill is no misspelt name: "java" finds neither Jana nor Javad. */
function leniencyFor(ctx: Context, text: string): Sql {
  return sql`case when exists (
    select from talent.candidate_skill skill where platform.fold(label) = platform.fold(${text})
      and ${rowByRow(candidateInScope(ctx, 'candidate.read', sql`skill.candidate_id`))}) then 0 else 2 end`;
}

function byCode(ctx: Context, code: string): Sql {
  if (code.startsWith('CAN')) return answersToCode(code);

  return sql`candidate.id in (
    select candidate_id from talent.shared_application coded where coded.reference_code = ${code}
      and ${applicationInScope(ctx, 'application.read', { id: sql`coded.id`, jobId: sql`coded.job_id` })})`;
}

function byAddress(ctx: Context, text: string): Sql {
  const address = text.replaceAll(/^(mailto:|<)|[>;.]+$/gi, '');
  return byContact(ctx, sql`talent.candidate_email where lower(address) ^@ lower(${address})`);
}

function byPhone(ctx: Context, text: string): Sql {
  return byContact(
    ctx,
    sql`talent.candidate_phone
      where talent.phone_ending(coalesce(e164, number)) ^@ nullif(talent.phone_ending(${text}), '')`,
  );
}

function byContact(ctx: Context, contacts: Sql): Sql {
  return allOf(
    sql`candidate.id in (select candidate_id from ${contacts})`,
    heldOnCandidate(ctx, 'candidate.read_contact'),
  );
}
