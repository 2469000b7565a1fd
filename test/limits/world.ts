import { mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGraph } from '../../subgraphs/talent/channels/fixtures/graph.ts';
import { createChannel } from '../kit/channels.ts';
import { apply, uploadCv } from '../kit/intake.ts';
import { openJob } from '../kit/jobs.ts';
import { startModel } from '../kit/model.ts';
import { upToDate } from '../kit/scoring.ts';
import { ownWorkspace } from '../kit/workspace.ts';

export const HEAP_CAP = '--max-old-space-size=320';

const LOWERING = new URL('fixtures/lowering.js', import.meta.url);

/** One server under a cap on its heap, with what most cases need, and stand-ins on loopback. */
export async function startWorld() {
  const folder = mkdtempSync(join(JSON.parse(process.env.TEST_SERVICES).folder, 'limits-'));
  const loweredFile = join(folder, 'lowered.json');

  // By renaming, so that the server never reads half of it.
  function lower(limits) {
    writeFileSync(`${loweredFile}.next`, JSON.stringify(limits));
    renameSync(`${loweredFile}.next`, loweredFile);
  }
  lower({});

  const [graph, model] = [await startGraph(), await startModel()];
  const workspace = await ownWorkspace({
    env: {
      NODE_OPTIONS: `${HEAP_CAP} --import=${LOWERING}`,
      TEST_LOWERED_LIMITS: loweredFile,
      TALENTFLOW_GRAPH_URL: graph.url,
      TALENTFLOW_GRAPH_LOGIN_URL: graph.url,
      TALENTFLOW_WEBHOOK_HOSTS: '127.0.0.1',
      TALENTFLOW_INCIDENT: 'INC-1',
    },
  });

  return {
    ...workspace,
    ...(await furnish(workspace, graph)),
    folder,
    lower,
    graph,
    model,

    /** By force, since a server that is stuck would hear nothing else. */
    async end() {
      await workspace.stop('SIGKILL');
      graph.stop();
      model.stop();
    },
  };
}

async function furnish({ admin, sql, department, person }, graph) {
  const place = await department();
  const job = await openJob(admin, place);
  const [first, second] = [await apply(admin, job), await apply(admin, job)];
  for (const { application } of [first, second]) await upToDate(admin, application);

  // So that each reading of the mailbox is a case's own.
  await sql(`insert into platform.routine values ('poll_mailboxes', 'infinity')
             on conflict (name) do update set due_at = excluded.due_at`);
  const mailbox = await createChannel(admin, {
    kind: 'GRAPH',
    secret: graph.secret,
    graph: { tenantId: 'our-tenant', clientId: 'app', mailbox: 'jobs@company.test' },
  });

  return {
    place,
    job,
    application: first.application,
    candidate: first.candidate,
    cv: first.intake.cv,
    second,
    waiting: await uploadCv(admin),
    colleague: await person('interviewer'),
    mailbox,
  };
}
