// Assessments and offers.
import { expect } from '@jest/globals';
import {
  assignmentOf,
  CHOICE,
  invited,
  saveTemplate,
  sendFile,
  started,
  templateOf,
} from '../../kit/assessments.ts';
import { daysFromNow } from '../../kit/assignments.ts';
import { draftOffer, euros, issuedOffer, offerDesk, readOffer, termsOf } from '../../kit/offers.ts';
import { list, text, within } from '../fixtures/values.ts';
import { counted, lowered, mutating, past, refusalIn, refusalOf, upTo } from '../kinds.ts';

/** A new applicant with an assessment, as far as `step` takes them. */
export const assessed = async (world, step = started) =>
  step(world, { recruiter: world.admin, job: world.job }, await saveTemplate(world.admin));

const savingTest = (changesOf) =>
  mutating('assessmentTemplateSave', (_, amount) => templateOf(changesOf(amount)));

const offering = (changesOf) =>
  mutating('offerCreate', ({ application }, amount) => ({
    applicationId: application.id,
    terms: termsOf(changesOf(amount)),
  }));

async function daysOfLink({ sql }, { id }, table, subject, deadline) {
  const [{ days }] = await sql(
    `select extract(day from expires_at - ${deadline})::int as days
     from ${table} thing join platform.candidate_token on subject_id = thing.${subject}
     where thing.id = $1`,
    [id],
  );
  return days;
}

export const OFFERS = {
  assessmentSections: upTo(
    savingTest((count) => ({
      sections: list(count, (index) => ({ ...CHOICE, title: `Part ${index}` })),
    })),
  ),
  assessmentTextCharacters: upTo(savingTest((length) => ({ instructions: text(length) }))),
  assessmentOpenDays: upTo(
    mutating('assessmentAssign', async ({ admin, application }, days) =>
      assignmentOf(application, await saveTemplate(admin), { dueAt: within(days) }),
    ),
  ),

  assessmentFiles: counted(async (world) => {
    const { token } = await assessed(world);
    return {
      add: async (index) => refusalIn(await sendFile(world, token, { content: `Sketch ${index}` })),
    };
  }),

  assessmentExtensions: counted(async (world) => {
    const assessmentId = (await assessed(world, invited)).assessment.id;
    return {
      add: (index) =>
        refusalOf(world.admin, 'assessmentExtend', {
          assessmentId,
          dueAt: daysFromNow(10 + index),
        }),
    };
  }, /extended twice/),

  async assessmentLinkDaysAfter(world, limit) {
    const { assessment } = await assessed(world, invited);
    expect(await daysOfLink(world, assessment, 'hiring.assessment', 'id', 'closes_at')).toBe(limit);
  },

  offerComponents: past(
    offering((count) => ({
      components: list(count, () => ({
        componentKey: 'bonus',
        frequency: 'ONCE',
        value: euros('100'),
      })),
    })),
  ),
  offerOpenDays: past(offering((days) => ({ expiryAt: within(days) }))),
  offerStartYears: past(offering((years) => ({ startDate: within(365 * years).slice(0, 10) }))),
  offerTextCharacters: upTo(
    mutating('offerTemplateSave', (_, length) => ({
      name: 'Long',
      body: '{{terms}}\n'.padEnd(length, 'a'),
    })),
  ),

  offerVersions: lowered(
    2,
    counted(async ({ admin, second }) => {
      const offer = await draftOffer(admin, second.application);
      const revision = { offerId: offer.id, terms: termsOf(), changeReason: 'A later start' };

      return {
        held: 1,
        add: async () =>
          refusalOf(admin, 'offerRevise', {
            ...revision,
            expectedVersion: (await readOffer(admin, offer)).version,
          }),
      };
    }),
  ),

  async offerLinkDaysAfter(world, limit) {
    const { offer } = await issuedOffer(await offerDesk(world));
    expect(await daysOfLink(world, offer, 'hiring.offer', 'current_version_id', 'expiry_at')).toBe(
      limit,
    );
  },
};
