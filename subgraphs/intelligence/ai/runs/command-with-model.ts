import { command, type Context } from '../../../kit/index.ts';

interface Plan {
  receipt: Record<string, string>;
  /** Runs once the command has committed, outside any transaction, and not for a replay. */
  afterwards(outside: Context): Promise<void>;
}

/** A command that goes on to ask a model. */
export function commandWithModel<Input>(
  action: (ctx: Context, input: Input) => Promise<Plan>,
): ReturnType<typeof command<Input>> {
  return async (parent, args, request, info) => {
    const plans: Plan[] = [];
    const payload = await command(async (ctx, input: Input) => {
      const plan = await action(ctx, input);
      plans.push(plan);
      return plan.receipt;
    })(parent, args, request, info);

    if (payload.userErrors.length === 0) await plans[0]?.afterwards(request);
    return payload;
  };
}
