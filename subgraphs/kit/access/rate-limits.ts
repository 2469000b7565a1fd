import type { Knex } from '@mikro-orm/postgresql';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../errors.ts';
import { BACK_OFF, RATE_LIMITS, type RateLimitName } from '../limits.ts';
import type { Runtime } from '../runtime/runtime.ts';

export interface Allowance {
  limit: number;
  remaining: number;
  resetSeconds: number;
}

export class OverLimit extends ApiError {
  readonly allowance: Allowance;
  /** No call before it was refused since the count began. */
  readonly isFirst: boolean;

  constructor(allowance: Allowance, isFirst: boolean) {
    const seconds = Math.max(1, allowance.resetSeconds);
    const wait = seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;

    super('rate_limited', 'rate_limited', `Too many requests. Try again in ${wait}.`, seconds);
    this.allowance = allowance;
    this.isFirst = isFirst;
  }
}

/** Counts live outside any transaction, so a request that fails has still been counted. */
export interface RateLimits {
  /** Throws `OverLimit` once `who` has used up the limit. */
  consume(name: RateLimitName, who: string, points?: number): Promise<Allowance>;
  /** Gives back a point, for limits that count only failures. */
  refund(name: RateLimitName, who: string): Promise<void>;
}

export function isRateLimitName(name: string): name is RateLimitName {
  return Object.hasOwn(RATE_LIMITS, name);
}

export function rateLimits(
  knex: Knex,
  { keys, config }: Pick<Runtime, 'keys' | 'config'>,
): RateLimits {
  const pointsOf = (name: RateLimitName): number =>
    config.ratePoints?.[name] ?? RATE_LIMITS[name].points;

  const limiter = (keyPrefix: string, points: number, duration: number): RateLimiterPostgres =>
    new RateLimiterPostgres({
      storeClient: knex,
      storeType: 'knex',
      schemaName: 'platform',
      tableName: 'rate_limit',
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix,
      points,
      duration,
    });

  const limiterOf = (name: RateLimitName): RateLimiterPostgres =>
    limiter(name, pointsOf(name), RATE_LIMITS[name].seconds);

  // Addresses are personal data, so the table holds only a keyed hash of who is counted.
  const keyOf = (who: string): string => keys.sign('rate-limit', who);

  /** Gives the seconds to wait, if this lockout is not the first. */
  async function backOff(name: RateLimitName, who: string): Promise<number | null> {
    const lockouts = await limiter(`lockouts_of_${name}`, 0, BACK_OFF.seconds).penalty(keyOf(who));
    if (lockouts.consumedPoints === 1) return null;

    const seconds = RATE_LIMITS[name].seconds * 2 ** (lockouts.consumedPoints - 1);
    await limiterOf(name).block(keyOf(who), seconds);
    return seconds;
  }

  return {
    async consume(name, who, points = 1) {
      const limit = pointsOf(name);
      const { consumedPoints, remainingPoints, msBeforeNext } = await limiterOf(name)
        .consume(keyOf(who), points)
        .catch((outcome: unknown) => {
          if (outcome instanceof RateLimiterRes) return outcome;
          throw outcome;
        });

      const resetSeconds = Math.ceil(msBeforeNext / 1000);
      const allowance = { limit, remaining: remainingPoints, resetSeconds };
      if (consumedPoints <= limit) return allowance;

      const isFirst = consumedPoints - points <= limit;
      const longer = isFirst && BACK_OFF.of.includes(name) ? await backOff(name, who) : null;
      throw new OverLimit({ ...allowance, resetSeconds: longer ?? resetSeconds }, isFirst);
    },

    async refund(name, who) {
      await limiterOf(name).reward(keyOf(who));
    },
  };
}
