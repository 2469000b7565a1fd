import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../setup-error.ts';
import { recordedProcess, recordProcess } from './processes.ts';

type Claim = { id: string; release(): void };

const claimsIn = (folder: string): string => join(folder, 'run/owners');

/**
 * Takes the folder for this process. Each contender writes its own claim and then looks for
 * others, so two can never both win; with one lock file, both could clear a stale one.
 */
export async function claimFolder(folder: string): Promise<Claim> {
  const id = randomUUID();
  const file = join(claimsIn(folder), id);
  const release = (): void => rmSync(file, { force: true });

  for (let attempt = 1; ; attempt++) {
    recordProcess(file, process.pid);

    const others = readClaims(folder).filter((claim) => claim.id !== id);
    const rival = others.find((claim) => claim.isAlive());
    if (!rival) {
      for (const stale of others) rmSync(join(claimsIn(folder), stale.id), { force: true });

      return { id, release };
    }

    release();
    if (attempt === 4) {
      throw new SetupError(
        `TalentFlow is already running on ${folder} (process ${rival.pid}). Stop it, or set TALENTFLOW_DATA to another folder.`,
      );
    }

    // Two that start together both step back; chance decides which returns first.
    await sleep(Math.random() * 100);
  }
}

export function isClaimLive(folder: string, id: string): boolean {
  return readClaims(folder).some((claim) => claim.id === id && claim.isAlive());
}

export function isClaimed(folder: string): boolean {
  return readClaims(folder).some((claim) => claim.isAlive());
}

function readClaims(folder: string): { id: string; pid: number; isAlive(): boolean }[] {
  if (!existsSync(claimsIn(folder))) return [];

  return readdirSync(claimsIn(folder))
    .filter((name) => !name.endsWith('.partial'))
    .flatMap((id) => {
      const owner = recordedProcess(join(claimsIn(folder), id));

      return owner ? [{ id, ...owner }] : [];
    });
}
