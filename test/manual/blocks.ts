import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from '@jest/globals';
import { CLI } from '../kit/server.ts';

/** The first fenced block in that language on a page of the manual, with its blanks filled in. */
export function blockOf(page, language, blanks = {}) {
  const text = readFileSync(`docs/${page}.md`, 'utf8');
  const [, block] = text.match(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm'));

  return Object.entries(blanks).reduce((filled, [blank, value]) => {
    if (!filled.includes(blank)) throw new Error(`${page}.md no longer says ${blank}`);
    return filled.replaceAll(blank, value);
  }, block);
}

/** Where `shell` runs. */
export const folder = mkdtempSync(join(tmpdir(), 'talentflow-manual-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** What a script prints. It fails if any of its commands does. */
export async function shell(script, env) {
  const npx = `npx() { shift; "${process.execPath}" "${CLI}" "$@"; }`;
  const options = { cwd: folder, env: { ...process.env, no_proxy: '*', ...env } };
  return (await promisify(execFile)('sh', ['-ec', `${npx}\n${script}`], options)).stdout;
}
