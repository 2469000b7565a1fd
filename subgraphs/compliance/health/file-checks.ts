import { randomUUID } from 'node:crypto';
import { statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clamdVersion } from '../../kit/files/clamd.ts';
import { type Context, DAY, explainFailure, fileStore, sql } from '../../kit/index.ts';
import { counted, type Finding } from './finding.ts';

const GIGABYTE = 1e9;
const STALE_SIGNATURES_MS = 7 * DAY;

const SCREEN_ONLY =
  'The built-in screen refuses executables, macros and archive bombs. It is not a virus scan.';

export async function checkStorage({ config, log }: Context): Promise<Finding> {
  try {
    await writeFile(join(config.dataFolder, 'write-check'), 'ok', { flush: true });
  } catch {
    return ['FAILING', 'The data folder cannot be written to, so uploads fail. Check its disk.'];
  }

  if (config.s3) {
    const [store, id] = [fileStore(config), randomUUID()];
    try {
      await store.put(id, Buffer.from('ok'));
      await store.get(id).finally(() => store.remove(id));
    } catch (error) {
      return ['FAILING', explainFailure(error, log).message];
    }
  }

  const { bavail, bsize } = await statfs(config.dataFolder);
  const free = (bavail * bsize) / GIGABYTE;
  const bucket = config.s3 ? 'The S3 bucket takes and returns files. ' : '';
  return [free < 1 ? 'WARNING' : 'OK', `${bucket}The data folder has ${free.toFixed(1)} GB free.`];
}

export async function checkScanner({ config: { clamd }, db }: Context): Promise<Finding> {
  const [{ closed, errors } = { closed: 0, errors: 0 }] = await db.query<{
    closed: number;
    errors: number;
  }>(sql`
    select count(*) as closed, count(*) filter (where scan_status = 'ERROR') as errors
    from platform.file
    where scan_status in ('PENDING', 'ERROR') and id in (select file_id from talent.shared_document_file)`);
  const waiting = `${counted(closed, 'file')} cannot be opened until scanned.`;

  if (!clamd)
    return closed > 0 ? ['WARNING', `ClamAV is no longer set up. ${waiting}`] : ['OK', SCREEN_ONLY];

  const version = await clamdVersion(clamd).catch(() => null);
  if (!version) return ['FAILING', `ClamAV cannot be reached, so no new CV is read. ${waiting}`];

  const [engine, , date = ''] = version.split('/');
  if (errors > 0)
    return ['WARNING', `${engine} could not check ${counted(errors, 'file')}. See its log.`];
  return Date.now() - Date.parse(date) < STALE_SIGNATURES_MS
    ? ['OK', `${engine} scans every document.`]
    : [
        'WARNING',
        `${engine} scans every document, but has no official signatures from the last week.`,
      ];
}
