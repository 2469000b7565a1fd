import { availableParallelism, totalmem } from 'node:os';
import { measureDuplicateScan } from '../bench/duplicate-scan.ts';
import { measureParsing } from '../bench/parsing.ts';
import { measureRanking, measureScoring } from '../bench/ranking.ts';
import { measureRescore } from '../bench/rescore.ts';
import { buildRig, type Rig } from '../bench/rig.ts';
import { measureScreens } from '../bench/screens/index.ts';
import { measureSearch } from '../bench/search.ts';
import { measureSubmissions } from '../bench/submissions.ts';
import { measureUploadToScore } from '../bench/upload-to-score.ts';
import { SetupError } from '../setup-error.ts';
import { withShutdown } from '../workspace/shutdown.ts';

type Measurement = (rig: () => Promise<Rig>, submissions: number) => Promise<object> | object;

/** Those that need a server ask for the rig, which is built once. */
const MEASUREMENTS: Record<string, Measurement> = {
  parsing: () => measureParsing(),
  ranking: () => measureRanking(),
  scoring: () => measureScoring(),
  duplicateScan: () => measureDuplicateScan(),
  screens: async (rig) => measureScreens(await rig()),
  search: async (rig) => measureSearch(await rig()),
  uploadToScore: async (rig) => measureUploadToScore(await rig()),
  rescore: async (rig) => measureRescore(await rig()),
  submissions: async (rig, count) => measureSubmissions(await rig(), count),
};

export function bench(options: {
  json?: boolean;
  only?: string;
  applications: string;
  submissions: string;
}): Promise<void> {
  const names = options.only?.split(',') ?? Object.keys(MEASUREMENTS);
  if (names.some((name) => !(name in MEASUREMENTS))) {
    throw new SetupError(`--only takes some of ${Object.keys(MEASUREMENTS).join(',')}.`);
  }

  const applications = Number(options.applications);
  if (!Number.isInteger(applications) || applications < 1000) {
    throw new SetupError('--applications takes a whole number, 1000 or more.');
  }

  const submissions = Number(options.submissions);
  if (!Number.isInteger(submissions) || submissions < 1 || submissions > 2000) {
    throw new SetupError('--submissions takes a whole number from 1 to 2000.');
  }

  return withShutdown(async (shutdown) => {
    let rig: Promise<Rig> | undefined;
    const figures: Record<string, unknown> = {
      machine: {
        cores: availableParallelism(),
        gigabytes: Math.round(totalmem() / 2 ** 30),
        arch: process.arch,
        node: process.version,
      },
      applications,
    };

    for (const name of names) {
      console.error(`Measuring ${name}`);
      figures[name] = await MEASUREMENTS[name]?.(
        () => (rig ??= buildRig(shutdown, applications)),
        submissions,
      );
    }

    if (options.json) console.log(JSON.stringify(figures));
    else console.dir(figures, { depth: null });
  });
}
