import {
  type Context,
  historyLoader,
  type Interval,
  type Page,
  rowLoader,
  sql,
} from '../../kit/index.ts';
import type { OfferStatus, QueryOffersArgs } from '../generated.ts';
import { type OfferRow, offers, offerVersions } from './entities.ts';
import { BEFORE_ISSUE, WITH_CANDIDATE } from './lifecycle.ts';

export type OfferStatusIntervalRow = Interval;

const STATUSES: OfferStatus[] = [
  ...BEFORE_ISSUE,
  ...WITH_CANDIDATE,
  'ACCEPTED',
  'DECLINED',
  'WITHDRAWN',
  'EXPIRED',
];

export function listOffers(ctx: Context, args: QueryOffersArgs): Promise<Page<OfferRow>> {
  const { applicationId, jobId, status, createdFrom, createdTo, expiringWithinDays } =
    args.filter ?? {};

  return offers.page(ctx, args, {
    where: [
      applicationId && sql`offer.application_id = ${applicationId}`,
      jobId && sql`offer.job_id = ${jobId}`,
      status && sql`offer.status = any(${status})`,
      createdFrom && sql`offer.created_at >= ${createdFrom}`,
      createdTo && sql`offer.created_at <= ${createdTo}`,
      expiringWithinDays != null &&
        sql`offer.status = any(${WITH_CANDIDATE})
          and offer.expiry_at - now() <= make_interval(days => ${expiringWithinDays})`,
    ],
    sort: { by: [sql`offer.created_at`], descending: true },
  });
}

export const offersOf = offers.listBy('applicationId', sql`created_at desc`);
export const versionsOf = offerVersions.listBy('offerId', sql`version_no desc`);
export const statusHistoryOf = historyLoader('hiring.offer_status_history');

export function statusIn({ value }: Interval): OfferStatus {
  return STATUSES.find((status) => status === value) ?? 'DRAFT';
}

const versionCounts = rowLoader<{ offerId: string; count: number }>(
  ({ db }, ids) =>
    db.query(sql`
      select offer_id, count(*)::integer from hiring.offer_version
      where offer_id = any(${ids}) group by offer_id`),
  (row) => row.offerId,
);

export async function versionCountOf(ctx: Context, offerId: string): Promise<number> {
  return (await versionCounts(ctx, offerId))?.count ?? 0;
}

const latestMails = rowLoader<{ id: string; status: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select distinct on (offer.id) offer.id, message.status
      from hiring.offer join talent.shared_message message using (application_id)
      where offer.id = any(${ids}) and source_name = 'offerMail' and subject_id = current_version_id::text
      order by offer.id, message.created_at desc`),
  (row) => row.id,
);

export async function mailStatusOf(ctx: Context, offer: OfferRow): Promise<string | null> {
  return offer.issuedAt && ((await latestMails(ctx, offer.id))?.status ?? 'QUEUED');
}

export async function offerOfVersion(ctx: Context, versionId: string): Promise<OfferRow | null> {
  const version = await offerVersions.load(ctx, versionId);
  return version && offers.load(ctx, version.offerId);
}
