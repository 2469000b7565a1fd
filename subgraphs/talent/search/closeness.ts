// Closeness looks only at names, titles and skills, so the order tells nothing that is withheld.
import { joinSql, type Sql, sql } from '../../kit/index.ts';
import { conditionOf, type Reader, textQuery } from './match-term.ts';
import type { Term } from './parse-query.ts';

const IN_NAME = 400;
const IN_HEADLINE = 300;
const BEGINS_NAME = 200;
const ELSEWHERE = 100;

const inName = ({ text }: Term, leniency: number): Sql =>
  sql`talent.name_query(${text}, ${leniency})`;
const inHeadline = (term: Term): Sql => textQuery(term, ['t']);

/** An expression on the table `candidate`. Higher is closer. */
export function closenessOf(reader: Reader, terms: Term[]): Sql {
  const points = terms.map((term) => {
    // Among misspelt names, the closer one shares more keys with what was typed.
    const sharedKeys = sql`length(candidate.search_keys)
      - length(ts_delete(candidate.search_keys, tsvector_to_array(talent.name_keys(${term.text}))))`;

    return sql`case
      when candidate.search_keys @@ ${inName(term, 0)} then ${IN_NAME}::integer
      when ${conditionOf(reader, { keys: inHeadline(term) })} then ${IN_HEADLINE}::integer
      when candidate.search_keys @@ ${inName(term, 1)} then ${BEGINS_NAME}::integer
      when candidate.search_keys @@ ${inName(term, 2)} then ${sharedKeys}
      else ${ELSEWHERE}::integer end`;
  });
  return sql`(${joinSql(points, ' + ')})`;
}

/** A query of the index that finds at least everyone who is closer. Null where anyone may be. */
export function closerThan(closeness: number, terms: Term[]): Sql | null {
  const aboveLeast = closeness - ELSEWHERE * terms.length;
  if (aboveLeast < 0) return null;

  const inHeadlines = Math.floor(aboveLeast / (IN_HEADLINE - ELSEWHERE)) + 1;
  const byHeadline = choices(terms.map(inHeadline), inHeadlines).map(
    (chosen) => sql`(${joinSql(chosen, ' && ')})`,
  );
  return sql`(${joinSql([...terms.map((term) => inName(term, 1)), ...byHeadline], ' || ')})`;
}

/** Every way to take so many of the items. */
function choices<Item>(items: Item[], count: number): Item[][] {
  if (count === 0) return [[]];

  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((others) => [item, ...others]),
  );
}
