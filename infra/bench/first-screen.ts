import { chromium } from 'playwright-core';
import { chromiumPath } from '../services/index.ts';
import type { Rig } from './rig.ts';

/** All the script that a recruiter's browser fetches, as sent, until their home page has settled. */
export async function measureFirstScreen({ server }: Rig): Promise<{ scriptKilobytes: number }> {
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  try {
    const page = await browser.newPage();
    const sizes: Promise<{ responseBodySize: number }>[] = [];
    page.on('requestfinished', (request) => {
      if (request.resourceType() === 'script') sizes.push(request.sizes());
    });

    await page.goto(`${server.url}/auth/sso/start?login_hint=recruiter@demo.test`);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForTimeout(3000);

    const bytes = (await Promise.all(sizes)).reduce((sum, one) => sum + one.responseBodySize, 0);
    return { scriptKilobytes: Math.round(bytes / 1000) };
  } finally {
    await browser.close();
  }
}
