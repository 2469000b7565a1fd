import { z } from 'zod';
import type { Shutdown } from '../workspace/shutdown.ts';
import { type Client, signIn } from './client.ts';
import { type DemoServer, startDemoServer } from './demo-server.ts';

export interface Rig {
  server: DemoServer;
  /** A recruiter whose role holds in the job's department alone. */
  recruiter: Client;
  /** The busiest job. */
  jobId: string;
}

/** The demo, ready to be grown. */
export async function buildRig(shutdown: Shutdown): Promise<Rig> {
  const server = await startDemoServer(shutdown);

  await server.db.query(`
    update policy.role_assignment
    set scope_type = 'DEPARTMENT', scope_id = (select id from identity.department where key = 'engineering')
    where user_id = (select id from identity.app_user where email = 'recruiter@demo.test')`);
  const recruiter = await signIn(server.url, 'recruiter');

  const { nodes } = await recruiter.query(
    z.object({ nodes: z.tuple([z.object({ id: z.string() })]) }),
    '{ jobs(q: "Senior Backend Engineer", first: 1) { nodes { id } } }',
  );
  return { server, recruiter, jobId: nodes[0].id };
}
