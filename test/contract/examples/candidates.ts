import { readCandidate, writeNote } from '../../kit/candidates.ts';
import { resolveIntake, uploadCv } from '../../kit/intake.ts';
import { unique } from '../../kit/workspace.ts';

const someone = async (admin) => (await resolveIntake(admin, await uploadCv(admin))).candidate;
const about =
  (input) =>
  async ({ admin }) => ({ candidateId: (await someone(admin)).id, ...input });

async function onSegment({ admin }, search = { q: 'radar' }) {
  const input = { name: unique('Segment'), ...search };
  return { segmentId: (await admin.mutate('segmentSave', input, 'segment { id }')).segment.id };
}

export const mutations = {
  candidateSetStatus: about({ status: 'PASSIVE' }),
  candidateSaveEmail: about({ address: `${unique('second')}@example.test` }),
  candidateAddPhone: about({ number: '+44 20 7946 0999' }),
  candidateAddLink: about({ url: 'example.test/portfolio' }),
  candidateSaveWork: about({ title: 'Baker', startDate: '2010', endDate: '2012' }),
  candidateSaveEducation: about({ degree: 'MSc Physics' }),
  candidateSetSkills: about({ skills: [{ label: 'Go' }] }),
  candidateSetTags: about({ tags: ['Referral'] }),
  candidateRemove: about(),
  consentRecord: about({ purpose: 'TALENT_POOL', isGranted: true }),
  noteCreate: about({ body: 'Spoke on the phone.' }),
  segmentSave: () => ({ name: unique('Segment'), q: 'java', filter: { tags: ['Referral'] } }),
  segmentDelete: onSegment,
  segmentRun: onSegment,

  async candidateRemoveEntry({ admin }) {
    const { id, phones } = await readCandidate(admin, await someone(admin), 'id phones { id }');
    return { candidateId: id, entryId: phones[0].id };
  },

  async candidateRestore(workspace) {
    const input = await about()(workspace);
    await workspace.admin.mutate('candidateRemove', input);
    return input;
  },

  async noteUpdate({ admin }) {
    const { id, version } = await writeNote(admin, await someone(admin));
    return { noteId: id, expectedVersion: version, body: 'Met in person.' };
  },

  noteDelete: async ({ admin }) => ({ noteId: (await writeNote(admin, await someone(admin))).id }),
};

export const connections = {
  async segmentRunCandidates(admin) {
    const input = await onSegment({ admin }, {});
    const { segmentRun } = await admin.mutate('segmentRun', input, 'segmentRun { id }');
    return { segmentRunId: segmentRun.id };
  },

  async timeline(admin) {
    const { nodes } = await admin.query(
      '{ candidates(filter: { tags: ["Referral"] }) { nodes { id } } }',
    );
    return { candidateId: nodes[0].id };
  },
};
