import type { Wording } from './wording.ts';

export const OFFERS: Wording[] = [
  ['offer.issued', 'issued the offer for {application}'],
  ['offer.created', 'drafted an offer for {application}'],
  ['offer_version.created', 'revised the offer for {application}'],
  [
    'offer.updated',
    'accepted the offer for {application}',
    { status: 'ACCEPTED', operation: 'publicOfferRespond' },
  ],
  [
    'offer.updated',
    'recorded that the offer for {application} was accepted',
    { status: 'ACCEPTED' },
  ],
  ['offer.updated', 'marked the offer for {application} as declined', { status: 'DECLINED' }],
  ['offer.updated', 'opened talks on the offer for {application}', { status: 'NEGOTIATING' }],
  ['offer.updated', 'withdrew the offer for {application}', { status: 'WITHDRAWN' }],
  ['offer.updated', 'let the offer for {application} expire', { status: 'EXPIRED' }],
  ['offer.updated', 'extended the offer for {application}', { operation: 'offerExtendExpiry' }],
  ['offer_letter.created', 'made the offer letter for {application}'],
  ['approval.step_approved', 'approved the offer for {application}', { kind: 'OFFER' }],
  ['approval.step_rejected', 'rejected the offer for {application}', { kind: 'OFFER' }],
  ['approval.created', 'asked for the offer for {application} to be approved', { kind: 'OFFER' }],
];
