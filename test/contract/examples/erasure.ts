import { loneCandidate } from '../../kit/duplicates.ts';
import {
  age,
  ageArrival,
  askedToRenew,
  erasureOf,
  packageOf,
  placeHold,
} from '../../kit/erasure.ts';
import { uploadCv } from '../../kit/intake.ts';

const ruleOf = async (admin, jurisdictionKey) =>
  (
    await admin.mutate(
      'retentionRuleCreate',
      { covers: 'ARRIVALS', jurisdictionKey, months: 6 },
      'retentionRule { id }',
    )
  ).retentionRule.id;

export const mutations = {
  candidateErase: async ({ admin }) => erasureOf(await loneCandidate(admin)),

  legalHoldPlace: async ({ admin }) => ({
    candidateId: (await loneCandidate(admin)).id,
    reason: 'A claim',
  }),
  legalHoldRelease: async ({ admin }) => ({
    legalHoldId: (await placeHold(admin, await loneCandidate(admin))).id,
  }),

  subjectAccessPackageCreate: async ({ admin }) => ({
    candidateId: (await loneCandidate(admin)).id,
  }),
  subjectAccessPackageDownload: async ({ admin }) => packageOf(admin, await loneCandidate(admin)),

  consentRenewalRequest: async ({ admin }) => ({ candidateIds: [(await loneCandidate(admin)).id] }),

  publicConsentAnswer: async (workspace) => ({
    as: workspace.stranger(),
    input: { token: (await askedToRenew(workspace)).token, isGranted: true },
  }),

  retentionRuleCreate: async () => ({ covers: 'CANDIDATES', jurisdictionKey: 'uae', months: 18 }),
  retentionRuleUpdate: async ({ admin }) => ({
    retentionRuleId: await ruleOf(admin, 'uae'),
    expectedVersion: 1,
    months: 18,
  }),
  retentionRuleDelete: async ({ admin }) => ({ retentionRuleId: await ruleOf(admin, 'india') }),

  async arrivalPurgeStart(workspace) {
    const arrival = await uploadCv(workspace.admin);
    await ageArrival(workspace, arrival, 25);
    return { intakeIds: [arrival.id] };
  },

  async retentionPurge(workspace) {
    const candidate = await loneCandidate(workspace.admin);
    await age(workspace, candidate, 25);
    return { candidateIds: [candidate.id] };
  },
};
