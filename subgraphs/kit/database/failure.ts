import { z } from 'zod';

const reported = z.object({
  code: z.string().regex(/^[0-9A-Z]{5}$/),
  severity: z.string(),
  constraint: z.string().optional(),
  column: z.string().optional(),
});

export interface DatabaseFailure {
  kind: 'malformed' | 'contended' | 'unreachable' | 'other';
  code?: string;
  constraint?: string;
  column?: string;
  /** Only for a fault in the statement itself, where the message quotes names and not values. */
  reason?: string;
}

// A transaction is "already complete" when its connection had died in the pool, so BEGIN failed.
const UNREACHABLE =
  /ECONNREFUSED|ECONNRESET|EPIPE|Connection terminated|is not queryable|Timeout acquiring a connection|Transaction query already complete/;

/** Null unless the error came from PostgreSQL, or from failing to reach it. */
export function databaseFailure(error: unknown): DatabaseFailure | null {
  if (!(error instanceof Error)) return null;

  const { data } = reported.safeParse(error);
  if (!data) return UNREACHABLE.test(error.message) ? { kind: 'unreachable' } : null;

  const { code, constraint, column } = data;
  const reason = code.startsWith('42') ? error.message.split(' - ').at(-1) : undefined;
  return { kind: kindOf(code), code, constraint, column, reason };
}

function kindOf(sqlState: string): DatabaseFailure['kind'] {
  if (/^(22P0[25]|22021|2200[378])$/.test(sqlState)) return 'malformed';
  if (sqlState.startsWith('40')) return 'contended';
  return /^(08|53|57P)/.test(sqlState) ? 'unreachable' : 'other';
}
