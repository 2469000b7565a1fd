// This folder runs before anything is installed, so it is plain JavaScript with no dependencies.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSteps } from './build.js';
import { installStep } from './install.js';
import { inTurn } from './turn.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isInstalledPackage = !existsSync(join(root, 'infra/cli/main.ts'));

/** Installs and builds whatever is missing or stale. If it cannot, it says why and gives false. */
export async function getReady({ web }) {
  try {
    checkNodeVersion();
    if (isInstalledPackage) return true;

    const steps = [installStep(root), ...buildSteps(root, { web })];
    if (steps.every((step) => step.isDone())) return true;

    await inTurn(join(root, 'dist/turns'), async () => {
      for (const step of steps) if (!step.isDone()) await step.run();
    });

    return true;
  } catch (error) {
    console.error(error.message);
    return false;
  }
}

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;

  throw new Error(
    `TalentFlow does not run on Node.js ${process.versions.node}. Install Node.js 20.19, or 22.12 or later.`,
  );
}
