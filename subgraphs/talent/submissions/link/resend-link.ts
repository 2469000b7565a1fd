import { z } from 'zod';
import { askForLink } from '../../../kit/contracts/submissions.ts';
import { type Context, emit, event, implement, sql, validate, worker } from '../../../kit/index.ts';
import { applicantAddress, keyOfAddress } from '../address.ts';
import { problemsOf } from '../problems.ts';
import { mailsLeft } from './allowance.ts';
import { renewLink } from './links.ts';

const linkAskedFor = event('submission.link_asked_for', z.object({ addressKey: z.string() }));

export const takeLinkRequest = implement(askForLink, (ctx, input) => problemsOf(ask(ctx, input)));

async function ask(ctx: Context, input: unknown): Promise<void> {
  const { email } = validate(z.object({ email: applicantAddress }), input);
  await ctx.rateLimits.consume('application_link_requests', 'workspace');

  await emit(ctx, linkAskedFor, { addressKey: keyOfAddress(ctx, email) });
}

/** A link is replaced only if its successor can be mailed: a stranger cannot leave someone without. */
export const resendLinks = worker({
  kind: 'resend_application_link',
  on: linkAskedFor,
  reachesOut: true,

  async run(ctx, { addressKey }) {
    const unconfirmed = await ctx.db.query<{ id: string; mailStatus: string; email: string }>(sql`
      select id, mail_status, stated -> 'emails' ->> 0 as email
      from talent.submission join talent.intake using (id)
      where address_key = ${addressKey} and confirmed_at is null
        and state not in ('QUARANTINED', 'REJECTED_UNUSABLE')
      order by id desc for no key update of submission`);
    const [newest] = unconfirmed;
    if (!newest) return;

    const settled = unconfirmed.filter(({ mailStatus }) => mailStatus !== 'DUE');
    const spare = (await mailsLeft(ctx, newest.email)) - (unconfirmed.length - settled.length);
    for (const { id } of settled.slice(0, Math.max(0, spare))) await renewLink(ctx, id);
  },
});
