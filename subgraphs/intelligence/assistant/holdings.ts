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
    table: 'intelligence.assistant_conversation',
    title: null,
    rows: (subject) => names(sql`title`, subject),
    blank: { title: ERASED },
  },
];
