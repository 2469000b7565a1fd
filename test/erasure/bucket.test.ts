import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startBucket } from '../../subgraphs/kit/files/fixtures/bucket.ts';
import { auditVerify } from '../kit/audit.ts';
import { ageArrival, erase, packageOf, purgeArrivals } from '../kit/erasure.ts';
import { exportCandidates } from '../kit/imports.ts';
import { cvText, resolveIntake, uploadCv } from '../kit/intake.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { holding, placesOf } from './fixtures/places.ts';

let bucket, workspace, admin;

beforeAll(async () => {
  bucket = await startBucket();
  workspace = await ownWorkspace({ env: bucket.environment });
  admin = workspace.admin;
}, 120_000);

afterAll(async () => {
  await workspace.stop();
  bucket.stop();
});

const objects = () => [...bucket.objects.values()].map(String);
const cvOf = (surname) =>
  cvText({ name: `Edda ${surname}`, email: `edda@${surname.toLowerCase()}.test` });
const traces = async (marker) =>
  holding({ ...(await placesOf(workspace)), bucket: objects().join() }, marker);

test('an erased person’s objects leave the bucket, and a bystander’s stay', async () => {
  const kept = cvText();
  await resolveIntake(admin, await uploadCv(admin, { cv: kept }));
  const { candidate } = await resolveIntake(admin, await uploadCv(admin, { cv: cvOf('Vorquist') }));
  await exportCandidates(admin);
  await packageOf(admin, candidate);
  expect(objects()).toHaveLength(4);
  expect(objects().filter((text) => /vorquist/i.test(text)).length).toBeGreaterThan(1);

  await erase(admin, candidate);

  expect(objects()).toEqual([kept]);
  expect(await traces(/vorquist/i)).toEqual([]);
});

test('a purged arrival leaves no marker, and the audit chain still verifies', async () => {
  const arrival = await uploadCv(admin, { cv: cvOf('Quellmar') });
  await resolveIntake(admin, arrival, {
    kind: 'REJECT_UNUSABLE',
    rejectReasonKey: 'other',
    note: 'Quellmar withdrew',
  });
  await ageArrival(workspace, arrival, 25);
  expect(await traces(/quellmar/i)).toEqual(
    expect.arrayContaining(['bucket', 'compliance.audit_detail']),
  );

  await purgeArrivals(admin, [arrival]);

  expect(await traces(/quellmar/i)).toEqual([]);
  expect(await auditVerify(workspace.environment)).toMatchObject({ code: 0 });
});
