import { availableParallelism, totalmem } from 'node:os';
import { countCopies } from '../bench/dashboard.ts';
import { growTo } from '../bench/grow.ts';
import {
  AT_EVERY_SIZE,
  AT_ONE_SIZE,
  type OnServer,
  WITHOUT_SERVER,
} from '../bench/measurements.ts';
import { buildRig } from '../bench/rig.ts';
import { SetupError } from '../setup-error.ts';
import { type Shutdown, withShutdown } from '../workspace/shutdown.ts';

const USUAL_SIZE = 100_000;

interface Options {
  json?: boolean;
  only?: string;
  applications: string;
  submissions: string;
  importRows: string;
}

export function bench(options: Options): Promise<void> {
  const { names, sizes, ...counts } = readOptions(options);
  const chosen = <Measure>(from: Record<string, Measure>): [string, Measure][] =>
    Object.entries(from).filter(([name]) => names.includes(name));

  const figures: Record<string, unknown> = {
    machine: {
      cores: availableParallelism(),
      gigabytes: Math.round(totalmem() / 2 ** 30),
      arch: process.arch,
      node: process.version,
    },
  };
  const byApplications: Record<number, Record<string, object>> = {};

  async function onNewDemo(
    shutdown: Shutdown,
    due: [string, OnServer][],
    at: number[],
  ): Promise<void> {
    if (due.length === 0) return;

    const rig = await buildRig(shutdown);
    for (const size of at) {
      console.error(`Growing the demo to ${size} applications`);
      await growTo(rig.server.db, size, rig.jobId);
      await countCopies(rig.server.db);
      // Or years of rows, made in a minute, would be written to disk during the measurements.
      await rig.server.db.query('checkpoint');

      for (const [name, measure] of due) {
        console.error(`Measuring ${name}`);
        (byApplications[size] ??= {})[name] = await measure(rig, { shutdown, ...counts });
      }
    }
    await shutdown.stopAll();
  }

  return withShutdown(async (shutdown) => {
    try {
      for (const [name, measure] of chosen(WITHOUT_SERVER)) {
        console.error(`Measuring ${name}`);
        figures[name] = await measure();
      }

      // Two demos, so that what is imported and submitted at one size does not skew the next.
      const usual = sizes.includes(USUAL_SIZE) ? [USUAL_SIZE] : sizes.slice(0, 1);
      await onNewDemo(shutdown, chosen(AT_EVERY_SIZE), sizes);
      await onNewDemo(shutdown, chosen(AT_ONE_SIZE), usual);
    } finally {
      if (options.json) console.log(JSON.stringify({ ...figures, byApplications }));
      else console.dir({ ...figures, byApplications }, { depth: null });
    }
  });
}

function readOptions(options: Options): {
  names: string[];
  sizes: number[];
  submissions: number;
  importRows: number;
} {
  const known = Object.keys({ ...WITHOUT_SERVER, ...AT_EVERY_SIZE, ...AT_ONE_SIZE });
  const names = options.only?.split(',') ?? known;
  if (names.some((name) => !known.includes(name))) {
    throw new SetupError(`--only takes some of ${known.join(',')}.`);
  }

  const sizes = options.applications.split(',').map(Number);
  if (sizes.some((size) => !Number.isInteger(size) || size < 10_000)) {
    throw new SetupError('--applications takes whole numbers from 10000, as in 10000,100000.');
  }

  const submissions = Number(options.submissions);
  if (!Number.isInteger(submissions) || submissions < 1 || submissions > 2000) {
    throw new SetupError('--submissions takes a whole number from 1 to 2000.');
  }

  const importRows = Number(options.importRows);
  if (!Number.isInteger(importRows) || importRows < 10 || importRows > 100_000) {
    throw new SetupError('--import-rows takes a whole number from 10 to 100000.');
  }
  return { importRows, names, sizes: sizes.toSorted((one, other) => one - other), submissions };
}
