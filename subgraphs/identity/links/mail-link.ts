import { z } from 'zod';
import { type Context, event, sendMail, sql, worker } from '../../kit/index.ts';
import { enforcedProvider } from '../sso/entities.ts';
import { type Link, SignInLink } from './entities.ts';
import { urlOfLink } from './links.ts';

export const linkRequested = event('sign_in_link.requested', z.object({ linkId: z.string() }));

type Addressed = Pick<Link, 'id' | 'kind'> & { email: string; name: string; company: string };

export const mailLink = worker({
  kind: 'mail_link',
  sendsMail: true,
  on: linkRequested,
  reachesOut: true,

  async run(ctx, { linkId }) {
    const [link] = await ctx.db.query<Addressed>(sql`
      select link.id, kind, email, display_name as name, company_name as company
      from identity.sign_in_link link
      join identity.app_user on app_user.id = user_id cross join identity.workspace
      where link.id = ${linkId} and mail_status is null and used_at is null and expires_at > now()`);
    if (!link) return;

    const { subject, lines } = await wordsFor(ctx, link);
    const { status } = await sendMail(ctx, {
      id: link.id,
      to: { name: link.name, address: link.email },
      subject,
      text: [`Hello ${link.name},`, ...lines].join('\n\n'),
    });
    await ctx.db.update(SignInLink, { id: linkId }, { mailStatus: status });
  },

  async onGiveUp(ctx, { linkId }) {
    await ctx.db.update(SignInLink, { id: linkId }, { mailStatus: 'REFUSED' });
  },
});

async function wordsFor(
  ctx: Context,
  { id, kind, company }: Addressed,
): Promise<{ subject: string; lines: string[] }> {
  const url = urlOfLink(ctx, id);

  if (kind === 'INVITATION') {
    const provider = await enforcedProvider(ctx);
    const way = provider
      ? [`Sign in with ${provider.label}:`, `${ctx.config.publicUrl}/sign-in`]
      : ['This link signs you in once, within seven days:', url];
    return {
      subject: `Join ${company} on TalentFlow`,
      lines: [`You have been invited to TalentFlow, where ${company} does its hiring.`, ...way],
    };
  }

  if (kind === 'STEP_UP') {
    return {
      subject: 'Confirm that it is you',
      lines: [
        'Open this link within 15 minutes, in the browser where you are using TalentFlow:',
        url,
        'If you did not ask for it, sign in and choose “Sign out everywhere” in your settings.',
      ],
    };
  }

  return {
    subject: `Sign in to ${company} on TalentFlow`,
    lines: [
      'This link signs you in once, within 15 minutes:',
      url,
      'If you did not ask for it, you can ignore this message.',
    ],
  };
}
