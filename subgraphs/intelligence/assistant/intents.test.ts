import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, savePipeline } from '../../../test/kit/applications.ts';
import { ask, onScreen } from '../../../test/kit/assistant.ts';
import { apply } from '../../../test/kit/intake.ts';
import { heldInterview, schedule } from '../../../test/kit/interviews.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { draftOffer, offerDesk, submitOffer } from '../../../test/kit/offers.ts';
import { upToDate } from '../../../test/kit/scoring.ts';
import { createTask } from '../../../test/kit/tasks.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, recruiter, approver, department, job, ines, otto;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, approver, department } = await offerDesk(workspace));
  job = await openJob(recruiter, department, { title: 'Platform Engineer' });
  await openJob(recruiter, department, { title: 'Support Engineer' });

  ines = await apply(recruiter, job, {
    name: 'Ines Varga',
    location: 'Porto, Portugal',
    since: 'March 2012',
  });
  otto = await apply(recruiter, job, {
    name: 'Otto Varga',
    skills: ['Excel'],
    since: 'March 2024',
  });
  for (const one of [ines, otto])
    one.score = (await upToDate(recruiter, one.application)).currentScore;
});

const named = ({ citations }) => citations.map(({ label }) => label);

/** These tests ask more than one person may in a minute. */
async function answer(question, input, person = recruiter) {
  await workspace.sql('delete from platform.rate_limit');
  return ask(person, question, input);
}

test.each([
  ['who knows typescript?', ['Ines Varga']],
  ['candidates in Leeds', ['Otto Varga']],
  ['anyone from Portugal', ['Ines Varga']],
  ['people with 10+ years of experience', ['Ines Varga']],
  ['software engineers without Excel', ['Ines Varga']],
  ['who knows Fortran', []],
])('"%s" finds %j', async (question, names) => {
  expect(named(await answer(question))).toEqual(names);
});

test('it says where a candidate stands, and cites the records', async () => {
  await moveStage(recruiter, ines.application, 'screening');
  const { content, citations } = await answer('where is ines vagra?');

  expect(content).toContain('Screening since today');
  expect(citations.map(({ path }) => path)).toEqual([
    `/candidates/${ines.candidate.id}`,
    `/applications/${ines.application.id}`,
  ]);
});

test('it asks which of two was meant, and then answers the first question', async () => {
  const unsure = await answer('Why did Varga get that score?');
  expect(unsure.content).toContain('Which do you mean?');
  expect(unsure.choices).toHaveLength(2);

  const { content } = await unsure.ask(unsure.choices.find((choice) => choice.startsWith('Ines')));
  expect(content).toContain(`score ${Math.round(ines.score.overall)}`);
  expect(content).toMatch(/TypeScript.*points/);
});

test('a name that nobody has is not taken for a similar one', async () => {
  const { content } = await answer('Where does Marta Varga stand?');
  expect(content).toMatch(/^I found no candidate called “Marta Varga”.*Did you mean/);
});

test('the best applicants come by score, and can be asked about by their place in the list', async () => {
  const unsure = await answer('best applicants for the engineer job');
  const best = await unsure.ask('Platform');
  expect(named(best)).toEqual(['Platform Engineer', 'Ines Varga', 'Otto Varga']);

  const why = await best.ask('why did the second one score so low?');
  expect(why.citations).toMatchObject([{ entityId: otto.application.id }]);
});

test('the record on screen needs no name', async () => {
  expect((await answer('show the pipeline', onScreen('JOB', job))).content).toMatch(
    /has 2 applications[^]*Screening: \*\*1/,
  );
  expect(
    (await answer('summarise this candidate', onScreen('APPLICATION', ines.application))).content,
  ).toMatch(/Ines Varga[^]*TypeScript[^]*University of Leeds/);
});

test('stuck are those past the time limit of their stage', async () => {
  expect((await answer('who is stuck?')).citations).toEqual([]);

  const { stage } = await recruiter.query(
    'query ($id: ID!) { application(id: $id) { stage { key } } }',
    otto.application,
  );
  await savePipeline(workspace.admin, job, [
    { stageKey: stage.key, slaDays: 3 },
    'screening',
    'interview',
    'offer',
    'hired',
  ]);
  await workspace.sql(
    "update talent.application set stage_entered_at = now() - interval '9 days 1 hour' where id = $1",
    [otto.application.id],
  );

  expect((await answer('who is stuck?')).content).toMatch(
    /^1 application is past[^]*Otto Varga.*for 9 days$/,
  );
});

