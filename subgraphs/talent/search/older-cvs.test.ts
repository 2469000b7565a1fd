import { expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { addCv, personOn } from '../../../test/kit/candidates.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

const search = async (person, q) =>
  (
    await person.query(
      'query ($q: String!) { candidates(q: $q) { nodes { snippets(q: $q) { field } } } }',
      { q },
    )
  ).nodes;

test('an older CV is searched for whoever may open every CV, until it is removed', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, candidate, application } = await oneApplication(workspace);
  const name = candidate.displayName;
  const older = await addCv(recruiter, candidate, { name, summary: 'Restored harpsichords.' });
  await addCv(recruiter, candidate, { name });

  expect(await search(recruiter, '"restored harpsichords"')).toEqual([
    { snippets: [{ field: 'OLDER_CV' }] },
  ]);
  expect(await search(await personOn(workspace, application), 'harpsichords')).toEqual([]);

  await recruiter.mutate('documentSoftDelete', { documentId: older.id, reason: 'Sent by mistake' });
  expect(await search(recruiter, 'harpsichords')).toEqual([]);
});
