import type { Knex } from '@mikro-orm/postgresql';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../errors.ts';
import { RATE_LIMITS, type RateLimitName } from '../limits.ts';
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

  const limiterOf = (name: RateLimitName): RateLimiterPostgres =>
    new RateLimiterPostgres({
      storeClient: knex,
      storeType: 'knex',
      schemaName: 'platform',
      tableName: 'rate_limit',
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix: name,
      points: pointsOf(name),
      duration: RATE_LIMITS[name].seconds,
    });

  // Addresses are personal data, so the table holds only a keyed hash of who is counted.
  const keyOf = (who: string): string => keys.sign('rate-limit', who);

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
      if (consumedPoints > limit) throw new OverLimit(allowance, consumedPoints - points <= limit);
      return allowance;
    },

    async refund(name, who) {
      await limiterOf(name).reward(keyOf(who));
    },
  };
}