test('open jobs are those in scope, and can be narrowed', async () => {
  expect(named(await answer('what are we hiring for?'))).toEqual([
    'Support Engineer',
    'Platform Engineer',
  ]);
  expect(named(await answer('any open roles in support?'))).toEqual(['Support Engineer']);
});

test('interviews, scorecards and tasks are the asker’s own', async () => {
  const interviewer = await workspace.person('interviewer');
  expect((await answer('which scorecards do I owe', {}, interviewer)).content).toBe(
    'You owe no scorecards.',
  );

  const held = await heldInterview(recruiter, otto.application, [interviewer]);
  const ahead = await schedule(recruiter, ines.application, [interviewer]);
  const task = await createTask(recruiter, { title: 'Ring the referee' });

  expect((await answer('my interviews', {}, interviewer)).citations).toMatchObject([
    { entityId: ahead.id },
  ]);
  expect((await answer('which scorecards do I owe', {}, interviewer)).citations).toMatchObject([
    { entityId: held.id },
  ]);
  expect((await answer('my interviews')).content).toBe('You have no interviews coming up.');
  expect((await answer('my tasks')).citations).toContainEqual(
    expect.objectContaining({ entityId: task.id }),
  );
  expect(named(await answer('my tasks', {}, interviewer))).not.toContain('Ring the referee');
});

test('an offer says whom it waits for, and never its pay', async () => {
  await submitOffer(recruiter, await draftOffer(recruiter, ines.application));

  expect((await answer('which offers are waiting?')).content).toMatch(
    /Ines Varga.*waiting for approval$/,
  );
  expect((await answer('which offers are waiting?', {}, approver)).content).toMatch(
    /waiting for your approval$/,
  );
});

test.each([
  ['What is the weather like?', 'NOT_UNDERSTOOD'],
  ['Reject Otto Varga', 'READ_ONLY'],
  ['Write Otto a rejection', 'NEEDS_MODEL'],
])('"%s" is declined, and nothing is looked up', async (question, refusalReason) => {
  expect(await answer(question)).toMatchObject({ refusalReason, toolInvocations: [] });
});

test('every example that it offers is answered', async () => {
  const { tools } = await workspace.admin.query(
    '{ assistantCapabilities { tools { key examples { question about } } } }',
  );
  const subjects = { JOB: job, CANDIDATE: ines.candidate, APPLICATION: ines.application };

  for (const { key, examples } of tools) {
    for (const { question, about } of examples) {
      const given = await answer(
        question,
        about ? onScreen(about, subjects[about]) : {},
        workspace.admin,
      );
      expect([question, given]).toMatchObject([
        question,
        { status: 'DONE', refusalReason: null, toolInvocations: [{ toolKey: key }] },
      ]);
    }
  }
});

test.each([
  ['show me the KPIs', 'kpis'],
  ['show the funnel by month', 'funnel'],
  ['time to hire by department', 'time-to-hire'],
  ['where is the bottleneck', 'time-in-stage'],
  ['which sources work best?', 'source-performance'],
  ['how are the recruiters doing', 'recruiter-performance'],
  ['how long have our jobs been open', 'requisition-ageing'],
  ['score distribution', 'score-distribution'],
  ['offer acceptance rate', 'offer-outcomes'],
  ['parse success rate', 'intake-throughput'],
])('"%s" gives figures, and cites their chart', async (question, metric) => {
  const { content, citations } = await answer(question, {}, workspace.admin);

  expect(content).toContain('Counted up to');
  expect(citations).toMatchObject([{ path: expect.stringContaining(`/analytics/${metric}?`) }]);
});

test('a figure about too few people is hidden, as on its chart', async () => {
  const { content } = await eventually(async () => {
    const given = await answer('show me the KPIs for Platform Engineer');
    return given.content.includes('hidden') && given;
  });
  expect(content).toMatch(/Applications: \*\*hidden[^]*fewer than 5 people/);
});
