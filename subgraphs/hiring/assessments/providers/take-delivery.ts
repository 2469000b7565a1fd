import { z } from 'zod';
import { receiveAssessmentResult } from '../../../kit/contracts/assessments.ts';
import { Refusal } from '../../../kit/errors.ts';
import {
  ApiError,
  type Context,
  emit,
  event,
  implement,
  invalid,
  isSignedWith,
  isUuid,
  sql,
  transaction,
  validate,
  worker,
} from '../../../kit/index.ts';
import type { AssessmentRow } from '../entities.ts';
import { lockAssessment } from '../lifecycle.ts';
import { totalOf } from '../results/marking.ts';
import { reportFields, saveResult } from '../results/record-result.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { AssessmentProvider } from './entities.ts';
import { secretsOf } from './providers.ts';

const UNSIGNED = new ApiError(
  'authentication_error',
  'signature_invalid',
  'The signature is wrong, or its timestamp is more than five minutes from now.',
);

const SWITCHED_OFF = new ApiError(
  'dependency_unavailable',
  'provider_disabled',
  'This provider is switched off.',
);

/** Any other field, such as a verdict or a percentage of the provider's own, is dropped here. */
const delivery = reportFields.extend({ reference: z.string() });

const delivered = event('assessment.result_delivered', z.object({ deliveryId: z.string() }));

/** All that can be wrong with a report is said in the answer, where its sender will see it. */
export const takeDelivery = implement(receiveAssessmentResult, async (stranger, sent) => {
  const { providerKey: key, signature, ...message } = sent;
  const [provider] = await stranger.db.find(AssessmentProvider, { key });

  // Only someone who holds a secret learns whether there is such a provider.
  const secrets = provider ? secretsOf(stranger, provider) : [];
  if (!provider || !secrets.some((one) => isSignedWith(one, message, signature))) throw UNSIGNED;
  if (!provider.isEnabled) throw SWITCHED_OFF;

  return transaction(stranger, async (ctx) => {
    const { reference, ...report } = readReport(message.body);
    const assessment = await assessmentAt(ctx, provider.id, reference);

    const digest = ctx.keys.sign('assessment-delivery', message.id);
    const [made] = await ctx.db.query<{ id: string }>(sql`
      insert into hiring.assessment_delivery (provider_id, event_digest, assessment_id, application_id, report)
      values (${provider.id}, ${digest}, ${assessment.id}, ${assessment.applicationId}, ${JSON.stringify(report)})
      on conflict do nothing returning id`);
    if (!made) return { isNew: false };

    const fault = faultOf(assessment, report.completedAt ?? new Date());
    if (fault) throw new ApiError('conflict', 'assessment_state_conflict', fault);

    const jobs = await emit(ctx, delivered, { deliveryId: made.id });
    return { isNew: true, asyncJobId: jobs[ingestResult.kind] };
  });
});

function readReport(body: string): z.infer<typeof delivery> {
  try {
    const report = validate(delivery, JSON.parse(body));
    validate(z.unknown(), null, ...totalOf([], report).problems);
    return report;
  } catch (error) {
    if (!(error instanceof Refusal)) throw invalid('malformed_request', 'The body is not JSON.');

    const faults = error.userErrors.map(({ path, message }) => `${path ?? 'body'}: ${message}`);
    throw invalid('result_invalid', faults.join(' '));
  }
}

async function assessmentAt(
  { db }: Context,
  providerId: string,
  id: string,
): Promise<AssessmentRow> {
  const [assessment] = await db.query<AssessmentRow>(sql`
    select assessment.* from hiring.assessment
    join hiring.assessment_template_version pinned on pinned.id = template_version_id
    where assessment.id = ${isUuid(id) ? id : null} and provider_id = ${providerId}
    for no key update of assessment`);

  if (assessment) return assessment;
  throw new ApiError('not_found', 'not_found', 'You hold no assessment with this reference.');
}

/** A test that was finished in time counts, however late its report comes. */
function faultOf({ status, closesAt }: AssessmentRow, completedAt: Date): string | null {
  if (status === 'GRADED') return 'This assessment has a result already.';
  if (status === 'CANCELLED') return 'This assessment has been cancelled.';
  return completedAt > closesAt ? 'This was completed after the deadline.' : null;
}

export const ingestResult = worker({
  kind: 'assessment_result_ingest',
  on: delivered,

  async run(system, { deliveryId }) {
    const [taken] = await system.db.query<{
      assessmentId: string;
      report: unknown;
      createdAt: Date;
    }>(sql`select * from hiring.assessment_delivery where id = ${deliveryId}`);
    if (!taken) return;

    const assessment = await lockAssessment(system, taken.assessmentId);
    if (['GRADED', 'CANCELLED'].includes(assessment.status)) return;

    // The result is the provider's word, and the audit log must say so.
    await system.db.query(sql`select set_config('app.actor_kind', 'integration', true)`);

    const report = reportFields.parse(taken.report);
    await saveResult(system, assessment, await pinnedVersion(system, assessment), {
      ...report,
      ...totalOf([], report).total,
      completedAt: report.completedAt ?? taken.createdAt,
      source: 'PROVIDER',
    });
  },
});
