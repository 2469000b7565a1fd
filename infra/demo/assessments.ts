import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import { TESTS } from './assessment-tests.ts';
import type { Company } from './company.ts';
import { dateInDays } from './days.ts';
import { readOutbox } from './outbox.ts';

const TAKERS = `{
  applications(filter: { stage: ["assessment", "interview"] }, sort: SCORE_DESC, first: 6) {
    nodes { id candidate { emails { address } } }
  }
}`;
const takers = z.object({
  nodes: z.array(
    z.object({
      id: z.string(),
      candidate: z.object({ emails: z.array(z.object({ address: z.string() })) }),
    }),
  ),
});

const TEMPLATES = '{ assessmentTemplates { name versions { id } } }';
const templates = z.array(
  z.object({ name: z.string(), versions: z.array(z.object({ id: z.string() })) }),
);

const ANSWERS = [
  {
    position: 0,
    text: 'I would first find out who is blocked by each of the two, and until when. The one with a date promised to a customer goes first. I would tell the other person that same morning, and offer the part that takes an hour.',
  },
  {
    position: 1,
    text: 'Our handover notes lived in three places, so things were missed every week. I moved them to one checklist and tried it with one shift for a month. Missed items fell from nine to two, and the other shifts asked for it.',
  },
  { position: 2, text: 'Tell those affected, then correct it' },
];

/** Two that are graded, one that waits for a grader, one under way, and two that are not yet begun. */
export async function giveAssessments(company: Company): Promise<void> {
  const { admin, hr_admin, recruiter } = company.people;
  await admin.mutate('assessmentProviderCreate', { key: 'quillmark', name: 'Quillmark Tests' });
  for (const test of TESTS) await hr_admin.mutate('assessmentTemplateSave', test);

  const catalogue = await recruiter.query(templates, TEMPLATES);
  const { nodes } = await recruiter.query(takers, TAKERS);

  await Promise.all(
    nodes.map(async ({ id: applicationId, candidate }, index) => {
      const { name } = index < 4 ? TESTS[0] : TESTS[1];
      const day = dateInDays(3 + index);
      const templateVersionId = catalogue.find((one) => one.name === name)?.versions[0]?.id;

      const assignment = { applicationId, templateVersionId, dueAt: `${day}T17:00:00Z` };
      const assessmentId = await recruiter.mutate('assessmentAssign', assignment, 'assessment');
      if (index >= 4) return;

      const token = await tokenMailedTo(company, candidate.emails);
      await asCandidate(company, 'Start', { token });
      await asCandidate(company, index < 3 ? 'Submit' : 'Save', { token, answers: ANSWERS });
      if (index >= 2) return;

      await recruiter.mutate('assessmentRecordResult', {
        assessmentId,
        sectionScores: [
          { title: 'Priorities', score: index === 0 ? 9 : 6 },
          { title: 'An improvement', score: index === 0 ? 8 : 5 },
          { title: 'A piece of your work', score: 0 },
        ],
        timeTakenMinutes: index === 0 ? 34 : 52,
        comment:
          index === 0
            ? 'Clear, and it measures the outcome.'
            : 'Sound, but thin on their own part.',
      });
    }),
  );
}

async function tokenMailedTo({ runtime }: Company, emails: { address: string }[]): Promise<string> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(400)) {
    const [token] = (await readOutbox(runtime.config.dataFolder))
      .filter(({ to }) => emails.some(({ address }) => address === to))
      .flatMap(({ text }) => text?.match(/\/assessment#token=(\S+)/)?.[1] ?? []);
    if (token) return token;
  }
  throw new Error('The demo could not be made: an assessment’s mail took too long.');
}

async function asCandidate({ federation }: Company, verb: string, input: object): Promise<void> {
  const stranger = {
    ...systemCaller('web'),
    actor: { kind: 'integration' as const, userId: null },
    grants: [],
  };
  const query = `mutation ($input: PublicAssessment${verb}Input!, $key: UUID!) {
    done: publicAssessment${verb}(input: $input, idempotencyKey: $key) { userErrors { message } } }`;

  const { data } = await federation.run(stranger, {
    query,
    variables: { input, key: stranger.requestId },
  });
  z.object({ done: z.object({ userErrors: z.tuple([]) }) }).parse(data);
}
