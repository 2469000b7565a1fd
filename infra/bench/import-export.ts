import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { TABLE_FORMATS } from '../../subgraphs/kit/files/table-formats.ts';
import { type Client, signIn } from './client.ts';
import type { DemoServer } from './demo-server.ts';
import { makeUpPeople } from './made-up-people.ts';
import type { Rig } from './rig.ts';

type Format = keyof typeof TABLE_FORMATS;

interface Cost {
  seconds: number;
  /** The most that the server's resident memory stood above where it began. */
  memoryGrowthMegabytes: number;
}

const SAMPLE_MS = 200;
const HEADINGS = ['Name', 'E-mail', 'Phone', 'Employer', 'City', 'Skills', 'Tags'];
const reference = z.object({ id: z.string() });

/**
 * Each file has people of its own, some of them twice, who apply to the busiest job. The exports take
 * those who were added, and leave out those who wait as suspected duplicates.
 */
export async function measureImportExport(
  { server, jobId }: Rig,
  mostRows: number,
): Promise<object> {
  const fewRows = Math.ceil(mostRows / 10);
  const people = makeUpPeople(fewRows + mostRows, 11);
  const figures: Record<number, object> = {};

  // Once a row is read its format makes no difference, and a workbook is the harder one to read.
  for (const [size, format] of [
    [fewRows, 'CSV'],
    [mostRows, 'XLSX'],
  ] as const) {
    const tag = `moved-${size}`;
    const rows = people
      .splice(0, size)
      .map(({ name, emails, phones, employers, city }) =>
        [name, emails?.[0], phones?.[0], employers?.[0]?.name, city, 'SQL; Excel', tag].map(
          (cell) => cell ?? '',
        ),
      );
    const file = await buffer(TABLE_FORMATS[format].write('People', HEADINGS, [rows]));

    await server.forgiveRequests();
    const importer = await signIn(server.url, 'hr_admin');
    const imported = await costOf(server, () => importFile(server, importer, file, jobId));

    // An export takes a recent sign-in.
    const exporter = await signIn(server.url, 'hr_admin');
    figures[size] = {
      import: { format, ...imported },
      csvExport: await costOf(server, () => exportFile(server, exporter, 'CSV', tag)),
      xlsxExport: await costOf(server, () => exportFile(server, exporter, 'XLSX', tag)),
    };
  }
  return figures;
}

async function costOf(server: DemoServer, work: () => Promise<object>): Promise<Cost> {
  const resident = (): Promise<number> => server.metric('process_resident_memory_bytes');
  const before = await resident();
  const start = performance.now();

  const working = work().then((counts) => ({
    ...counts,
    seconds: Math.round((performance.now() - start) / 100) / 10,
  }));
  let [peak, hasEnded] = [before, false];
  while (!hasEnded) {
    hasEnded = await Promise.race([working.then(() => true), sleep(SAMPLE_MS, false)]);
    peak = Math.max(peak, await resident());
  }
  return { ...(await working), memoryGrowthMegabytes: Math.round((peak - before) / 1e6) };
}

async function awaitJob({ db }: DemoServer, { id }: { id: string }): Promise<void> {
  for (; ; await sleep(SAMPLE_MS)) {
    const { rows } = await db.query('select status, error from platform.async_job where id = $1', [
      id,
    ]);
    if (rows[0].status === 'SUCCEEDED') return;
    if (rows[0].error) throw new Error(`A job failed: ${rows[0].error.code}`);
  }
}

/** From the first byte of the upload until the last row is stored. */
async function importFile(
  server: DemoServer,
  person: Client,
  file: Buffer,
  jobId: string,
): Promise<object> {
  const body = new FormData();
  body.append('file', new Blob([new Uint8Array(file)]), 'people');
  const response = await person.request('/uploads?for=import', { method: 'POST', body });
  const { uploads } = z.object({ uploads: z.tuple([reference]) }).parse(await response.json());

  const { candidateImport, asyncJob } = await person.mutate(
    z.object({ candidateImport: reference, asyncJob: reference }),
    'candidateImportStart',
    { uploadId: uploads[0].id, jobId, addsCandidates: true },
    'candidateImport { id } asyncJob { id }',
  );
  await awaitJob(server, asyncJob);

  return person.query(
    z.looseObject({}),
    'query ($id: ID!) { candidateImport(id: $id) { takenCount refusedCount waitingCount } }',
    candidateImport,
  );
}

/** From the request until the last byte of the download. */
async function exportFile(
  server: DemoServer,
  person: Client,
  format: Format,
  tag: string,
): Promise<object> {
  const { candidateExport, asyncJob } = await person.mutate(
    z.object({ candidateExport: reference, asyncJob: reference }),
    'candidateExportCreate',
    { format, filter: { tags: [tag] } },
    'candidateExport { id } asyncJob { id }',
  );
  await awaitJob(server, asyncJob);

  const input = { candidateExportId: candidateExport.id };
  const { url } = await person.mutate(
    z.object({ url: z.string() }),
    'candidateExportDownload',
    input,
    'url',
  );
  const response = await person.request(url);
  if (!response.ok) throw new Error(`The download gave ${response.status}`);
  await response.arrayBuffer();

  return person.query(
    z.looseObject({}),
    'query ($id: ID!) { candidateExport(id: $id) { rowCount } }',
    candidateExport,
  );
}
