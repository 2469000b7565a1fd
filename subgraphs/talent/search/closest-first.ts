// To rank every match of a common word would take longer as the company grows. Among equals the
// newer come first, so if the latest weeks fill the page, an older match can get on it only by being
// closer than the page's last, and the index finds those.
import {
  allOf,
  type Context,
  type Page,
  type PageArguments,
  readPage,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { fewCandidates } from '../applications/narrow-scope.ts';
import { closenessOf, closerThan } from './closeness.ts';
import { conditionOf } from './match-term.ts';
import { type Expression, wantedTerms } from './parse-query.ts';
import { compile } from './search.ts';
import { settledTiers } from './tiers.ts';

/** Each costs a lookup, and later ones seldom change the order. */
const RANKED_TERMS = 6;
const MOST_WEEKS = 26;

interface Ranked {
  id: string;
  closeness: number;
}

/** The search must have a term that is wanted. `where` gives access and filters. */
export async function closestFirst(
  ctx: Context,
  args: PageArguments,
  search: Expression | null,
  where: Sql,
): Promise<Page<Ranked>> {
  const terms = wantedTerms(search).slice(0, RANKED_TERMS);
  const tiers = await settledTiers(ctx);

  // It sorts first, so that access and filters are checked only until the page is full.
  async function read(within?: Sql): Promise<Page<Ranked>> {
    const reader = { ctx, tiers, within };
    const few = !within && (await fewCandidates(ctx));

    return readPage(ctx, args, {
      select: sql`candidate.id, closeness`,
      from: sql`(
        select *, ${closenessOf(reader, terms)} as closeness from talent.candidate
        where ${allOf(few, conditionOf(reader, compile(reader, search)))}
        order by closeness desc, created_at desc, id desc offset 0) as candidate`,
      where,
      sort: {
        by: [sql`closeness`, sql`candidate.created_at`, sql`candidate.id`],
        descending: true,
      },
    });
  }

  // Only a search that goes through the text index can be narrowed by it.
  if (!compile({ ctx, tiers }, search).keys) return read();

  for (let weeks = 1; weeks <= MOST_WEEKS;) {
    const latest = sql`(select talent.latest_weeks(${weeks}))`;
    const { nodes, pageInfo } = await read(latest);

    const last = nodes.at(-1);
    if (!last) break;
    if (pageInfo.hasNextPage) {
      const closer = closerThan(last.closeness, terms);
      return read(closer ? sql`(${latest} || ${closer})` : undefined);
    }

    // At the rate seen so far, twice the weeks that would fill the page.
    weeks = Math.ceil((2 * (weeks + 1) * (args.first ?? 25)) / nodes.length);
  }
  return read();
}
