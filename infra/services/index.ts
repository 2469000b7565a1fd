import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { claimFolder, isClaimLive } from './claim.ts';
import { prepareDataFolder, readIfPresent, writePrivately } from './data-folder.ts';
import { startNats } from './nats.ts';
import { startPostgres } from './postgres.ts';

export { chromiumPath } from './programs/chromium.ts';

type ServiceUrls = { databaseUrl: string; natsUrl: string };

export type Services = ServiceUrls & { stop(): Promise<void> };

const announcement = z.object({ claim: z.string(), databaseUrl: z.string(), natsUrl: z.string() });
const announcementIn = (folder: string): string => join(folder, 'run/services.json');

/** Starts PostgreSQL and NATS in the data folder, each only if its URL is not given. */
export async function startServices(
  dataFolder: string,
  given: Partial<ServiceUrls> = {},
  { connections = 300 } = {},
): Promise<Services> {
  const folder = resolve(dataFolder);
  prepareDataFolder(folder);

  // With nothing to run here, several processes may share the folder, as split services do.
  if (given.databaseUrl && given.natsUrl) {
    return { databaseUrl: given.databaseUrl, natsUrl: given.natsUrl, async stop() {} };
  }

  const claim = await claimFolder(folder);
  const database = given.databaseUrl
    ? external(given.databaseUrl)
    : startPostgres(folder, connections);
  const nats = given.natsUrl ? external(given.natsUrl) : startNats(folder);

  async function stopAll(): Promise<void> {
    rmSync(announcementIn(folder), { force: true });
    await Promise.allSettled([nats, database].map(async (service) => (await service).stop()));
    claim.release();
  }

  try {
    const [{ url: databaseUrl }, { url: natsUrl }] = await Promise.all([database, nats]);
    const urls = { databaseUrl, natsUrl };
    writePrivately(announcementIn(folder), JSON.stringify({ claim: claim.id, ...urls }));

    let stopped: Promise<void> | undefined;
    return { ...urls, stop: () => (stopped ??= stopAll()) };
  } catch (error) {
    await stopAll();
    throw error;
  }
}

/** The URLs of the services that a live process runs for this folder, or null. */
export function runningServices(dataFolder: string): ServiceUrls | null {
  const text = readIfPresent(announcementIn(dataFolder));
  if (!text) return null;

  const { claim, ...urls } = announcement.parse(JSON.parse(text));

  return isClaimLive(dataFolder, claim) ? urls : null;
}

async function external(url: string): Promise<{ url: string; stop(): Promise<void> }> {
  return { url, async stop() {} };
}
