import { mailSource } from '../../../kit/contracts/candidate-mail.ts';
import { type Context, implement, LIMITS, requireSystem, sql } from '../../../kit/index.ts';

const PURPOSE = 'consent-renewal';

export const renewalMail = mailSource('talent', 'consentRenewal', 'May we keep your details?');

export const IS_LIVE_REQUEST = sql`message.source ->> 'name' = ${renewalMail.name}
  and message.created_at > now() - make_interval(days => ${LIMITS.consentLinkDays})`;

export interface Terms {
  companyName: string;
  months: number;
  wording: string;
}

export async function termsOf({ db }: Context): Promise<Terms> {
  const [terms] = await db.query<Omit<Terms, 'wording'>>(sql`
    select company_name, months from identity.shared_workspace, compliance.shared_retention_rule
    where covers = 'CANDIDATES' and rule_key = 'default'`);
  if (!terms) throw new Error('The workspace has not been set up');

  const period = terms.months === 1 ? 'one more month' : `${terms.months} more months`;
  const wording = `${terms.companyName} may keep my CV and details for ${period}, and tell me of jobs that could suit me.`;
  return { ...terms, wording };
}

/** The token names the mail, so it follows a merge and dies with an erasure. */
export async function candidateIdOfToken(ctx: Context, token: string): Promise<string | undefined> {
  const [message] = await ctx.db.query<{ candidateId: string }>(sql`
    select candidate_id from talent.message where id = ${ctx.keys.open(PURPOSE, token)} and ${IS_LIVE_REQUEST}`);
  return message?.candidateId;
}

export const wordRenewalMail = implement(renewalMail, async (ctx, { subjectId }) => {
  requireSystem(ctx);
  const { companyName } = await termsOf(ctx);
  const link = new URL(`/consent#token=${ctx.keys.seal(PURPOSE, subjectId)}`, ctx.config.publicUrl);

  return {
    subject: renewalMail.label,
    body: [
      `Hello,\n\nWe still have your CV and details at ${companyName}, and keep them no longer than we need to. `,
      'If you would like us to keep them for future jobs, say so here:\n\n',
      { secret: link.href, filedAs: '[link to answer]' },
      `\n\nThe link works for ${LIMITS.consentLinkDays} days. You need not answer.\n\n${companyName}`,
    ],
  };
});
