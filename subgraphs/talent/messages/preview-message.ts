import { Refusal } from '../../kit/errors.ts';
import { auditRead, type Context, LIMITS } from '../../kit/index.ts';
import type { MessagePreview, MessagePreviewInput } from '../generated.ts';
import { requireAddressee } from './recipients.ts';
import { chooseWording, faultsOf, wordFor } from './wording.ts';

export async function previewMessage(
  request: Context,
  input: MessagePreviewInput,
): Promise<MessagePreview | null> {
  const ctx: Context = { ...request, permission: 'communication.send' };
  const isSample = input.applicationId == null && input.candidateId == null;

  try {
    const addressee = isSample ? null : await requireAddressee(ctx, input);
    const wording = await chooseWording(ctx, input.wording);
    for (const field of input.sampleFields?.slice(0, LIMITS.templateFields) ?? []) {
      wording.customFields = [...wording.customFields, field];
      wording.overrides = [
        ...wording.overrides,
        { field, value: `[${field.replaceAll('_', ' ')}]` },
      ];
    }

    const { problems, ...text } = await wordFor(ctx, wording, addressee);

    if (addressee)
      await auditRead(ctx, 'candidate.message_previewed', 'Candidate', addressee.candidate);
    return { ...text, problems: [...faultsOf(wording), ...problems] };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
