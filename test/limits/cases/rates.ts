import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { sendFile } from '../../kit/assessments.ts';
import { postFiles, uploadCv } from '../../kit/intake.ts';
import { HELLO } from '../../kit/messages.ts';
import { createToken } from '../../kit/tokens.ts';
import { heldBy } from '../kinds.ts';
import { assessed } from './offers.ts';

const SUBMISSIONS = 'subgraphs/talent/submissions';
const NOTHING = randomUUID();
const ADDRESS = { email: 'nobody@example.test' };

/**
 * `request` sends one request that counts, with what `prepare` gave: a stranger, unless it says otherwise.
 * The first request makes the counter, which is then moved to one short of the limit.
 */
const rate =
  (request, prepare = ({ stranger }) => stranger()) =>
  async (world, { points, seconds }, name) => {
    const prepared = await prepare(world);
    async function send() {
      const response = await request(world, prepared);
      return {
        status: response.status,
        wait: Number(response.headers.get('retry-after')),
        body: await response.text(),
      };
    }

    await send();
    const plant = `update platform.rate_limit set points = $1 where starts_with(key, $2)`;
    await world.sql(plant, [points - 1, `${name.replace('rate.', '')}:`]);
    const [last, beyond] = [await send(), await send()];

    expect(last.status).not.toBe(429);
    expect(beyond).toMatchObject({
      status: 429,
      body: expect.stringMatching(/Try again in.*rate_limited|rate_limited.*Try again in/),
    });
    expect(beyond.wait).toBeGreaterThan(0);
    expect(beyond.wait).toBeLessThanOrEqual(seconds);
  };

const mutation = (name, inputOf = () => ({}), prepare = undefined) =>
  rate(async (world, prepared) => {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    return world.admin.post('/graphql', {
      query: `mutation ($input: ${type}!) { ${name}(input: $input, idempotencyKey: "${randomUUID()}") { __typename } }`,
      variables: { input: await inputOf(world, prepared) },
    });
  }, prepare);

const query = (field) =>
  rate(({ admin }) => admin.post('/graphql', { query: `{ ${field} { __typename } }` }));
const strangerGets = (path) => rate((_, stranger) => stranger.request(path));
const strangerPosts = (path, body = {}) => rate((_, stranger) => stranger.post(path, body));

const linkRequest = strangerPosts('/auth/link/request', ADDRESS);
const breakGlass = strangerPosts('/auth/break-glass-login', {
  username: 'nobody',
  password: 'wrong',
});
const newLink = strangerPosts('/careers/resend', ADDRESS);
const question = mutation('assistantMessageSend', () => ({ content: 'Help', stream: false }));
const rescore = mutation('jobRescore', ({ job }) => ({ jobId: job.id, force: true }));
const reparse = mutation('intakeReparse', async ({ admin }) => ({
  intakeId: (await uploadCv(admin)).id,
}));

export const RATES = {
  requests: query('viewer'),
  token_requests: rate(
    (_, token) => token.request('/queries'),
    ({ admin }) => createToken(admin),
  ),
  paged_queries: rate(({ admin }) => admin.request('/queries/jobs')),
  public: strangerPosts('/graphql', { query: '{ __typename }' }),
  candidate_token: strangerPosts('/graphql', {
    query: '{ publicOffer(token: "wrong") { status } }',
  }),
  calendar_feed: strangerGets('/calendars/wrong/interviews.ics'),
  busy_feed_changes: mutation('busyFeedSet'),
  logo: strangerGets('/branding/logo.png'),

  failed_sign_ins: strangerPosts('/auth/link', { token: 'wrong' }),
  link_requests: linkRequest,
  links_to_address: linkRequest,
  sso_attempt: heldBy('subgraphs/identity/sso/sso.test.ts', 'a callback works once'),
  invitations_to_person: mutation(
    'invitationResend',
    (_, { user }) => ({ userId: user.id }),
    ({ admin }) =>
      admin.mutate(
        'userInvite',
        { email: 'newcomer@example.test', displayName: 'New Comer' },
        'user { id }',
      ),
  ),
  wrong_codes: rate(({ admin }) => admin.post('/auth/step-up', { code: '000000' })),
  break_glass_failures: breakGlass,
  break_glass_calls: breakGlass,

  messages: mutation('messageSend', ({ application }) => ({
    applicationId: application.id,
    wording: HELLO,
  })),
  bulk_messages_in_workspace: mutation('messageSendBulk', ({ application }) => ({
    name: 'News',
    applicationIds: [application.id],
    wording: HELLO,
  })),
  delivery_reports: strangerPosts('/webhooks/email-events'),
  test_mails: mutation('mailServerTest'),

  application_forms: newLink,
  applications_to_job: heldBy(
    `${SUBMISSIONS}/limits.test.ts`,
    'how many forms an address and a job take',
  ),
  application_link_requests: newLink,
  application_mails: heldBy(`${SUBMISSIONS}/link/link.test.ts`, 'three mails a day at most'),
  further_files: rate((world, { token }) => sendFile(world, token), assessed),
  bot_check: heldBy(`${SUBMISSIONS}/bad-input.test.ts`, 'be used once'),

  uploads: rate(({ admin }) => postFiles(admin, ['Ann Lee'])),
  referral_uploads: rate(({ colleague }) => postFiles(colleague, ['Ann Lee'])),
  previews: rate(async ({ admin }) =>
    admin.request(`/documents/${(await uploadCv(admin)).cv.id}/preview`),
  ),
  referrals: mutation('referralSubmit', () => ({
    ...ADDRESS,
    jobId: NOTHING,
    name: 'Ann Lee',
    hasAgreed: true,
  })),
  reparses: reparse,
  reparses_in_workspace: reparse,
  webhooks_by_hand: mutation('webhookEndpointTest', () => ({ webhookEndpointId: NOTHING })),
  webhooks: strangerPosts('/webhooks/intake/board'),

  search: query('candidates(q: "Ann")'),
  facets: query('candidateFacets'),
  explain: query(`accessExplanation(userId: "${NOTHING}", subjectType: WORKSPACE)`),
  assistant: question,
  assistant_daily: question,
  ai_drafts: mutation('aiProviderTest', () => ({ aiProviderId: NOTHING })),

  batch: rescore,
  rescores_in_workspace: rescore,
  duplicate_scans: mutation('duplicateScanStart'),
  earlier_candidates: query(`earlierCandidates(jobId: "${NOTHING}")`),
  report_runs: mutation('reportRun', () => ({ reportId: NOTHING })),
  scoring_trials: mutation('scoringConfigVersionDryRun', () => ({
    scoringConfigVersionId: NOTHING,
  })),
  audit_verification: mutation('auditLogVerify'),
  import_previews: query(`importTable(uploadId: "${NOTHING}")`),
  imports: mutation('candidateImportStart', () => ({ uploadId: NOTHING })),
  export: mutation('subjectAccessPackageCreate', () => ({ candidateId: NOTHING })),
};
