import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Persona } from './persona.ts';

const JOB = 'query ($id: ID!) { asyncJob(id: $id) { isFinished status } }';
const job = z.object({ isFinished: z.boolean(), status: z.string() });

/** Waits for a piece of background work, which must succeed. */
export async function jobDone(person: Persona, id: string): Promise<void> {
  for (; ; await sleep(50)) {
    const { isFinished, status } = await person.query(job, JOB, { id });
    if (status === 'SUCCEEDED') return;
    if (isFinished) throw new Error(`The demo could not be made: a job ended as ${status}`);
  }
}
