import { expect, test } from '@jest/globals';
import { expectAccessible, openPage } from '../kit/browser.ts';
import { twins } from '../kit/duplicates.ts';
import { sharedWorkspace } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

test('a recruiter confirms a duplicate, and an HR administrator merges it and reverses that', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, first, second } = await twins(workspace);

  const queue = await openPage(recruiter, '/duplicates');
  await queue.getByRole('link', { name: first.candidate.displayName }).waitFor();
  await queue.getByRole('link', { name: first.candidate.displayName }).click();
  await press(queue, 'One person');
  await queue.getByRole('button', { name: 'Reopen' }).waitFor();
  expect(await queue.getByRole('button', { name: 'Merge…' }).count()).toBe(0);

  const page = await openPage(
    await workspace.person('hr_admin'),
    `/candidates/${second.candidate.id}`,
  );
  await page.getByRole('link', { name: 'Compare them' }).click();
  await page.getByRole('table', { name: 'Signals' }).waitFor();
  await press(page, 'Merge…');
  await page.getByRole('radio', { name: 'Staff Engineer' }).click();
  await page.getByRole('radio', { name: 'Staff Engineer', checked: true }).waitFor();
  await page.getByLabel('Reason').fill('She told us on the phone');
  await expectAccessible(page);
  await press(page, 'Merge');

  await page.getByText('Fields taken over').waitFor();
  await page
    .getByRole('link', { name: /\(CAN-\d+\)$/ })
    .last()
    .click();
  await page.getByText('was merged into this record.').waitFor();
  await page.getByText('Set aside as repeats:').waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Merged on/ }).click();

  await press(page, 'Reverse…');
  await page.getByText('Nothing has been added since the merge.').waitFor();
  await page.getByLabel('Reason').fill('It was her sister');
  await expectAccessible(page);
  await press(page, 'Reverse');
  await page.getByText('Reversed by').waitFor();
});
