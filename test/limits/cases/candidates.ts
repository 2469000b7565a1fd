import { expect } from '@jest/globals';
import { finished } from '../../kit/intake.ts';
import { HELLO } from '../../kit/messages.ts';
import { unique } from '../../kit/workspace.ts';
import { ids, list, text, within } from '../fixtures/values.ts';
import { adding, counted, heldBy, lowered, mutating, past, querying, upTo } from '../kinds.ts';

const searching = (wordsOf) =>
  querying((_, amount) => `{ candidates(q: "${wordsOf(amount)}") { nodes { id } } }`);

const onCandidate = (mutation, inputOf) =>
  mutating(mutation, (world, amount) => ({
    candidateId: world.candidate.id,
    ...inputOf(amount, world),
  }));

const sending = (inputOf) =>
  mutating('messageSend', (world, amount) => ({
    applicationId: world.application.id,
    wording: HELLO,
    ...inputOf(amount, world),
  }));

const savingTemplate = (inputOf) =>
  mutating('messageTemplateCreate', (_, amount) => ({
    name: unique('Template'),
    ...HELLO,
    ...inputOf(amount),
  }));

export const CANDIDATES = {
  arrivalContacts: upTo(
    mutating('intakeEnter', (_, count) => ({
      name: 'Ann Lee',
      emails: list(count, (index) => `ann${index}@example.test`),
    })),
  ),
  bulkAssign: past(mutating('intakeBulkAssign', (_, count) => ({ intakeIds: ids(count) }))),
  snoozeDays: upTo(
    mutating('intakeSnooze', ({ waiting }, days) => ({
      intakeId: waiting.id,
      until: within(days),
    })),
  ),

  searchCharacters: upTo(searching(text)),
  searchTerms: upTo(searching((count) => list(count, (index) => `word${index}`).join(' '))),
  facetedCandidates: lowered(1, async ({ admin }, limit) => {
    expect(await admin.query('{ candidateFacets { isPartial statuses { count } } }')).toEqual({
      isPartial: true,
      statuses: [{ count: limit }],
    });
  }),
  segmentsPerPerson: lowered(
    2,
    counted(adding('segmentSave', () => ({ name: unique('Segment') }))),
  ),
  segmentRunAtOnce: lowered(1, async ({ admin, candidate }) => {
    async function jobOfRun(filter) {
      const { segment } = await admin.mutate(
        'segmentSave',
        { name: unique('Segment'), filter },
        'segment { id }',
      );
      return (await admin.mutate('segmentRun', { segmentId: segment.id }, 'asyncJob { id }'))
        .asyncJob;
    }
    expect(await jobOfRun({ referenceCode: candidate.referenceCode })).toBeNull();
    expect(await finished(admin, await jobOfRun({}))).toBe('SUCCEEDED');
  }),

  poolAdditions: past(
    onCandidate('candidateAddToPools', (count) => ({
      talentPoolIds: ids(count),
      reason: 'FUTURE_FIT',
    })),
  ),
  poolDays: upTo(
    mutating('talentPoolCreate', (_, archiveAfterDays) => ({
      name: unique('Pool'),
      archiveAfterDays,
    })),
  ),

  profileEntries: upTo(onCandidate('candidateSetTags', (count) => ({ tags: list(count, String) }))),
  profileSkills: past(
    onCandidate('candidateSetSkills', (count) => ({
      skills: list(count, (index) => ({ label: `Skill ${index}` })),
    })),
  ),
  noteCharacters: upTo(onCandidate('noteCreate', (length) => ({ body: text(length) }))),
  noteMentions: upTo(
    onCandidate('noteCreate', (count, { colleague }) => ({
      body: 'Look',
      mentionedUserIds: list(count, () => colleague.id),
    })),
  ),
  notesPerCandidate: lowered(
    2,
    counted(
      adding('noteCreate', ({ second }) => ({ candidateId: second.candidate.id, body: 'Rang' })),
    ),
  ),

  bulkMove: past(
    mutating('applicationBulkMoveStage', (_, count) => ({
      applicationIds: ids(count),
      toStageKey: 'screening',
    })),
  ),
  consentLinkDays: heldBy(
    'subgraphs/talent/consents/renewal/renewal.test.ts',
    'a link then expires',
  ),

  bulkMessages: past(
    mutating('messageSendBulk', (_, count) => ({
      name: 'News',
      applicationIds: ids(count),
      wording: HELLO,
    })),
  ),
  messageCharacters: upTo(savingTemplate((length) => ({ body: text(length) }))),
  templateFields: upTo(
    savingTemplate((count) => ({ customFields: list(count, (index) => `field_${index}`) })),
  ),
  replyCharacters: heldBy('subgraphs/talent/messages/incoming.test.ts', 'a huge reply is filed'),
  messageScheduleDays: upTo(sending((days) => ({ sendAt: within(days) }))),
  messageAttachments: upTo(sending((count, { cv }) => ({ documentIds: list(count, () => cv.id) }))),
  messageAttachmentBytes: lowered(
    10,
    past(
      sending((_, { cv }) => ({ documentIds: [cv.id] })),
      /may weigh/,
    ),
  ),
};
