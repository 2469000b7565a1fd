import { vetFirstRoles } from '../../kit/contracts/access.ts';
import { forbidden, holds, implement, requireStepUp } from '../../kit/index.ts';
import { unknownScope } from '../scopes/scopes.ts';
import { Role } from './entities.ts';
import { refuseBeyondOwn, roleProblem } from './escalation.ts';

export const vettingFirstRoles = implement(vetFirstRoles, async (ctx, wanted) => {
  if (!holds(ctx, 'role.assign')) throw forbidden('You may invite people, but not give roles.');
  requireStepUp(ctx);

  const roles = await ctx.db.find(Role, { key: { $in: wanted.map(({ roleKey }) => roleKey) } });
  for (const role of roles) refuseBeyondOwn(ctx, role);

  const problems = await Promise.all(
    wanted.map(async (one, index) =>
      [roleProblem(roles.find(({ key }) => key === one.roleKey)), await unknownScope(ctx, one)]
        .filter((problem) => problem !== null)
        .map(({ path, code, message }) => ({ path: `roles[${index}].${path}`, code, message })),
    ),
  );
  return problems.flat();
});
