import type { DataSubject } from '../../kit/contracts/erasure.ts';
import { ERASED, type Holding, type Sql, sql } from '../../kit/index.ts';

const spaced = (text: Sql): Sql =>
  sql`' ' || trim(regexp_replace(platform.fold(${text}), '[[:space:][:punct:]’]+', ' ', 'g')) || ' '`;

/** As whole words. It finds a person in a question that led to no look-up. */
function names(text: Sql, { names: given, addresses, candidateIds }: DataSubject): Sql {
  return sql`exists (
    select from (
      select unnest(${[...given, ...addresses]}::text[])
      union select reference_code from talent.shared_candidate where id = any(${candidateIds})) named (words)
    where words ~ '[[:alnum:]]' and strpos(${spaced(text)}, ${spaced(sql`words`)}) > 0)`;
}

/** In lower case these are taken for words: "who will be the best?" names neither Will nor Best. */
const ALSO_WORDS = `
  an best day de do good he job long low mark may new page per so to top van will`
  .trim()
  .split(' ');

/** One word of their name, unless the exchange looked up someone else who bears it. */
function namesInPart(
  text: Sql,
  exchangeIds: Sql,
  { names: given, candidateIds }: DataSubject,
): Sql {
  return sql`exists (
    select from unnest(${given}::text[]) whole, string_to_table(trim(${spaced(sql`whole`)}), ' ') word
    where length(word) > 1 and strpos(${spaced(text)}, ' ' || word || ' ') > 0
      and case when word = any(${ALSO_WORDS}::text[])
        then ${text} ~ ('\\w,? ' || initcap(word) || '\\M') else true end
      and not exists (
        select from intelligence.assistant_source source
        join talent.shared_candidate other on other.id = source.subject_id
        where source.message_id in (${exchangeIds}) and other.id <> all(${candidateIds})
          and strpos(${spaced(sql`other.display_name`)}, ' ' || word || ' ') > 0))`;
}

export const assistantHoldings: Holding[] = [
  {
    // The answer goes with its question.
    table: 'intelligence.assistant_message',
    title: 'Questions to the assistant, and its answers',
    rows: (subject) => sql`id in (
      select coalesce(question_id, id) from intelligence.assistant_message message
      where ${names(sql`message.content || ' ' || coalesce(message.feedback_note, '')`, subject)} or id in (
        select message_id from intelligence.assistant_source
        where subject_id = any(${[...subject.candidateIds, ...subject.applicationIds]})))`,
    // A conversation is its owner's alone, and may tell of other candidates.
    withheld: ['content'],
  },
  {
    table: 'intelligence.assistant_message',
    title: 'Questions to the assistant that hold part of the name',
    rows: (subject) => sql`id in (
      select question.id from intelligence.assistant_message question
      left join intelligence.assistant_message answer on answer.question_id = question.id
      where question.role = 'USER' and ${namesInPart(
        sql`(question.content || ' ' || coalesce(answer.feedback_note, ''))`,
        sql`question.id, answer.id`,
        subject,
      )})`,
    // They may be about a namesake.
    withheld: 'all',
  },
  {
    table: 'intelligence.assistant_conversation',
    title: null,
    rows: (subject) =>
      sql`(${names(sql`title`, subject)} or ${namesInPart(sql`title`, sql`null`, subject)})`,
    blank: { title: ERASED },
  },
];
