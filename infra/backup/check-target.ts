// A restore writes over nothing, and shares nothing with a workspace that exists.
import { basename } from 'node:path';
import type pg from 'pg';
import { s3Store } from '../../subgraphs/kit/files/s3-store.ts';
import { isClaimed } from '../services/claim.ts';
import { SetupError } from '../setup-error.ts';
import { bucketOf, type Settings } from '../workspace/settings.ts';
import { isEmpty } from './is-empty.ts';
import { type Manifest, readList } from './manifest.ts';
import { majorVersion } from './postgres-tools.ts';
import { refuseUnfinishedRestore } from './unfinished.ts';

const SAMPLED_FILES = 100;

export function checkFolder({ dataFolder }: Settings): void {
  refuseUnfinishedRestore(dataFolder);

  const advice = 'move that folder aside, or set TALENTFLOW_DATA to another';
  if (isClaimed(dataFolder)) {
    throw new SetupError(`TalentFlow is running on ${dataFolder}. Stop it and ${advice}.`);
  }
  if (!isEmpty(dataFolder)) {
    throw new SetupError(`${dataFolder} is not empty. Stop any server on it and ${advice}.`);
  }
}

export async function checkDatabase(
  owner: pg.Client,
  { postgresVersion }: Manifest,
): Promise<void> {
  const { rows } = await owner.query(`
    select from pg_tables where schemaname not in ('pg_catalog', 'information_schema') limit 1`);
  if (rows.length > 0) {
    throw new SetupError(
      `The database ${owner.database} is not empty. Set DATABASE_URL to a new one.`,
    );
  }

  const version = await majorVersion(owner);
  if (version < postgresVersion) {
    throw new SetupError(
      `This backup needs PostgreSQL ${postgresVersion} or later, not ${version}.`,
    );
  }
}

/** In the old bucket, files from after the backup would belong to no record, and escape erasure. */
export async function checkBucket(settings: Settings, backup: string): Promise<void> {
  const s3 = bucketOf(settings);
  if (!s3) return;

  let count = 0;
  for await (const { path } of readList(backup)) {
    if (!path.startsWith('files/') || ++count > SAMPLED_FILES) return;

    if (await s3Store(s3).find(basename(path))) {
      throw new SetupError(
        `${s3.url} holds this workspace’s files already. Give TALENTFLOW_S3_URL a new prefix.`,
      );
    }
  }
}
