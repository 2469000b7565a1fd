import { type Context, groupLoader, joinSql, perContext, sql } from '../../kit/index.ts';
import type { Snippet, SnippetField } from '../generated.ts';
import { excerpt, findTerms } from './highlight.ts';
import { parseQuery, type Term, wantedTerms } from './parse-query.ts';
import { type Tiers, tiersFor } from './tiers.ts';

const MOST_SNIPPETS = 4;

interface Text {
  candidateId: string;
  tier: string;
  field: SnippetField;
  body: string;
}

const readableTextsOf = groupLoader(
  async (ctx, ids) => {
    const { everywhere, somewhere, inDoubt } = tiersFor(ctx);
    const tiers = [...everywhere, ...somewhere.map(({ tier }) => tier)];

    const texts = await ctx.db.query<Text & { isInDoubt: boolean }>(sql`
      select candidate.id as candidate_id, part.tier, part.field, part.body, ${inDoubt} as is_in_doubt
      from talent.candidate, talent.candidate_text(candidate.id) with ordinality as part
      where candidate.id = any(${ids}) and part.tier = any(${tiers})
      order by part.ordinality`);

    const doubtful = texts.filter(({ isInDoubt, tier }) => isInDoubt && !everywhere.includes(tier));
    const open = await openTiersOf(ctx, somewhere, doubtful);
    const withheld = new Set<Text>(
      doubtful.filter(({ candidateId, tier }) => !open.get(candidateId)?.includes(tier)),
    );
    return texts.filter((text) => !withheld.has(text));
  },
  ({ candidateId }) => candidateId,
);

/** Its statement takes long to plan, so it is run only when someone on the page is seen in part. */
async function openTiersOf(
  { db }: Context,
  somewhere: Tiers['somewhere'],
  texts: Text[],
): Promise<Map<string, string[]>> {
  if (texts.length === 0) return new Map();

  const tiers = somewhere.map(({ tier, where }) => sql`case when ${where} then ${tier} end`);
  const rows = await db.query<{ id: string; tiers: string[] }>(sql`
    select id, array[${joinSql(tiers)}]::text[] as tiers from talent.candidate
    where id = any(${[...new Set(texts.map(({ candidateId }) => candidateId))]})`);
  return new Map(rows.map((row) => [row.id, row.tiers]));
}

const parsedQueries = perContext(() => new Map<string, Term[]>());

/** For each term, the first place that shows it: the profile before the CV. */
export async function snippetsOf(ctx: Context, candidateId: string, q: string): Promise<Snippet[]> {
  const terms = parsedQueries(ctx).get(q) ?? wantedTerms(parseQuery(q));
  parsedQueries(ctx).set(q, terms);
  if (terms.length === 0) return [];

  const unshown = new Set(terms);
  const snippets: Snippet[] = [];
  for (const { field, body } of await readableTextsOf(ctx, candidateId)) {
    if (unshown.size === 0) break;

    const places = findTerms(body, terms);
    for (const place of places) {
      if (!unshown.has(place.term)) continue;

      const parts = excerpt(body, places, place);
      for (const { term } of findTerms(parts.map(({ text }) => text).join(''), terms))
        unshown.delete(term);
      unshown.delete(place.term);
      snippets.push({ field, parts });
    }
  }
  return snippets.slice(0, MOST_SNIPPETS);
}
