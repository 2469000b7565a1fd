import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Federation } from '../../gateway/graphql/federation.ts';
import { firstAdministratorLink } from '../../subgraphs/kit/contracts/sessions.ts';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Runtime } from '../../subgraphs/kit/runtime/runtime.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { runningServices } from '../services/index.ts';
import { SetupError } from '../setup-error.ts';
import { fillLedger } from './ai.ts';
import { recallLastYear, saveReports } from './analytics.ts';
import { giveAssessments } from './assessments.ts';
import { askTheAssistant } from './assistant.ts';
import { seedAudit } from './audit.ts';
import { connectChannels } from './channels.ts';
import { connectPrograms } from './clients.ts';
import { placeColleagues } from './colleagues.ts';
import { type Company, foundCompany } from './company.ts';
import { seedDuplicates } from './duplicates.ts';
import { receiveCvs } from './intake.ts';
import { holdInterviews } from './interviews.ts';
import { openJobs } from './jobs.ts';
import { writeToCandidates } from './messages.ts';
import { makeOffers } from './offers.ts';
import { organise } from './organisation.ts';
import { workThePipeline } from './pipeline.ts';
import { keepPools } from './pools.ts';
import { seedPrivacy } from './privacy.ts';
import { keepProfiles } from './profiles.ts';
import { postJobs } from './publications.ts';
import { seedRequisitions } from './requisitions.ts';
import { tryNewWeights } from './scoring.ts';
import { takeApplications } from './submissions.ts';
import { planTasks } from './tasks.ts';
import { makeExceptions, staffJobs } from './teams.ts';

/** In order: each may build on what those before it made. */
const STEPS: ((company: Company) => Promise<void>)[] = [
  placeColleagues,
  organise,
  seedRequisitions,
  openJobs,
  postJobs,
  receiveCvs,
  workThePipeline,
  tryNewWeights,
  seedDuplicates,
  takeApplications,
  writeToCandidates,
  staffJobs,
  giveAssessments,
  holdInterviews,
  connectPrograms,
  makeOffers,
  makeExceptions,
  planTasks,
  connectChannels,
  keepProfiles,
  fillLedger,
  keepPools,
  seedPrivacy,
  askTheAssistant,
  saveReports,
  seedAudit,
  recallLastYear,
];

const UNFINISHED = 'demo-unfinished';
const FINISHED = 'demo-finished';

/** A demo that was stopped while it was being made starts over. */
export function discardUnfinishedDemo(dataFolder: string): void {
  if (existsSync(join(dataFolder, UNFINISHED)) && !runningServices(dataFolder)) {
    rmSync(dataFolder, { recursive: true });
  }
}

export async function seedDemo(runtime: Runtime, federation: Federation): Promise<void> {
  const { dataFolder } = runtime.config;
  const setUpLink = await call(runtime, systemCaller('admin'), firstAdministratorLink, null);

  if (!setUpLink) {
    if (existsSync(join(dataFolder, FINISHED))) return;

    // Anyone can sign in to a demo, so it must never be put in front of real data.
    throw new SetupError(
      'This database holds a workspace already. Run the demo without DATABASE_URL.',
    );
  }

  console.log('Making the demo company. This happens once.');
  writeFileSync(join(dataFolder, UNFINISHED), '');

  const company = await foundCompany(runtime, federation, setUpLink);
  for (const step of STEPS) await step(company);

  writeFileSync(join(dataFolder, FINISHED), '');
  rmSync(join(dataFolder, UNFINISHED));
}
