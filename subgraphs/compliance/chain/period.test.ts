import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobEnd } from '../../../test/kit/async-jobs.ts';
import { auditVerify, sentences } from '../../../test/kit/audit.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

const VERDICT = '{ eventCount problem { kind } }';

let workspace, admin, early, middle, late;

/** Keeps the checkpoint of all that has happened, as the end of an hour does. */
async function keepCheckpoint() {
  const folder = join(workspace.dataFolder, 'audit');
  await workspace.department();

  let line;
  await eventually(async () => {
    const waiting = await workspace.sql('select from compliance.audit_unsealed');
    const [{ head }] = await workspace.sql(
      'select max(position)::int as head from compliance.audit_seal',
    );
    line = waiting.length === 0 && readFileSync(join(folder, 'latest.json'), 'utf8');
    return line && JSON.parse(line).position === head;
  });
  appendFileSync(join(folder, 'checkpoints.jsonl'), line);
}

/** A period with one event, and a checkpoint after it. */
async function pass(action) {
  const occurredFrom = new Date();
  await workspace.sql(
    `select pg_sleep(0.01), compliance.record_event($1, null, '{}'), pg_sleep(0.01)`,
    [action],
  );
  const occurredTo = new Date();

  await keepCheckpoint();
  return { occurredFrom, occurredTo };
}

beforeAll(async () => {
  workspace = await ownWorkspace();
  ({ admin } = workspace);
  early = await pass('sample.early');
  middle = await pass('sample.middle');
  late = await pass('sample.late');
});
afterAll(() => workspace.stop());

async function verify(period) {
  await jobEnd(admin, (await admin.mutate('auditLogVerify', period, 'asyncJob { id }')).asyncJob);
  return (await admin.query(`{ auditIntegrity { periodVerifications ${VERDICT} } }`))
    .periodVerifications[0];
}

test('a period is verified from the checkpoints around it, without the rest', async () => {
  const [{ count }] = await workspace.sql(
    'select count(*)::int from compliance.audit_event where occurred_at between $1 and $2',
    [middle.occurredFrom, late.occurredFrom],
  );

  expect(await verify(middle)).toEqual({ eventCount: count, problem: null });
  expect(await sentences(admin, { action: 'audit_verification.created' })).toContainEqual(
    expect.stringContaining('found one period of the audit log intact'),
  );
});

test('a period has two ends, in order', async () => {
  const { occurredFrom, occurredTo } = middle;
  const refusal = (input) => admin.refusal('auditLogVerify', input);

  expect(await refusal({ occurredFrom })).toEqual(['required_with']);
  expect(await refusal({ occurredFrom: occurredTo, occurredTo: occurredFrom })).toEqual([
    'end_before_start',
  ]);
});

test('an event that was dated out of its period is found there, and spoils no other', async () => {
  await workspace.sql(`set session_replication_role = replica;
    update compliance.audit_event set occurred_at = '2001-01-01' where action = 'sample.middle'`);

  expect((await verify(middle)).problem).toEqual({ kind: 'EDITED' });
  expect((await verify(early)).problem).toBeNull();
  expect((await verify(late)).problem).toBeNull();

  // Nor does a sound period make up for it.
  expect(await admin.query('{ systemHealth { key status } }')).toContainEqual({
    key: 'audit_chain',
    status: 'FAILING',
  });
});

test('the command verifies one month', async () => {
  const ofMonth = (month) => auditVerify(workspace.environment, '--month', month);

  expect(await ofMonth('2001-02')).toEqual({ code: 0, output: expect.stringMatching(/^Intact/) });
  expect(await ofMonth(middle.occurredFrom.toISOString().slice(0, 7))).toEqual({
    code: 1,
    output: expect.stringMatching(/^Not intact.*sample\.middle.*was edited/),
  });
  expect(await ofMonth('March')).toEqual({
    code: 1,
    output: expect.stringContaining('such as 2025-03'),
  });
});
