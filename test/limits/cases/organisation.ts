import { picture } from '../../../subgraphs/talent/channels/fixtures/mails.ts';
import { daysFromNow } from '../../kit/assignments.ts';
import { grantOf } from '../../kit/roles.ts';
import { unique } from '../../kit/workspace.ts';
import { ids, list, text } from '../fixtures/values.ts';
import { adding, counted, lowered, mutating, past, querying, requesting, upTo } from '../kinds.ts';

export const ORGANISATION = {
  avatarCharacters: upTo(
    mutating('profileUpdate', (_, length) => ({
      avatarUrl: 'data:image/png;base64,'.padEnd(length, 'A'),
    })),
  ),
  logoPixels: upTo(
    mutating('workspaceUpdate', async ({ admin }, width) => ({
      expectedVersion: (await admin.query('{ workspace { version } }')).version,
      logo: picture(width, 8).toString('base64'),
    })),
  ),
  listEntries: lowered(
    3,
    counted(
      adding('businessUnitCreate', () => ({ label: unique('Unit') }), 'identity.business_unit'),
    ),
  ),
  addressLines: upTo(
    mutating('locationCreate', (_, count) => ({
      label: unique('Office'),
      countryCode: 'GB',
      jurisdictionKey: 'uk',
      addressLines: list(count, String),
    })),
  ),
  allowedDomains: past(
    mutating('signInPolicyUpdate', (_, count) => ({
      expectedVersion: 1,
      idleMinutes: 240,
      absoluteMinutes: 600,
      allowedDomains: list(count, (index) => `office${index}.test`),
    })),
  ),
  accessGrantDays: upTo(
    mutating('accessGrantCreate', async ({ person, job }, days) =>
      grantOf(await person(null), job, { days }),
    ),
  ),

  purposeCharacters: upTo(
    requesting(({ admin, cv }, length) =>
      admin.request(`/documents/${cv.id}/content?purpose=${text(length)}`),
    ),
  ),
  auditWindowDays: upTo(
    querying(
      (_, days) =>
        `{ auditEvents(filter: { occurredFrom: "${daysFromNow(-days)}" }, first: 1) { nodes { id } } }`,
    ),
  ),
  auditExportEvents: lowered(
    3,
    past(
      mutating('auditExportCreate', () => ({
        occurredFrom: daysFromNow(-1),
        occurredTo: daysFromNow(0),
      })),
    ),
  ),
  purgeAtOnce: past(mutating('retentionPurge', (_, count) => ({ candidateIds: ids(count) }))),
  retentionMonths: upTo(
    querying((_, months) => `{ retentionPreview(covers: CANDIDATES, months: ${months}) }`),
  ),
};
