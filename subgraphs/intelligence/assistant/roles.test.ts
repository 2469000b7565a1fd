import { beforeAll, expect, test } from '@jest/globals';
import { assignToJob } from '../../../test/kit/assignments.ts';
import { ask, mcpClient } from '../../../test/kit/assistant.ts';
import { schedule } from '../../../test/kit/interviews.ts';
import { draftOffer, finalist, offerDesk, submitOffer } from '../../../test/kit/offers.ts';
import { upToDate } from '../../../test/kit/scoring.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, desks, cases;

/** Each fact has a word of its own, so that it shows wherever it leaks. */
async function caseAt(desk, word) {
  const made = await finalist(desk, {
    name: `Nora ${word}sen`,
    employer: `${word}works Ltd`,
    location: `${word}ton, United Kingdom`,
    summary: `Built services in TypeScript for ${word}corp.`,
    content: { title: `${word}ology Lead` },
  });
  await upToDate(desk.recruiter, made.application);
  await submitOffer(desk.recruiter, await draftOffer(desk.recruiter, made.application));
  return { ...made, word };
}

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desks = [await offerDesk(workspace), await offerDesk(workspace)];
  cases = [await caseAt(desks[0], 'Quenb'), await caseAt(desks[1], 'Vrask')];
});

async function personAs(role) {
  const [{ department, recruiter }] = desks;
  const isScoped = ['recruiter', 'department_head'].includes(role);
  const person = await workspace.person(role, isScoped ? { department } : {});

  if (role === 'interviewer') await schedule(recruiter, cases[0].application, [person]);
  if (role === 'hiring_manager')
    await assignToJob(workspace.admin, cases[0].job, person, 'hiring_manager');
  return person;
}

/** All that the app shows the person of a case, where a refusal shows nothing. */
async function inTheApp(person, { job, candidate, application }) {
  const read = async (root, { id }, fields) =>
    (await person.send(`query ($id: ID!) { ${root}(id: $id) { ${fields} } }`, { id })).data?.[root];

  return {
    job: await read('job', job, 'title'),
    candidate: await read('candidate', candidate, 'displayName locationText work { employer }'),
    application: await read(
      'application',
      application,
      'cvText offers { id } currentScore { explanation { matchedSkills } }',
    ),
  };
}

/** All that every tool gives over MCP, and the assistant by reference code. */
async function throughTools(person, { job, candidate }) {
  const client = await mcpClient(person);
  const [who, what] = [{ candidate: candidate.id }, { job: job.id }];
  const calls = {
    find_candidates: { skills: [candidate.displayName.split(' ')[0], 'TypeScript'] },
    candidate_status: who,
    candidate_profile: who,
    explain_score: who,
    read_cv: who,
    best_applicants: what,
    job_pipeline: what,
    job_requirements: what,
    stuck_applications: what,
    hiring_metric: { metric: 'KPIS', ...what },
    ai_usage: {},
    open_jobs: {},
    offers_waiting: {},
    my_tasks: {},
    my_interviews: {},
    my_missing_scorecards: {},
  };
  const { tools } = await person.query('{ assistantCapabilities { tools { key } } }');
  expect(Object.keys(calls).toSorted()).toEqual(tools.map(({ key }) => key).toSorted());

  const given = {};
  for (const [name, args] of Object.entries(calls)) {
    given[name] = JSON.stringify(await client.callTool({ name, arguments: args }));
  }
  await client.close();

  for (const [name, question] of Object.entries({
    candidate_status: `Where does ${candidate.referenceCode} stand?`,
    candidate_profile: `Tell me about ${candidate.referenceCode}`,
    explain_score: `Explain the score of ${candidate.referenceCode}`,
    best_applicants: `Best applicants for ${job.referenceCode}`,
    offers_waiting: 'Which offers are waiting?',
  })) {
    given[name] += JSON.stringify(await ask(person, question));
  }
  return given;
}

test.each([
  ['admin', 2],
  ['hr_admin', 2],
  ['recruiter', 1],
  ['hiring_manager', 1],
  ['department_head', 1],
  ['interviewer', 1],
  ['executive', 0],
  ['compliance', 0],
])('the assistant and MCP give the role %s just what the app does', async (role, candidates) => {
  const person = await personAs(role);
  let seen = 0;

  for (const one of cases) {
    const { job, candidate, application } = await inTheApp(person, one);
    const given = await throughTools(person, one);
    const { read_cv: cv, ...rest } = given;
    const all = Object.values(rest).join();
    seen += Number(!!candidate);

    expect({
      job: all.includes(`${one.word}ology`),
      name: all.includes(`${one.word}sen`),
      place: all.includes(`${one.word}ton`),
      work: all.includes(`${one.word}works`),
      cv: cv.includes(`${one.word}corp`),
      score: /score \d/.test(given.candidate_status + given.best_applicants + given.explain_score),
      explanation: given.explain_score.includes(' points'),
      offer: given.candidate_status.includes('offer pending'),
      contactOrPay: all.includes(one.email) || /73,?519/.test(all),
    }).toEqual({
      job: !!job,
      name: !!candidate,
      place: !!candidate?.locationText,
      work: !!candidate?.work,
      cv: !!application?.cvText,
      score: !!application?.currentScore,
      explanation: !!application?.currentScore?.explanation,
      offer: !!application?.offers.length,
      contactOrPay: false,
    });
  }
  expect(seen).toBe(candidates);
});

test('a recruiter who only interviews for another department is told no score there', async () => {
  const person = await personAs('recruiter');
  await schedule(desks[1].recruiter, cases[1].application, [person], {
    startsAt: new Date(Date.now() + 9e8).toISOString().replace(/\d\d\.\d+/, '00'),
  });

  const standing = await ask(person, 'Where does Nora Vrasksen stand?');
  expect(standing.content).toContain('next interview');
  expect(standing.content).not.toMatch(/score|offer/);
  expect(await standing.ask('why did she get that score?')).toMatchObject({
    refusalReason: 'NO_ACCESS',
  });
});
