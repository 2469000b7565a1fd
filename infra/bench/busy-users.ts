import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { cvFile } from '../demo/cv-files.ts';
import { signIn } from './client.ts';
import { copy } from './grow.ts';
import type { Rig } from './rig.ts';
import { board } from './screens/board.ts';
import { profile } from './screens/profile.ts';
import { rankedList } from './screens/ranked-list.ts';
import { inTurn, type Screen } from './screens/screen.ts';
import { search } from './screens/search.ts';
import { stageMove } from './screens/stage-move.ts';
import { type Timing, timingOf } from './timing.ts';
import { twoPageApplicant, upload } from './upload-to-score.ts';

const [USERS, CVS] = [25, 500];
const PAUSE_MS = 3000;
const MOST_ROUNDS = 25;
const QUIET_MS = 30_000;
const ROUND = [rankedList, profile, search, profile, stageMove, board, profile];

type Figures = Timing & { screens: number; errors: number; firstError?: string };

/** Recruiters who each open a screen every three seconds, alone and then beside an upload of CVs. */
export async function measureBusyUsers(rig: Rig): Promise<object> {
  const files = [];
  for (let number = 0; number < CVS; number++) {
    files.push((await cvFile(twoPageApplicant(5000 + number), 'pdf')).bytes);
  }
  const rounds = await roundsOfRecruiters(rig);

  await workUntil(rounds, sleep(QUIET_MS / 2));
  const alone = await workUntil(rounds, sleep(QUIET_MS));

  const began = performance.now();
  const duringImport = await workUntil(rounds, importCvs(rig, files));
  const importSeconds = Math.round((performance.now() - began) / 1000);
  return { users: USERS, cvs: CVS, alone, duringImport, importSeconds };
}

async function roundsOfRecruiters(rig: Rig): Promise<Screen[][]> {
  const { db, url } = rig.server;
  const original = `(select id from identity.app_user where email = 'recruiter@demo.test')`;

  await copy(
    db,
    'identity.app_user',
    `identity.app_user model, generate_series(1, ${USERS}) number where model.id = ${original}`,
    { id: 'gen_random_uuid()', email: `'busy' || number || '@demo.test'` },
  );
  await copy(
    db,
    'policy.role_assignment',
    `policy.role_assignment model, identity.app_user busy
     where model.user_id = ${original} and busy.email like 'busy%@demo.test'`,
    { id: 'gen_random_uuid()', user_id: 'busy.id' },
  );

  const rounds = [];
  for (let number = 1; number <= USERS; number++) {
    await rig.server.forgiveRequests();
    const own = { ...rig, recruiter: await signIn(url, `busy${number}`) };

    const round = [];
    for (const prepare of ROUND) round.push(await prepare(own, MOST_ROUNDS));
    rounds.push(round);
  }
  return rounds;
}

async function workUntil(rounds: Screen[][], end: Promise<unknown>): Promise<Figures> {
  const ended = new AbortController();
  const durations: number[] = [];
  const errors: string[] = [];

  async function work(round: Screen[], user: number): Promise<void> {
    await sleep((PAUSE_MS * user) / rounds.length);

    for (let step = user; !ended.signal.aborted; step++) {
      const began = performance.now();
      await inTurn(round, step)
        .open(step + user)
        .catch((error: Error) => errors.push(error.message));

      durations.push(performance.now() - began);
      await sleep(Math.max(0, began + PAUSE_MS - performance.now()));
    }
  }

  await Promise.all([end.finally(() => ended.abort()), ...rounds.map(work)]);
  return {
    ...timingOf(durations),
    screens: durations.length,
    errors: errors.length,
    firstError: errors[0],
  };
}

/** Until the last of them has been read, filed and scored. */
async function importCvs({ server, recruiter, jobId }: Rig, files: Uint8Array[]): Promise<void> {
  const uploadIds = [];
  for (const bytes of files) uploadIds.push(...(await upload(recruiter, bytes)));
  await recruiter.mutate(z.unknown(), 'intakeUpload', { uploadIds, jobId, addToJob: true });

  const unfinished = `
    select from platform.async_job
    where status in ('QUEUED', 'RUNNING') and run_at <= now() - interval '1 second' limit 1`;
  do await sleep(1500);
  while ((await server.db.query(unfinished)).rowCount);
}
