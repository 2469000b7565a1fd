// A rule's message to the candidate. It is never a rejection, which only a person sends.
import { type Context, sql, type UserError, userIdOf } from '../../kit/index.ts';
import type { ApplicationRow } from '../applications/entities.ts';
import { candidates } from '../candidates/entities.ts';
import type { TransitionRuleInput } from '../generated.ts';
import { queue } from '../messages/delivery/deliver-message.ts';
import { Message } from '../messages/entities.ts';
import { usualRecipientOf } from '../messages/recipients.ts';
import { type Wording, wordFor } from '../messages/wording.ts';
import { allStages, pipelineOf } from './queries.ts';
import { ruleFor } from './rules.ts';

type Usable = Wording & { key: string };

/** The present wording of those templates that are in use and leave no blank for a sender. */
async function usableAmong({ db }: Context, keys: string[]): Promise<Usable[]> {
  const current = await db.query<Usable>(sql`
    select distinct on (key) key, is_rejection, version.id as template_version_id, subject, body,
      custom_fields, '[]'::json as overrides
    from talent.message_template template
    join talent.message_template_version version on template_id = template.id
    where key = any(${keys}::text[]) and not is_archived and not is_rejection
    order by key, version_no desc`);
  return current.filter(({ customFields }) => customFields.length === 0);
}

/** For `validate`. */
export async function unsendable(
  ctx: Context,
  rules: TransitionRuleInput[] = [],
): Promise<UserError[]> {
  const usable = await usableAmong(
    ctx,
    rules.flatMap((rule) => rule.autoNotifyTemplateKey ?? []),
  );
  const hiring = (await allStages(ctx)).filter(({ isTerminal }) => isTerminal);

  return rules.flatMap(({ autoNotifyTemplateKey, toStageKey }, index) => {
    const path = `rules[${index}].autoNotifyTemplateKey`;
    if (autoNotifyTemplateKey == null) return [];
    if (hiring.some(({ key }) => key === toStageKey)) {
      return { path, code: 'field_invalid', message: 'A hire sends no message.' };
    }
    if (usable.some(({ key }) => key === autoNotifyTemplateKey)) return [];

    const message = 'Choose a template that is no rejection and has no blanks.';
    return { path, code: 'unknown_reference', message };
  });
}

/** `was` is the application before the move. Going back and forth sends a template only once. */
export async function tellOfMove(
  ctx: Context,
  was: ApplicationRow,
  toStageKey: string,
): Promise<void> {
  const key = ruleFor(
    await pipelineOf(ctx, was.jobId),
    was.stageKey,
    toStageKey,
  ).autoNotifyTemplateKey;
  if (key == null) return;

  const [wording] = await usableAmong(ctx, [key]);
  const candidate = await candidates.load(ctx, was.candidateId);
  if (!wording || !candidate || (await hasHad(ctx, was.id, key))) return;

  const { problems, ...text } = await wordFor(ctx, wording, { candidate, application: was });
  const failureReason = problems[0]?.message;

  const message = await ctx.db.insert(Message, {
    ...text,
    status: failureReason ? 'SUPPRESSED' : 'QUEUED',
    failureReason,
    candidateId: candidate.id,
    applicationId: was.id,
    applicationStatusKey: was.statusKey,
    address: (await usualRecipientOf(ctx, candidate.id))?.address,
    attachments: [],
    templateVersionId: wording.templateVersionId,
    sentById: userIdOf(ctx),
  });
  if (!failureReason) await queue(ctx, message);
}

async function hasHad({ db }: Context, applicationId: string, key: string): Promise<boolean> {
  const sent = await db.query(sql`
    select from talent.message
    join talent.message_template_version version on version.id = template_version_id
    join talent.message_template template on template.id = version.template_id
    where application_id = ${applicationId} and template.key = ${key}
      and message.status not in ('CANCELLED', 'SUPPRESSED', 'FAILED')`);
  return sent.length > 0;
}
