import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SSO_CALLBACK_PATH } from '../../subgraphs/kit/contracts/sso.ts';
import type { Config } from '../../subgraphs/kit/runtime/runtime.ts';
import type { Settings } from '../workspace/settings.ts';
import type { Shutdown } from '../workspace/shutdown.ts';
import { PERSONAS } from './company.ts';

const CARDS: [key: keyof typeof PERSONAS, role: string, summary: string][] = [
  ['recruiter', 'Recruiter', 'Takes CVs from the inbox to an offer. Start here.'],
  ['hiring_manager', 'Hiring manager', 'Decides on the candidates for her own jobs.'],
  ['interviewer', 'Interviewer', 'Sees her own candidates, and no pay or scores.'],
  ['department_head', 'Department head', 'Oversees all hiring in Engineering.'],
  ['hr_admin', 'HR administrator', 'Looks after all recruiting data and its rules.'],
  ['executive', 'Executive', 'Sees the totals, and never a candidate.'],
  ['compliance', 'Compliance', 'Proves who saw and did what.'],
  ['admin', 'Administrator', 'Runs people, roles and settings.'],
];

/** The demo's door: an identity provider that believes whoever claims a fictional address. */
export async function startDemoIssuer(
  { publicUrl, PORT }: Settings,
  shutdown: Shutdown,
): Promise<Config['demoIssuer']> {
  const origins = ['localhost', '127.0.0.1', '[::1]'].map((host) => `http://${host}:${PORT}`);
  const client = {
    clientId: 'talentflow-demo',
    clientSecret: randomBytes(32).toString('base64url'),
    redirectUris: [...new Set([publicUrl, ...origins])].map((origin) => origin + SSO_CALLBACK_PATH),
  };

  const thread = new Worker(new URL('issuer-thread.js', import.meta.url), { workerData: client });
  shutdown.add(() => thread.terminate());
  const [issuer] = await once(thread, 'message');

  const personas = CARDS.map(([key, role, summary]) => ({
    email: `${key}@demo.test`,
    displayName: PERSONAS[key].displayName,
    role,
    summary,
  }));
  return { ...client, issuer, personas };
}
