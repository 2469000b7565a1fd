import { downloadLink, type Feature, referenceValue } from '../../kit/index.ts';
import { candidateOf } from '../applications.ts';
import { standingApprovalOf } from '../approvals/queries.ts';
import type { Resolvers } from '../generated.ts';
import { recordResponse } from './answer-offer.ts';
import { approveOffer, rejectOffer, submitOffer } from './approve-offer.ts';
import { mailOffer, mailWithdrawal, wordOfferMail, wordWithdrawalMail } from './candidate/mail.ts';
import { publicOffer, respondByLink } from './candidate/public-offer.ts';
import { createOffer, reviseOffer } from './draft-offer.ts';
import { expireOffers, withdrawOffer, withdrawWithApplication } from './end-offer.ts';
import { offers, offerVersions, type ReportingAmountsRow } from './entities.ts';
import { extendExpiry, issueOffer } from './issue-offer.ts';
import { lettersOf, offerLetters, offerTemplates } from './letters/entities.ts';
import { generateLetter, makeLetter } from './letters/generate-letter.ts';
import { latestTemplates, saveTemplate, TEMPLATE_CHANGED } from './letters/templates.ts';
import {
  listOffers,
  mailStatusOf,
  offerOfVersion,
  offersOf,
  statusHistoryOf,
  statusIn,
  versionCountOf,
  versionsOf,
} from './queries.ts';
import { exchangeRates, listRates, removeRate, setRate } from './rates/exchange-rates.ts';

const sums = {
  baseSalary: ({ baseAmount: amount, currencyCode }: ReportingAmountsRow) => ({
    amount,
    currencyCode,
  }),
  totalAnnualCost: ({ totalAmount: amount, currencyCode }: ReportingAmountsRow) => ({
    amount,
    currencyCode,
  }),
};

export const offersFeature: Feature<Resolvers> = {
  resources: [offers, offerVersions, offerLetters, offerTemplates, exchangeRates],

  resolvers: {
    Query: {
      offer: (_, { id }, ctx) => offers.load(ctx, id),
      offers: (_, args, ctx) => listOffers(ctx, args),
      offerTemplates: (_, __, ctx) => latestTemplates(ctx),
      exchangeRates: (_, args, ctx) => listRates(ctx, args),
      publicOffer: (_, { token }, ctx) => publicOffer(ctx, token),
    },
    Mutation: {
      offerCreate: createOffer,
      offerRevise: reviseOffer,
      offerSubmit: submitOffer,
      offerApprove: approveOffer,
      offerReject: rejectOffer,
      offerGenerateLetter: generateLetter,
      offerIssue: issueOffer,
      offerWithdraw: withdrawOffer,
      offerRecordResponse: recordResponse,
      offerExtendExpiry: extendExpiry,
      offerTemplateSave: saveTemplate,
      exchangeRateSet: setRate,
      exchangeRateRemove: removeRate,
      publicOfferRespond: respondByLink,
    },
    Application: {
      offers: ({ id }, _, ctx) => offersOf(ctx, id),
      offerCount: async ({ id }, _, ctx) => (await offersOf(ctx, id)).length,
    },
    Approval: { offer: ({ subjectId }, _, ctx) => offerOfVersion(ctx, subjectId) },
    Offer: {
      candidate: ({ applicationId }, _, ctx) => candidateOf(ctx, applicationId),
      versions: ({ id }, _, ctx) => versionsOf(ctx, id),
      versionCount: ({ id }, _, ctx) => versionCountOf(ctx, id),
      statusHistory: ({ id }, _, ctx) => statusHistoryOf(ctx, id),
      mailStatus: (offer, _, ctx) => mailStatusOf(ctx, offer),
    },
    OfferStatusInterval: { status: statusIn },
    OfferVersion: {
      ...sums,
      reportingAmounts: ({ reporting }) => reporting,
      approval: ({ id }, _, ctx) => standingApprovalOf(ctx, id),
      letter: async ({ id }, _, ctx) => (await lettersOf(ctx, id))[0],
      grade: ({ gradeKey }, _, ctx) => (gradeKey ? referenceValue(ctx, 'grade', gradeKey) : null),
      employmentType: (version, _, ctx) =>
        referenceValue(ctx, 'employment_type', version.employmentTypeKey),
    },
    ReportingAmounts: sums,
    PayComponent: {
      kind: ({ componentKey }, _, ctx) => referenceValue(ctx, 'pay_component', componentKey),
      value: ({ amount, currencyCode }) => ({ amount, currencyCode }),
    },
    OfferLetter: { downloadUrl: ({ fileId }, _, ctx) => downloadLink(ctx, fileId) },
  },

  workers: [makeLetter, mailOffer, mailWithdrawal, withdrawWithApplication],
  routines: [expireOffers],
  procedures: [wordOfferMail, wordWithdrawalMail],

  constraints: {
    one_offer_template_version: TEMPLATE_CHANGED,
    one_live_offer: {
      path: null,
      code: 'live_offer_exists',
      message: 'This application has an offer under way. Revise or withdraw that one.',
    },
    only_a_person_issues: {
      path: null,
      code: 'issue_requires_human_actor',
      message: 'Only a person can issue an offer.',
    },
    one_rate_a_day: {
      path: 'asOfDate',
      code: 'rate_exists',
      message: 'Someone has just set this rate. Look at the table again.',
    },
  },
};
