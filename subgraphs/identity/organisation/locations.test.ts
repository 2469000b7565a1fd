import { beforeAll, expect, test } from '@jest/globals';
import { openJob } from '../../../test/kit/jobs.ts';
import { changeOf, create } from '../../../test/kit/organisation.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

const deactivate = (what, row) =>
  admin.refusal(`${what}Update`, changeOf(what, row, { isActive: false }));

test.each(['+05:00', 'PST', 'IST'])(
  'every fault is named at once, and %s is no zone',
  async (zone) => {
    const { userErrors } = await admin.attempt('locationCreate', {
      label: 'Nowhere',
      countryCode: 'ZZ',
      defaultTimeZone: zone,
      defaultCurrencyCode: 'ABC',
      regionId: 'none',
    });

    expect(userErrors.map(({ path }) => path).toSorted()).toEqual([
      'countryCode',
      'defaultCurrencyCode',
      'defaultTimeZone',
      'regionId',
    ]);
  },
);

test('each country is one of ISO 3166, and its zone one that can be chosen', async () => {
  const countries = await admin.query('{ countries { code defaultTimeZone defaultCurrencyCode } }');
  const zones = [null, ...(await admin.query('{ timeZones }'))];

  expect(countries).toHaveLength(249);
  expect(countries.filter(({ defaultTimeZone }) => !zones.includes(defaultTimeZone))).toEqual([]);
  expect(countries).toEqual(
    expect.arrayContaining([
      { code: 'US', defaultTimeZone: 'America/New_York', defaultCurrencyCode: 'USD' },
      { code: 'NO', defaultTimeZone: 'Europe/Oslo', defaultCurrencyCode: 'NOK' },
    ]),
  );
});

test('a location is found by region, country and city, and keeps what an edit leaves out', async () => {
  const region = await create(admin, 'region');
  const addressLines = ['Rua "A", 12', '{2.º} \\ andar'];
  const place = { regionId: region.id, countryCode: 'br', city: 'São Paulo', addressLines };
  const location = await create(admin, 'location', place);
  await admin.mutate('locationUpdate', changeOf('location', location, { postalCode: '01000' }));

  const found = await admin.query(
    `query ($id: ID) { locations(q: "sao", filter: { regionId: $id, countryCode: "BR" }) {
      addressLines country { name } region { locationCount } } }`,
    { id: region.id },
  );
  expect(found).toEqual([
    { addressLines, country: { name: 'Brazil' }, region: { locationCount: 1 } },
  ]);
});

test('a region or location that is in use cannot be deactivated', async () => {
  const region = await create(admin, 'region');
  const location = await create(admin, 'location', { regionId: region.id });
  await openJob(admin, await workspace.department(), { locationId: location.id });

  expect(await deactivate('location', location)).toEqual(['location_has_open_requisitions']);
  expect(await deactivate('region', region)).toEqual(['region_has_active_locations']);

  await admin.mutate('locationUpdate', changeOf('location', location, { regionId: null }));
  expect(await deactivate('region', region)).toEqual([]);
});

test('a change of jurisdiction warns, and is an audit event of its own', async () => {
  const location = await create(admin, 'location', { jurisdictionKey: 'uk' });
  const payload = await admin.mutate(
    'locationUpdate',
    changeOf('location', location, { jurisdictionKey: 'eea' }),
    'warnings location { retentionPolicyKey }',
  );

  expect(payload).toEqual({
    warnings: [expect.stringContaining('future records')],
    location: { retentionPolicyKey: 'eea' },
  });
  expect(
    await workspace.sql(
      `select facts from compliance.audit_event
       where action = 'location.jurisdiction_changed' and entity_id = $1`,
      [location.id],
    ),
  ).toEqual([{ facts: { jurisdiction_key: { from: 'uk', to: 'eea' } } }]);
});
