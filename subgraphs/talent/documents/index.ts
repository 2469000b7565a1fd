import { CONFIDENT, headingsOf } from '../../kit/contracts/cv.ts';
import { type Feature, referenceValue } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { documents, parseAttempts } from './entities.ts';
import { issueLink } from './issue-link.ts';
import { isMislabelled } from './mislabelled.ts';
import { parseDocument } from './parse-document.ts';
import { drawPreview, previewDocument, sweepPreviews } from './preview-document.ts';
import {
  attemptsOfDocument,
  correctedReadingOf,
  cvOfApplication,
  documentsOf,
  documentsOfOffer,
  fileOf,
  isReadable,
  parsedBy,
  readingOf,
  removedDocumentsOf,
  seriesOf,
  versionsIn,
} from './queries.ts';
import { reparseDocument } from './reparse-document.ts';
import { scanDocument, scanDocuments } from './scan-documents.ts';
import { softDeleteDocument } from './soft-delete-document.ts';
import { uploadDocument } from './upload-document.ts';

export const documentsFeature: Feature<Resolvers> = {
  resources: [documents, parseAttempts],

  resolvers: {
    Query: { document: (_, { id }, ctx) => documents.load(ctx, id) },
    Mutation: {
      documentUpload: uploadDocument,
      documentReparse: reparseDocument,
      documentSoftDelete: softDeleteDocument,
    },
    Candidate: {
      documents: ({ id }, _, ctx) => documentsOf(ctx, id),
      removedDocuments: ({ id }, _, ctx) => removedDocumentsOf(ctx, id),
    },
    Offer: { documents: ({ id }, _, ctx) => documentsOfOffer(ctx, id) },
    Application: { cv: ({ id }, _, ctx) => cvOfApplication(ctx, id) },
    Document: {
      type: (document, _, ctx) => referenceValue(ctx, 'document_type', document.typeKey),
      filename: async (document, _, ctx) => (await fileOf(ctx, document)).filename,
      mimeType: async (document, _, ctx) => (await fileOf(ctx, document)).mimeType,
      isMislabelled: async (document, _, ctx) => isMislabelled(await fileOf(ctx, document)),
      byteSize: async (document, _, ctx) => (await fileOf(ctx, document)).byteSize,
      sha256: async (document, _, ctx) => (await fileOf(ctx, document)).sha256,
      scanStatus: async (document, _, ctx) => (await fileOf(ctx, document)).scanStatus,
      versions: (document, _, ctx) => versionsIn(ctx, seriesOf(document)),
      offer: ({ offerId }) => (offerId ? { id: offerId } : null),
      retentionClass: ({ candidateId }) => (candidateId ? 'CANDIDATE_RECORD' : 'ARRIVAL'),
      isQuarantined: (document) => document.quarantinedAt !== null,
      latestParseAttempt: async ({ id }, _, ctx) => (await attemptsOfDocument(ctx, id))[0],
      downloadUrl: async (document, _, ctx) =>
        (await isReadable(ctx, document)) ? `/documents/${document.id}/content` : null,
      previewUrl: async (document, _, ctx) =>
        (await isReadable(ctx, document)) ? `/documents/${document.id}/preview` : null,
      text: async (document, _, ctx) => (await readingOf(ctx, document))?.text,
      parse: (document, _, ctx) => correctedReadingOf(ctx, document),
    },
    ParseAttempt: { parsed: (attempt, _, ctx) => parsedBy(ctx, attempt) },
    ParsedCv: { headings: headingsOf },
    ParsedField: { isDoubtful: ({ confidence }) => confidence < CONFIDENT },
  },

  workers: [parseDocument, scanDocument, drawPreview],
  routines: [scanDocuments, sweepPreviews],
  procedures: [issueLink, previewDocument],
};
