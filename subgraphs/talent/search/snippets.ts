import { allOf, anyOf, type Context, groupLoader, perContext, sql } from '../../kit/index.ts';
import type { Snippet, SnippetField } from '../generated.ts';
import { excerpt, findTerms } from './highlight.ts';
import { parseQuery, type Term, wantedTerms } from './parse-query.ts';
import { settledTiers } from './tiers.ts';

const MOST_SNIPPETS = 4;

interface Text {
  candidateId: string;
  field: SnippetField;
  body: string;
}

const readableTextsOf = groupLoader(
  async (ctx, ids) => {
    const { everywhere, somewhere, inDoubt } = await settledTiers(ctx);
    const isReadable = anyOf(
      sql`part.tier = any(${everywhere})`,
      ...somewhere.map(({ tier, where }) =>
        allOf(sql`part.tier = ${tier}`, anyOf(sql`not ${inDoubt}`, where)),
      ),
    );

    return ctx.db.query<Text>(sql`
      select candidate.id as candidate_id, part.field, part.body
      from talent.candidate, talent.candidate_text(candidate.id) with ordinality as part
      where candidate.id = any(${ids}) and ${isReadable}
      order by part.ordinality`);
  },
  ({ candidateId }) => candidateId,
);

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
