import { type Holdings, NOTHING, ofApplication, sql } from '../../kit/index.ts';
import { assistantHoldings } from '../assistant/holdings.ts';

export const holdings: Holdings = {
  personal: [
    ...assistantHoldings,
    {
      table: 'intelligence.standing',
      title: null,
      rows: ofApplication,
      blank: { score_id: NOTHING, overall: sql`default`, band: NOTHING },
    },
    { table: 'intelligence.ai_suggestion', title: 'Drafts by a model', rows: ofApplication },
    {
      table: 'intelligence.ai_run_payload',
      title: 'What a model was given, and wrote',
      rows: ofApplication,
    },
    {
      table: 'intelligence.ai_run_review',
      title: 'Reviews of what a model wrote',
      rows: ofApplication,
      blank: { note: NOTHING },
      keeps: ['verdict'],
    },
    { table: 'intelligence.scoring_dry_run_move', title: 'Trial scores', rows: ofApplication },
    {
      table: 'intelligence.rematch_result',
      title: 'Matches against other jobs',
      rows: ({ documentIds }) => sql`document_id = any(${documentIds})`,
    },
    { table: 'intelligence.score_review', title: 'Reviews of scores', rows: ofApplication },
    {
      table: 'intelligence.score_explanation',
      title: 'Explanations of scores',
      rows: (subject) =>
        sql`score_id in (select id from intelligence.score where ${ofApplication(subject)})`,
    },
    {
      // The other facts hold only dates and stages, and keep past figures as they were.
      table: 'intelligence.analytics_fact',
      title: null,
      rows: ({ applicationIds }) =>
        sql`subject_id = any(${applicationIds}) and kind in ('pay', 'score')`,
    },
    { table: 'intelligence.score', title: 'Scores', rows: ofApplication },
  ],

  impersonal: {},
};
