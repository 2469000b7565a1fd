// Triggers record every change. These record what no trigger can see: reads, denials and sign-ins.
import DataLoader from 'dataloader';
import { perContext } from '../database/loaders.ts';
import { snakeCase } from '../database/names.ts';
import { sql } from '../database/sql.ts';
import { invalid } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { because, type Context, transaction } from '../runtime/context.ts';

export interface AuditEntry {
  /** `noun.verb`, in the past tense. */
  action: string;
  /** The GraphQL type and the row that it happened to. */
  type?: string;
  row?: object;
  /** Kept in the clear and for ever, so never personal data. */
  facts?: Record<string, unknown>;
  denialReason?: string;
}

const SUBJECT_KEYS = ['id', 'candidateId', 'applicationId', 'jobId', 'intakeId'];

export async function audit(ctx: Context, ...entries: AuditEntry[]): Promise<void> {
  const events = entries.map(({ action, type, row = {}, facts = {}, denialReason }) => ({
    action,
    entity_type: type && snakeCase(type),
    subject: Object.fromEntries(SUBJECT_KEYS.map((key) => [snakeCase(key), Reflect.get(row, key)])),
    facts,
    denial_reason: denialReason,
  }));

  await transaction(ctx, ({ db }) =>
    db.query(sql`
      select compliance.record_event(action, entity_type, subject, facts, denial_reason)
      from jsonb_to_recordset(${JSON.stringify(events)})
        as event (action text, entity_type text, subject jsonb, facts jsonb, denial_reason text)`),
  );
}

/** A purpose is the reader's own words, so it is kept as a reason is, and never as a fact. */
export async function auditWithPurpose(
  ctx: Context,
  entry: AuditEntry,
  purpose: string | undefined,
): Promise<void> {
  if (purpose && (purpose.length > LIMITS.purposeCharacters || /\p{Cc}/u.test(purpose))) {
    const message = `A purpose is one line of at most ${LIMITS.purposeCharacters} characters.`;
    throw invalid('field_invalid', message);
  }

  await transaction(ctx, async (inside) => {
    await because(inside, purpose?.trim());
    await audit(inside, entry);
  });
}

const readsOf = perContext(
  (ctx) =>
    new DataLoader<AuditEntry, AuditEntry, string>(
      async (entries) => {
        await audit(ctx, ...entries);
        return entries;
      },
      { cacheKeyFn: ({ action, row = {} }) => `${action} ${Reflect.get(row, 'id')}` },
    ),
);

/** Once for each row in a request, however often it is asked for, and in one statement for a page. */
export async function auditRead(
  ctx: Context,
  action: string,
  type: string,
  row: object,
  purpose?: string,
): Promise<void> {
  const entry = { action, type, row };
  await (purpose ? auditWithPurpose(ctx, entry, purpose) : readsOf(ctx).load(entry));
}

/** Call it outside the transaction that was refused, or it would be rolled back with it. */
export function auditDenial(ctx: Context, denialReason: string): Promise<void> {
  const subject = ctx.subjects.at(-1);
  return audit(ctx, { action: 'request.denied', type: subject?.type, row: subject, denialReason });
}
