import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { candidateImports } from './entities.ts';
import { previewTable, recentImports, remarksOf, waitingOf } from './queries.ts';
import { runImport } from './run-import.ts';
import { startImport } from './start-import.ts';
import { forgetUnmatchedCvs, unmatchedCvsOf } from './unmatched-cvs.ts';

export const importsFeature: Feature<Resolvers> = {
  resources: [candidateImports],
  resolvers: {
    Query: {
      importTable: (_, { uploadId }, ctx) => previewTable(ctx, uploadId),
      candidateImport: (_, { id }, ctx) => candidateImports.load(ctx, id),
      recentCandidateImports: (_, __, ctx) => recentImports(ctx),
      candidateImportRemarks: (_, args, ctx) => remarksOf(ctx, args),
    },
    Mutation: { candidateImportStart: startImport },
    CandidateImport: {
      waitingCount: async ({ id }, _, ctx) => (await waitingOf(ctx, id))?.count ?? 0,
      unmatchedCvNames: async ({ id }, _, ctx) => (await unmatchedCvsOf(ctx, id))?.filenames ?? [],
    },
  },
  workers: [runImport],
  routines: [forgetUnmatchedCvs],
};
