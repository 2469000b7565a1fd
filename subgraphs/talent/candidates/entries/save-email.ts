import { z } from 'zod';
import { type Context, emailAddress, refuse, validate } from '../../../kit/index.ts';
import { raiseCollision } from '../../duplicates/pairs/raise-collision.ts';
import type { CandidateSaveEmailInput } from '../../generated.ts';
import { ADDRESS_TAKEN, holdersOfAddresses } from '../create-candidate.ts';
import { candidates } from '../entities.ts';
import { BY_A_PERSON } from '../profile.ts';
import { dismiss } from '../updates/dismiss.ts';
import { emailKeys } from '../updates/entry-keys.ts';
import { editLists, entryAmong, refuseIfFull, refuseRepeat } from './edit-lists.ts';
import { CandidateEmail } from './entities.ts';
import { nextPosition, renumberEmails } from './lists.ts';

const RAISED_FOR_REVIEW = `${ADDRESS_TAKEN.message} The two records have been raised for duplicate review.`;

const editEmail = editLists(
  'candidate.read_contact',
  async (ctx, input: CandidateSaveEmailInput, { emails }) => {
    const { candidateId, emailId, isPrimary } = input;
    const old = emailId ? entryAmong(emails, emailId, 'emailId') : null;
    if (!old) refuseIfFull(emails);
    const { address } = validate(z.object({ address: emailAddress }), input);

    const isNew = address.toLowerCase() !== old?.address.toLowerCase();
    if (isNew) await refuseIfTaken(ctx, candidateId, address);
    if (isNew && old) await dismiss(ctx, candidateId, emailKeys(old.address));

    const entry = { address, ...BY_A_PERSON, position: old?.position ?? nextPosition(emails) };
    const { id } = old ?? (await ctx.db.insert(CandidateEmail, { ...entry, candidateId }));
    if (old && address !== old.address) {
      await ctx.db.update(
        CandidateEmail,
        { id },
        { ...entry, verifiedAt: isNew ? null : undefined },
      );
    }
    if (isPrimary) await renumberEmails(ctx, candidateId, id);
  },
);

/** A refusal undoes all that its transaction did, so the review is raised after it. */
export const saveEmail: typeof editEmail = async (parent, args, ctx, info) => {
  const payload = await editEmail(parent, args, ctx, info);

  if (payload.userErrors[0]?.message === RAISED_FOR_REVIEW) {
    await raiseCollision(ctx, args.input.candidateId, emailAddress.parse(args.input.address));
  }
  return payload;
};

async function refuseIfTaken(ctx: Context, candidateId: string, address: string): Promise<void> {
  const [holderId] = await holdersOfAddresses(ctx, [address]);
  if (!holderId) return;
  if (holderId === candidateId) refuseRepeat('address');

  // A seat on their panel shows a name, and must not confirm a guess at the address.
  const isOpen = await candidates.allows(ctx, 'candidate.read_contact', holderId);
  const holder = isOpen && (await candidates.load(ctx, holderId));
  const message = holder
    ? `This address belongs to ${holder.displayName} (${holder.referenceCode}).`
    : RAISED_FOR_REVIEW;
  refuse(ADDRESS_TAKEN.code, message, 'address');
}
