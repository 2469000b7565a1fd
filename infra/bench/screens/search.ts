import { z } from 'zod';
import { appOperation } from './app-operations.ts';
import { someApplicants } from './profile.ts';
import { inTurn, type PrepareScreen } from './screen.ts';

const WORDS = ['postgresql', 'kubernetes', 'tableau', 'typescript', 'terraform'];

const SEARCH_SQL = `
  select id, display_name, current_title, location_text from talent.candidate
  where id in (
    select * from talent.candidates_matching(talent.text_query($1, '{n, t, p, c}', false)))
  order by created_at desc limit 50`;

/** The candidates screen with its snippets: names and common skills by turns. */
export const search: PrepareScreen = async (rig) => {
  const operation = appOperation('CandidateList');
  const people = await someApplicants(rig);
  const typed = (run: number): string =>
    run % 2 === 0 ? inTurn(people, run).name : inTurn(WORDS, run);

  return {
    open: (run) => rig.recruiter.query(z.object({}), operation, { q: typed(run) }),
    plainSql: (run) => rig.server.db.query(SEARCH_SQL, [typed(run)]),
  };
};
