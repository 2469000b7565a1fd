import { z } from 'zod';
import { DAY } from '../../subgraphs/kit/durations.ts';
import type { Company } from './company.ts';

const page = z.object({ nodes: z.array(z.object({ id: z.string(), version: z.number() })) });

/** A refusal for the log to show, and a verification of all that the demo has done. */
export async function seedAudit({ people, federation }: Company): Promise<void> {
  const { nodes } = await people.admin.query(
    page,
    '{ applications(first: 1) { nodes { id version } } }',
  );

  for (const { id, version } of nodes) {
    await federation.run(await people.interviewer.caller(), {
      query: `mutation ($input: ApplicationRejectInput!, $key: UUID!) {
        applicationReject(input: $input, idempotencyKey: $key) { __typename } }`,
      variables: {
        input: { applicationId: id, expectedVersion: version, reasonKey: 'other' },
        key: crypto.randomUUID(),
      },
    });
  }

  await people.compliance.mutate('auditLogVerify', { reason: 'Quarterly review' });
  await people.compliance.mutate('auditLogVerify', {
    occurredFrom: new Date(Date.now() - 30 * DAY).toISOString(),
    occurredTo: new Date().toISOString(),
  });
}
