import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { LATER_PHRASINGS } from './fixtures/later-phrasings.ts';
import { PHRASINGS } from './fixtures/phrasings.ts';
import { UNSEEN_PHRASINGS } from './fixtures/unseen-phrasings.ts';
import { understand } from './understand.ts';

const today = Temporal.PlainDate.from('2026-05-13');

function firstCall(question, setting) {
  const understood = understand(question, { today, ...setting });
  return Array.isArray(understood) ? understood[0] : understood;
}

test.each([...PHRASINGS, ...LATER_PHRASINGS])('%s', (question, tool, args) => {
  expect(firstCall(question)).toEqual({ tool, args });
});

test.each([
  ['Please reject Ada Lovelace', 'READ_ONLY'],
  ['can you move Ada to interview', 'READ_ONLY'],
  ['Draft a rejection for Ada', 'NEEDS_MODEL'],
  ['what can you do?', 'help'],
  ['What is the capital of France?', 'NOT_UNDERSTOOD'],
  ['drop table audit_event; --', 'NOT_UNDERSTOOD'],
  ['find', 'NOT_UNDERSTOOD'],
  ['asdf', 'NOT_UNDERSTOOD'],
  ['how do I schedule an interview', 'how_to'],
  ['time to hire last summer', 'NOT_UNDERSTOOD'],
  ['who are the worst applicants for Data Analyst', 'NOT_UNDERSTOOD'],
  ['Who scored above 80 for Data Analyst?', 'NOT_UNDERSTOOD'],
  ["What's the gender split of applicants?", 'NOT_UNDERSTOOD'],
  ['new candidates today', 'NOT_UNDERSTOOD'],
  ['which offers were rejected', 'NOT_UNDERSTOOD'],
  ['Show me the scorecards for Tom Baker', 'NOT_UNDERSTOOD'],
])('it does not guess at "%s"', (question, outcome) => {
  expect(firstCall(question)).toBe(outcome);
});

test('"this" is what the screen shows, and "she" whoever was last spoken of', () => {
  const screen = { candidate: 'on-screen', job: 'job-on-screen' };
  const previous = { call: { tool: 'candidate_status', args: {} }, candidate: 'ada', listed: [] };

  expect(firstCall('Why this score?', { screen, previous }).args).toEqual(screen);
  expect(firstCall('summarise this candidate', { screen }).args).toEqual(screen);
  expect(firstCall('why is her score so low', { screen, previous }).args.candidate).toBe('ada');
  expect(firstCall('who are the best applicants', { screen }).args.job).toBe(screen.job);
  expect(firstCall('who is stuck here', { screen }).args.job).toBe(screen.job);
  expect(firstCall('who is stuck', { screen }).args.job).toBeUndefined();
  expect(firstCall('what is the status', { screen: { job: 'a' } }).tool).toBe('job_pipeline');
});

const listed = [
  { candidate: 'ada', job: 'analyst' },
  { candidate: 'bo', job: 'analyst' },
];
const search = ['find_candidates', { skills: ['Python'] }];

test.each([
  [search, 'and in Berlin?', ['find_candidates', { skills: ['Python'], place: 'Berlin' }]],
  [search, 'which of them know SQL', ['find_candidates', { skills: ['Python', 'SQL'] }]],
  [search, 'only those with 5+ years', ['find_candidates', { skills: ['Python'], minYears: 5 }]],
  [search, 'what about Java?', ['find_candidates', { skills: ['Java'] }]],
  [search, 'find nurses', ['find_candidates', { skills: ['nurses'] }]],
  [search, 'where does the second one stand', ['candidate_status', listed[1]]],
  [['best_applicants', { job: 'a' }], 'why did #1 score so high', ['explain_score', listed[0]]],
  [
    ['best_applicants', { job: 'a' }],
    'what about Backend Engineer',
    ['best_applicants', { job: 'Backend Engineer' }],
  ],
  [
    ['explain_score', { candidate: 'a', job: 'b' }],
    'and Bo Chen?',
    ['explain_score', { candidate: 'Bo Chen' }],
  ],
  [
    ['hiring_metric', { metric: 'FUNNEL' }],
    'and last year?',
    ['hiring_metric', { metric: 'FUNNEL', from: '2025-01-01', to: '2025-12-31' }],
  ],
  [['my_interviews', {}], 'tomorrow?', ['my_interviews', { from: '2026-05-14', to: '2026-05-14' }]],
])('after %j, "%s" builds on it', ([tool, args], question, expected) => {
  const call = firstCall(question, { previous: { call: { tool, args }, listed } });
  expect(call).toEqual({ tool: expected[0], args: expected[1] });
});

test.each([
  ['the second one', 'bo'],
  ['2', 'bo'],
  ['I meant Ada Byron', 'Ada Byron'],
  ['Ada Byron (CAN-10042)', 'CAN-10042'],
])('"%s" answers which candidate was meant', (reply, candidate) => {
  const call = { tool: 'explain_score', args: { candidate: 'Ada' } };
  expect(firstCall(reply, { previous: { call, asks: 'candidate', listed } })).toEqual({
    tool: 'explain_score',
    args: { candidate },
  });
});

test('any text is understood or declined, and never throws', () => {
  const words = PHRASINGS.flatMap(([question]) => question.split(' '));
  const jumble = fc
    .array(fc.oneof(fc.constantFrom(...words), fc.string()))
    .map((all) => all.join(' '));

  fc.assert(
    fc.property(jumble, (text) => void expect(firstCall(text)).toBeDefined()),
    { seed: 1, numRuns: 300 },
  );
});

test('most wordings that no rule was fitted to are read exactly', () => {
  const exact = UNSEEN_PHRASINGS.filter(([question, tool, args]) =>
    isDeepStrictEqual(JSON.parse(JSON.stringify(firstCall(question))), { tool, args }),
  );
  expect(exact.length).toBeGreaterThanOrEqual(44);
});
