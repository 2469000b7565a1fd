import { expect, test } from '@jest/globals';
import { openPage } from '../kit/browser.ts';
import { sharedWorkspace, unique } from '../kit/workspace.ts';
import { press } from './fixtures/controls.ts';

test('an administrator keeps the rates and the letters', async () => {
  const { admin } = await sharedWorkspace();
  const page = await openPage(admin, '/settings/exchange-rates');
  await press(page, 'Add a rate');
  for (const [name, code] of [
    ['One unit of', 'NOK'],
    ['Units of', 'SEK'],
  ]) {
    await page.getByRole('combobox', { name }).fill(code);
    await page.getByRole('option', { name: code }).click();
  }
  await page.getByLabel('Buys').fill('0.9875');
  await press(page, 'Save rate');
  await page.getByText('1 NOK = 0.9875 SEK').waitFor();

  const name = unique('Letter');
  await page.getByRole('link', { name: 'Offer letters' }).click();
  await press(page, 'New template');
  await page.getByLabel('Name').fill(name);
  await press(page, 'Save template');
  expect(await page.getByRole('row', { name }).innerText()).toMatch(/\s1$/);

  await page.getByRole('link', { name: 'Offer approvals' }).click();
  await page.getByRole('heading', { name: 'Offer approvals' }).waitFor();
});
