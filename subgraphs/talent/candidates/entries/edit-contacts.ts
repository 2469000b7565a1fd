import { z } from 'zod';
import { line, validate } from '../../../kit/index.ts';
import { phoneNumber } from '../../documents/corrections.ts';
import type { CandidateAddLinkInput, CandidateAddPhoneInput } from '../../generated.ts';
import { BY_A_PERSON } from '../profile.ts';
import { linkKeys, phoneKeys } from '../updates/entry-keys.ts';
import { addEntries } from './add-entries.ts';
import { editLists, refuseIfFull, refuseRepeat } from './edit-lists.ts';

export const addPhone = editLists(
  'candidate.read_contact',
  async (ctx, input: CandidateAddPhoneInput, held) => {
    refuseIfFull(held.phones);
    const { number: value } = validate(z.object({ number: phoneNumber }), input);
    if (held.phones.some(({ number }) => phoneKeys(number)[0] === phoneKeys(value)[0])) {
      refuseRepeat('number');
    }

    await addEntries(ctx, input.candidateId, { phones: [{ value, ...BY_A_PERSON }] }, held);
  },
);

// In a pipe, so that the pattern is not tried on a text that is too long.
const webAddress = line(2000).pipe(
  z
    .string()
    .regex(
      /^(https?:\/\/)?[^\s/:@]+\.[^\s/:@]+(:\d+)?(\/\S*)?$/i,
      'Enter a web address, such as linkedin.com/in/name.',
    ),
);

export const addLink = editLists(
  'candidate.read_contact',
  async (ctx, input: CandidateAddLinkInput, held) => {
    refuseIfFull(held.links);
    const { url: value } = validate(z.object({ url: webAddress }), input);
    if (held.links.some(({ url }) => linkKeys(url)[0] === linkKeys(value)[0])) refuseRepeat('url');

    await addEntries(ctx, input.candidateId, { links: [{ value, ...BY_A_PERSON }] }, held);
  },
);
