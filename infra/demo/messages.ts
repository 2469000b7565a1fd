import { z } from 'zod';
import { fileMail } from '../../subgraphs/kit/contracts/mail-feedback.ts';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import type { Company } from './company.ts';
import { inDays } from './days.ts';

const APPLICANTS = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId }, sort: SCORE_DESC, first: 100) {
    nodes { id status { key } candidate { displayName recipients { address } } }
  }
}`;
const applicants = z.object({
  nodes: z.array(
    z.object({
      id: z.string(),
      status: z.object({ key: z.string() }),
      candidate: z.object({
        displayName: z.string(),
        recipients: z.array(z.object({ address: z.string() })),
      }),
    }),
  ),
});

const REPLIES = [
  'Thank you, I would be glad to talk. Tuesday or Thursday afternoon would suit me best.',
  'That is good news! I am away until Wednesday, and free any morning after that.',
];

export async function writeToCandidates({ runtime, jobs, people }: Company): Promise<void> {
  const { recruiter, admin } = people;
  const { nodes } = await recruiter.query(applicants, APPLICANTS, { jobId: jobs[0]?.id });
  const reachable = nodes.filter(({ candidate }) => candidate.recipients.length > 0);
  const active = reachable.filter(({ status }) => status.key === 'active');

  await recruiter.mutate('messageSendBulk', {
    name: 'Update for those still waiting',
    applicationIds: active.slice(-4).map(({ id }) => id),
    wording: { templateKey: 'application_update' },
  });

  for (const { id } of reachable.filter(({ status }) => status.key === 'rejected')) {
    const sendAt = inDays(2);
    await recruiter.mutate('messageSend', {
      applicationId: id,
      wording: { templateKey: 'rejection' },
      sendAt,
    });
  }

  for (const [rank, { id, candidate }] of active.slice(0, REPLIES.length).entries()) {
    const wording = {
      templateKey: 'availability_request',
      mergeOverrides: [{ field: 'duration', value: 'half an hour' }],
    };
    const messageId = await recruiter.mutate(
      'messageSend',
      { applicationId: id, wording },
      'message',
    );

    const source = [
      `From: ${candidate.recipients[0]?.address}`,
      `In-Reply-To: <${messageId}@demo.test>`,
      'Content-Type: text/plain; charset=utf-8',
      `\n${REPLIES[rank]}\n\n${candidate.displayName}`,
    ].join('\n');
    await call(runtime, systemCaller('integration_adapter'), fileMail, { source });
  }

  await admin.mutate('suppressionAdd', {
    address: 'rowan.ashgrove@example.test',
    note: 'Asked by phone not to be approached again',
  });
  await admin.mutate('suppressionAdd', {
    address: 'desk@agency.example.test',
    note: 'An agency’s shared address',
  });
}
