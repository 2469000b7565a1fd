import { vetFirstRoles } from '../../kit/contracts/access.ts';
import {
  call,
  command,
  type Context,
  emailAddress,
  emit,
  line,
  refuse,
  sql,
  validate,
} from '../../kit/index.ts';
import type { InvitationResendInput, UserInviteInput } from '../generated.ts';
import { createLink } from '../links/links.ts';
import { linkRequested } from '../links/mail-link.ts';
import { User, users } from './entities.ts';
import { managedFields, profileProblems } from './profile.ts';

const fields = managedFields.extend({ email: emailAddress, displayName: line() });

export const inviteUser = command(async (ctx, input: UserInviteInput) => {
  const roles = input.roles ?? [];
  const roleProblems = roles.length > 0 ? await call(ctx, ctx, vetFirstRoles, roles) : [];
  const profile = validate(fields, input, ...(await profileProblems(ctx, input)), ...roleProblems);

  const { id: userId } = await ctx.db.insert(User, profile);
  for (const { roleKey, scopeType, scopeId } of roles) {
    await ctx.db.query(sql`
      select policy.give_first_role(${userId}, ${roleKey}, ${scopeType}, ${scopeId})`);
  }

  await mailInvitation(ctx, userId);
  return { userId };
});

export const resendInvitation = command(async (ctx, input: InvitationResendInput) => {
  const user = await users.lock(ctx, input.userId, 'userId');
  if (user.lastSignedInAt || !user.isActive) {
    refuse(
      'invitation_already_used',
      'Only an invitation that has not been used can be sent again.',
    );
  }

  await ctx.rateLimits.consume('invitations_to_person', user.id);
  await mailInvitation(ctx, user.id);
  return { userId: user.id };
});

async function mailInvitation(ctx: Context, userId: string): Promise<void> {
  await emit(ctx, linkRequested, { linkId: await createLink(ctx, { userId, kind: 'INVITATION' }) });
}
