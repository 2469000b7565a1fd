import { beforeAll, expect, test } from '@jest/globals';
import { addCv, editCandidate, personOn } from '../../../test/kit/candidates.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

const PEOPLE = {
  Ada: {
    skills: ['C++', 'Java'],
    summary: 'Led machine learning research on <b>radar</b>.',
    location: 'Ripon, United Kingdom',
  },
  Ben: {
    skills: ['C#', 'ASP.NET'],
    summary: 'Was learning machine repair, and machine learning too.',
  },
  Cleo: { skills: ['C', 'Node.js'], summary: 'Ran learning research for ISO 27001. 熟悉机器学习' },
  Jana: { skills: ['JavaScript', 'Excel'], title: 'Staff Nurse', summary: 'Cared for patients.' },
};
const made = {};
let workspace, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
  for (const [name, cv] of Object.entries(PEOPLE)) {
    const email = `${unique('hidden')}@example.test`;
    made[name] = await apply(recruiter, job, { ...cv, name: `${name} Quillfeather`, email });
  }
  await editCandidate(recruiter, made.Ada.candidate, 'SetTags', { tags: ['Silver medallist'] });
});

const LIST = `query ($q: String!, $filter: CandidateFilter) {
  candidates(q: $q, filter: $filter) { nodes { displayName snippets(q: $q) { field parts { text isMatch } } } } }`;
const found = async (person, q, filter) => (await person.query(LIST, { q, filter })).nodes;
const names = async (...search) =>
  (await found(...search)).map(({ displayName }) => displayName.split(' ')[0]);

const facets = (person, q) =>
  person.query(
    'query ($q: String) { candidateFacets(q: $q) { count skills { value count } tags { value } locations { value count } countries { label } } }',
    { q },
  );

test.each([
  ['c++', 'Ada'],
  ['C#', 'Ben'],
  ['c', 'Cleo'],
  ['.NET', 'Ben'],
  ['nodejs', 'Cleo'],
  ['java', 'Ada'],
  ['java*', 'Ada Jana'],
  ['27001', 'Cleo'],
  ['机器学习', 'Cleo'],
  ['machine research', 'Ada'],
  ['"machine learning"', 'Ada Ben'],
  ['"machine learning research"', 'Ada'],
  ['"learning machine learning"', ''],
  ['c++ OR c# OR nurse', 'Ada Ben Jana'],
  ['learning NOT (c++ OR c#)', 'Cleo'],
  ['NOT learning', 'Jana'],
  ['nurse OR (research -radar)', 'Cleo Jana'],
  ['"silver medallist" ripon', 'Ada'],
  ['quilfeather excel', 'Jana'],
  ['"quilfeather"', ''],
])('%s finds %s', async (q, expected) => {
  expect((await names(recruiter, q)).toSorted().join(' ')).toBe(expected);
});

test('a title or skill ranks above a word in a CV, and an application’s code finds its candidate', async () => {
  expect(await names(recruiter, 'java OR repair')).toEqual(['Ada', 'Ben']);
  expect(await names(recruiter, made.Ben.application.referenceCode)).toEqual(['Ben']);
});

test('a malformed search says what is wrong with it', async () => {
  await expect(found(recruiter, 'java AND')).rejects.toMatchObject({
    type: 'validation_error',
    code: 'search_malformed',
  });
});

test('snippets are parts of plain text', async () => {
  const [{ snippets }] = await found(recruiter, 'radar java');

  expect(snippets[0]).toEqual({ field: 'SKILL', parts: [{ text: 'Java', isMatch: true }] });
  expect(snippets[1].field).toBe('CV');
  expect(snippets[1].parts).toContainEqual({ text: 'radar', isMatch: true });
});

