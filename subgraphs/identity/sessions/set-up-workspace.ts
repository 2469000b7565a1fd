import { z } from 'zod';
import { firstAdministratorLink, setUpWorkspace } from '../../kit/contracts/sessions.ts';
import {
  ApiError,
  emailAddress,
  implement,
  line,
  sql,
  takeTurns,
  transaction,
  validate,
} from '../../kit/index.ts';
import { User } from '../users/entities.ts';
import { Workspace } from '../workspace/entities.ts';
import { startSession } from './sessions.ts';

const LINK_MS = 24 * 3600_000;

const fields = z.object({ companyName: line(), displayName: line(), email: emailAddress });

export const offeringSetUp = implement(firstAdministratorLink, async ({ db, keys, config }) => {
  if ((await db.find(Workspace, {})).length > 0) return null;
  return `${config.publicUrl}/setup#token=${keys.seal('setup', String(Date.now() + LINK_MS))}`;
});

export const settingUp = implement(setUpWorkspace, (request, input) =>
  transaction(request, async (ctx) => {
    // Of two people who hold the link, the second waits here and then finds the workspace made.
    await takeTurns(ctx, 'setup');
    const isExpired = Number(ctx.keys.open('setup', input.token)) < Date.now();
    if (isExpired || (await ctx.db.find(Workspace, {})).length > 0) {
      const message =
        'This link has been used or has expired. Restarting the server prints a new one.';
      throw new ApiError('authentication_error', 'link_invalid', message);
    }

    const { companyName, ...person } = validate(fields, input);
    await ctx.db.insert(Workspace, { companyName });
    const user = await ctx.db.insert(User, person);
    await ctx.db.query(sql`select policy.appoint_first_administrator(${user.id})`);
    return startSession(ctx, user.id, { method: 'LINK' });
  }),
);
