import { beforeAll, expect, test } from '@jest/globals';
import { threadOf } from '../../../../test/kit/messages.ts';
import {
  draftOffer,
  finalist,
  issuedOffer,
  makeLetter,
  offerDesk,
  readOffer,
} from '../../../../test/kit/offers.ts';
import { createRole } from '../../../../test/kit/roles.ts';
import { sharedWorkspace, unique } from '../../../../test/kit/workspace.ts';

let workspace, desk, recruiter;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await offerDesk(workspace);
  ({ recruiter } = desk);
});

test('a letter keeps the version of its template, in any of the scripts that it prints', async () => {
  const { admin } = workspace;
  const template = {
    name: unique('Letter'),
    body: 'عزيزي {{candidate.name}} प्रिय 您好 🎉 ꕙꔤ\n{{terms}}',
  };
  const { offerTemplate } = await admin.mutate(
    'offerTemplateSave',
    template,
    'offerTemplate { id }',
  );
  const offer = await draftOffer(recruiter, (await finalist(desk)).application);
  await makeLetter(recruiter, offer, offerTemplate.id);

  expect(await admin.refusal('offerTemplateSave', template)).toEqual(['stale_resource']);
  await admin.mutate('offerTemplateSave', { ...template, expectedVersion: 1 });

  const { letter } = await readOffer(
    recruiter,
    offer,
    'letter { downloadUrl template { versionNo } }',
  );
  const pdf = await (await recruiter.request(letter.downloadUrl)).text();
  expect(letter.template.versionNo).toBe(1);
  for (const font of [/NotoSansArabic/, /NotoSansSC/, /NotoEmoji/, /Unifont/])
    expect(pdf).toMatch(font);
});

test('a letter with a character that no font has is refused', async () => {
  const { application } = await finalist(desk);
  const offer = await draftOffer(recruiter, application, { specialTerms: 'Welcome \u{e000}' });

  expect(
    (await recruiter.attempt('offerGenerateLetter', { offerId: offer.id })).userErrors,
  ).toMatchObject([{ code: 'unprintable_character', message: expect.stringContaining('U+E000') }]);
});

test('a letter that was sent is never replaced, and its mail is withheld as pay is', async () => {
  const { offer, application } = await issuedOffer(desk);
  expect(await recruiter.refusal('offerGenerateLetter', { offerId: offer.id })).toEqual([
    'offer_state_conflict',
  ]);

  const permissions = ['job.read', 'candidate.read', 'application.read', 'communication.read'];
  const clerk = await workspace.person((await createRole(workspace.admin, { permissions })).key);
  const [filed] = await threadOf(recruiter, application, 'body attachments { downloadUrl }');

  expect(filed).toEqual({
    body: expect.stringContaining('[link to the offer]'),
    attachments: [{ downloadUrl: null }],
  });
  expect(JSON.stringify(await threadOf(clerk, application))).not.toContain('delighted');
});