test('facets count the matches, and their values filter', async () => {
  expect(await facets(recruiter, '"machine learning"')).toEqual({
    count: 2,
    skills: expect.arrayContaining([{ value: 'C++', count: 1 }]),
    tags: [{ value: 'Silver medallist' }],
    locations: [
      { value: 'Leeds', count: 1 },
      { value: 'Ripon', count: 1 },
    ],
    countries: [{ label: 'United Kingdom' }],
  });
  const filter = {
    tags: ['silver medallist'],
    countryCode: 'GB',
    educationLevelKeys: ['bachelor'],
  };
  expect(await names(recruiter, 'learning', filter)).toEqual(['Ada']);
});

test('what is withheld from an interviewer is not found, ruled out, quoted or counted', async () => {
  const interviewer = await personOn(workspace, made.Ada.application);
  expect(await names(interviewer, 'radar')).toEqual(['Ada']);

  for (const word of [
    'medallist',
    'ripon',
    'hidden',
    'example',
    made.Ben.application.referenceCode,
  ]) {
    expect([await names(interviewer, word), await names(interviewer, `NOT ${word}`)]).toEqual([
      [],
      ['Ada'],
    ]);
  }
  const quoted = await found(interviewer, 'ada OR medallist OR ripon OR example OR experience');
  expect(JSON.stringify(quoted)).not.toMatch(/medallist|Ripon|@|\+44/);
  expect(await facets(interviewer)).toMatchObject({
    count: 1,
    tags: [],
    locations: [],
    countries: [],
  });
});

test('a recruiter who interviews elsewhere searches each candidate by what they may read of that one', async () => {
  const elsewhere = await hiringDesk(workspace);
  await apply(elsewhere.recruiter, elsewhere.job, {
    name: 'Omar Lindqvist',
    location: 'Ripon, United Kingdom',
  });
  await workspace.admin.mutate('roleAssign', {
    userId: elsewhere.recruiter.id,
    roleKey: 'interviewer',
    scopeType: 'JOB_APPLICATION',
    scopeId: made.Ada.application.id,
  });

  expect(await names(elsewhere.recruiter, 'ripon')).toEqual(['Omar']);
  expect(await names(elsewhere.recruiter, 'radar')).toEqual(['Ada']);
});

test('a newer CV is found at once, but not by an interviewer who may not open it', async () => {
  const desk = await hiringDesk(workspace);
  const { candidate, application } = await apply(desk.recruiter, desk.job);
  const interviewer = await personOn(workspace, application);
  const document = await addCv(desk.recruiter, candidate, { summary: 'Flew zeppelins.' });
  expect([
    await found(desk.recruiter, 'zeppelins'),
    await found(interviewer, 'zeppelins'),
  ]).toMatchObject([[{}], []]);

  await desk.recruiter.mutate('documentSoftDelete', { documentId: document.id });
  expect(await found(desk.recruiter, 'zeppelins')).toEqual([]);
});

test('a segment is its owner’s, is shared among recruiters alone, and must be a search that runs', async () => {
  const filter = { skills: ['Java'], createdFrom: '2020-01-01T00:00:00.000Z' };
  const input = { name: unique('Radar'), q: 'radar', filter };
  const { segment } = await recruiter.mutate(
    'segmentSave',
    input,
    'segment { id filter { skills createdFrom } }',
  );
  expect(segment.filter).toEqual(filter);
  expect(await recruiter.refusal('segmentSave', input)).toEqual(['name_taken']);
  expect(await recruiter.refusal('segmentSave', { name: 'Broken', q: '(' })).toEqual([
    'search_malformed',
  ]);

  const people = [
    await workspace.person('recruiter'),
    await personOn(workspace, made.Ada.application),
  ];
  const seen = () =>
    Promise.all(
      people.map(async (one) =>
        (await one.query('{ segments { id } }')).some(({ id }) => id === segment.id),
      ),
    );
  expect(await seen()).toEqual([false, false]);
  expect(await people[1].refusal('segmentSave', input)).toEqual(['permission_denied']);

  await recruiter.mutate('segmentSave', { ...input, segmentId: segment.id, isShared: true });
  expect(await seen()).toEqual([true, false]);
  expect(await people[0].refusal('segmentDelete', { segmentId: segment.id })).toEqual([
    'permission_denied',
  ]);
});
