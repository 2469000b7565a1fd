import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { apply } from '../../../test/kit/intake.ts';
import { jobContent, openJob } from '../../../test/kit/jobs.ts';
import { changeOf, create } from '../../../test/kit/organisation.ts';
import { ownWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await ownWorkspace();
  admin = workspace.admin;
});
afterAll(() => workspace.stop());

const bundle = () =>
  admin.query(
    '{ referenceBundle { key entries { id version key isActive coolingOffDays isTerminal } } }',
  );

const entries = async (list) => (await bundle()).find(({ key }) => key === list).entries;
const entry = async (list, wanted) => (await entries(list)).find(({ key }) => key === wanted);
const change = (row, changes) =>
  admin.refusal('listEntryUpdate', changeOf('listEntry', row, changes));

test('a new workspace has entries in every list', async () => {
  expect((await bundle()).filter((list) => list.entries.length < 2)).toEqual([]);
});

test('a retired entry stays on old records, and cannot be chosen for new ones', async () => {
  const department = await workspace.department();
  const added = await create(admin, 'listEntry', {
    vocabulary: 'employment_type',
    label: 'Zéro hours',
  });
  const content = { employmentTypeKey: 'zero_hours' };
  const { id } = await openJob(admin, department, content);
  expect(await change(added, { isActive: false })).toEqual([]);

  const job = await admin.query(
    'query ($id: ID!) { job(id: $id) { currentVersion { employmentType { label } } } }',
    { id },
  );
  expect(job.currentVersion.employmentType.label).toBe('Zéro hours');
  expect(
    await admin.refusal('jobCreate', { departmentId: department.id, content: jobContent(content) }),
  ).toEqual(['unknown_reference']);
  await expect(workspace.sql('delete from identity.reference_value')).rejects.toThrow(
    /append-only/,
  );
});

test('what the product relies on can be renamed, but not retired', async () => {
  const active = await entry('application_status', 'active');
  const cv = await entry('document_type', 'cv');

  expect(await change(cv, { isActive: false })).toEqual(['entry_required']);
  expect(await change(active, { isActive: false })).toEqual(['entry_required']);
  expect(
    await admin.refusal('listEntryCreate', { vocabulary: 'application_status', label: 'Maybe' }),
  ).toEqual(['list_fixed']);

  await change(active, { label: 'In progress' });
  const { application } = await apply(admin, await openJob(admin, await workspace.department()));
  const text = 'query ($id: ID!) { application(id: $id) { status { label } } }';
  expect((await admin.query(text, { id: application.id })).status.label).toBe('In progress');
});

test('one entry always remains, even if all are retired at once', async () => {
  const grades = await entries('grade');
  const outcomes = await Promise.all(grades.map((grade) => change(grade, { isActive: false })));

  expect(outcomes.flat()).toEqual(['last_active_entry']);
});

test('a currency has a real code, and is not retired while it is a default', async () => {
  const input = { vocabulary: 'currency', label: 'Kenyan shilling' };
  expect(await admin.refusal('listEntryCreate', { ...input, key: 'KEX' })).toEqual([
    'field_invalid',
  ]);

  const shilling = await create(admin, 'listEntry', { ...input, key: 'kes' });
  await create(admin, 'location', { defaultCurrencyCode: 'KES' });
  expect(await change(shilling, { isActive: false })).toEqual(['entry_in_use']);
});

test('a list is shown in the order that it was given', async () => {
  const vocabulary = 'interview_type';
  const keys = (await entries(vocabulary)).map(({ key }) => key).toReversed();

  expect(await admin.refusal('listReorder', { vocabulary, keys: keys.slice(1) })).toEqual([
    'stale_resource',
  ]);
  await admin.mutate('listReorder', { vocabulary, keys });
  expect((await entries(vocabulary)).map(({ key }) => key)).toEqual(keys);
});

test('a cooling-off period outlasts a renaming, and can be cleared', async () => {
  const filled = () => entry('rejection_reason', 'role_filled');

  await change(await filled(), { label: 'Position filled' });
  expect((await filled()).coolingOffDays).toBe(14);

  await change(await filled(), { coolingOffDays: null });
  expect((await filled()).coolingOffDays).toBeNull();
});

test('a list that does not exist is an error, not an empty list', async () => {
  const { errors } = await admin.send('{ referenceValues(vocabulary: "skills") { key } }');

  expect(errors[0].extensions.code).toBe('unknown_vocabulary');
  expect(errors[0].message).toContain('pipeline_stage, skill');
});

test('stages and skills are read like any list, and changed only by their own mutations', async () => {
  const person = await workspace.person('interviewer');
  const values = (list) => person.query(`{ referenceValues(vocabulary: "${list}") { key label } }`);
  const input = { label: 'Zither tuning', aliases: [], relatedIds: [] };
  const { skill } = await admin.mutate('vocabularySkillCreate', input, 'skill { id version }');

  expect(await values('pipeline_stage')).toEqual(await person.query('{ stages { key label } }'));
  expect(await entry('pipeline_stage', 'hired')).toMatchObject({ isTerminal: true });
  expect(await values('skill')).toContainEqual({ key: skill.id, label: input.label });

  const retiring = { ...input, skillId: skill.id, expectedVersion: skill.version, isActive: false };
  await admin.mutate('vocabularySkillUpdate', retiring);
  expect(await values('skill')).not.toContainEqual({ key: skill.id, label: input.label });
  expect(await entry('skill', skill.id)).toMatchObject({ isActive: false });

  expect(await change(await entry('pipeline_stage', 'offer'), { label: 'X' })).toEqual([
    'not_found',
  ]);
  expect(await admin.refusal('listEntryCreate', { vocabulary: 'skill', label: 'X' })).toEqual([
    'not_found',
  ]);
});

test('the bundle leaves out the lists that it is told to', async () => {
  const lists = await admin.query(
    '{ referenceBundle(except: ["skill"]) { key isEditedElsewhere } }',
  );

  expect(lists.filter((list) => list.isEditedElsewhere).map(({ key }) => key)).toEqual([
    'pipeline_stage',
  ]);
});
