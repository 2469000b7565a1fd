import type { Shutdown } from '../workspace/shutdown.ts';
import { measureBusyUsers } from './busy-users.ts';
import { measureDuplicateScan } from './duplicate-scan.ts';
import { measureEarlierCandidates } from './earlier-candidates.ts';
import { measureFirstScreen } from './first-screen.ts';
import { measureImportExport } from './import-export.ts';
import { measureParsing } from './parsing.ts';
import { measureFederationCost } from './plain-schema.ts';
import { measureRanking, measureScoring } from './ranking.ts';
import { measureRescore } from './rescore.ts';
import type { Rig } from './rig.ts';
import { measureScreens } from './screens/index.ts';
import { measureSearch } from './search.ts';
import { measureSubmissions } from './submissions.ts';
import { measureUploadToScore } from './upload-to-score.ts';

export type OnServer = (
  rig: Rig,
  given: { shutdown: Shutdown; submissions: number; importRows: number },
) => Promise<object>;

export const WITHOUT_SERVER: Record<string, () => Promise<object> | object> = {
  parsing: measureParsing,
  ranking: measureRanking,
  scoring: measureScoring,
  duplicateScan: measureDuplicateScan,
};

export const AT_EVERY_SIZE: Record<string, OnServer> = {
  screens: measureScreens,
  memory: async ({ server }) => ({
    residentMegabytes: Math.round((await server.metric('process_resident_memory_bytes')) / 1e6),
  }),
};

export const AT_ONE_SIZE: Record<string, OnServer> = {
  firstScreen: measureFirstScreen,
  search: measureSearch,
  uploadToScore: measureUploadToScore,
  busyUsers: measureBusyUsers,
  rescore: measureRescore,
  submissions: (rig, { submissions }) => measureSubmissions(rig, submissions),
  federationCost: (rig, { shutdown }) => measureFederationCost(rig, shutdown),
  earlierCandidates: measureEarlierCandidates,
  // Last, since it adds many candidates.
  importExport: (rig, { importRows }) => measureImportExport(rig, importRows),
};
