import { expect, test } from '@jest/globals';
import { openPage } from '../kit/browser.ts';
import { sharedWorkspace } from '../kit/workspace.ts';

test('help opens from the palette, is searched, and its links lead on', async () => {
  const { person } = await sharedWorkspace();
  const page = await openPage(await person('interviewer'));
  await page.getByRole('link', { name: 'Home' }).waitFor();

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('textbox').fill('Keyboard short');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Going places' }).waitFor();

  await page.getByRole('link', { name: 'Help', exact: true }).click();
  await page.getByRole('link', { name: 'Scorecards' }).waitFor();
  await page.getByLabel('Search help').fill('cannot reach');
  await page.getByRole('link', { name: /What it cannot reach/ }).waitFor();
  await page.getByRole('link', { name: /What it cannot reach/ }).click();
  await page.waitForURL('/help/erasure#what-it-cannot-reach');
  await page.waitForFunction(
    () => document.getElementById('what-it-cannot-reach')?.getBoundingClientRect().top < 200,
  );

  await page.getByRole('link', { name: 'AI provider' }).click();
  await page.getByRole('heading', { name: 'Setting up a model' }).waitFor();
  expect(await page.title()).toContain('AI: drafts');
});
