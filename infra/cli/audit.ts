import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { verifyExport } from '../../subgraphs/compliance/audit-exports/verify-export.ts';
import { publicKeyFile } from '../../subgraphs/compliance/chain/checkpoints.ts';
import { type Period, periodOf } from '../../subgraphs/compliance/chain/period.ts';
import { verifyAuditLog } from '../../subgraphs/compliance/chain/verify-workspace.ts';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { readIfPresent } from '../services/data-folder.ts';
import { reason } from '../services/run.ts';
import { SetupError } from '../setup-error.ts';
import { readSettings, type Settings } from '../workspace/settings.ts';
import { withShutdown } from '../workspace/shutdown.ts';

const NOT_INTACT = 1;
const SIGNER_UNKNOWN = 2;

export function verify(
  file: string | undefined,
  options: { key?: string; month?: string; demo?: boolean },
): Promise<void> {
  const settings = readSettings({ isDemo: options.demo ?? false });
  if (file && options.month) throw new SetupError('An export is checked whole. Leave out --month.');
  if (file)
    return checkFile(
      file,
      options.key ?? readIfPresent(publicKeyFile(settings.dataFolder)),
      options.key !== undefined,
    );
  if (options.key) throw new SetupError('--key is for an export. Name its file too.');
  return checkWorkspace(settings, options.month === undefined ? null : monthOf(options.month));
}

function monthOf(text: string): Period {
  if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(text)) {
    throw new SetupError('Write --month as a year and a month, such as 2025-03.');
  }

  const start = new Date(`${text}-01T00:00Z`);
  if (start > new Date()) throw new SetupError(`${text} has not begun.`);
  return periodOf(start, new Date(new Date(start).setUTCMonth(start.getUTCMonth() + 1) - 1));
}

function conclude(message: string, exitCode = 0): void {
  console.log(message);
  process.exitCode = exitCode;
}

async function checkWorkspace(settings: Settings, within: Period | null): Promise<void> {
  // Opening a folder that is not there would make a new workspace, and find it intact.
  if (!existsSync(settings.dataFolder)) {
    throw new SetupError(`There is no workspace in ${settings.dataFolder}. Set TALENTFLOW_DATA.`);
  }

  const { openWorkspace } = await import('../workspace/open-workspace.ts');
  await withShutdown(async (shutdown) => {
    const { runtime } = await openWorkspace(settings, shutdown, { besideServer: true });
    const verdict = await call(runtime, systemCaller('admin'), verifyAuditLog, within);
    const { eventCount, checkpointCount, problem } = verdict;

    if (problem) return conclude(`Not intact. ${problem.message}`, NOT_INTACT);
    if (checkpointCount === 0 && eventCount > 0) {
      const message = `${eventCount} events form a chain, but no signed checkpoint vouches for it.`;
      return conclude(`Not confirmed. ${message}`, SIGNER_UNKNOWN);
    }
    conclude(`Intact. Events: ${eventCount}. Signed checkpoints: ${checkpointCount}.`);
  });
}

async function checkFile(
  file: string,
  knownKey: string | null,
  isDemanded: boolean,
): Promise<void> {
  const verdict = await open(file)
    .then((handle) => verifyExport(handle.readLines()))
    .catch((error: unknown) => {
      throw new SetupError(`${file} cannot be read (${reason(error)}).`);
    });
  if (!verdict) throw new SetupError(`${file} does not begin with the header of an audit export.`);

  const { header, eventCount, problem } = verdict;
  const isTrusted = knownKey?.trim().toLowerCase() === header.publicKey;
  const extent = `Events: ${eventCount}, from ${header.occurredFrom} to ${header.occurredTo}.`;

  if (problem) return conclude(`Not intact. ${problem.message}`, NOT_INTACT);
  if (header.problem) {
    return conclude(`Not intact, even when it was exported. ${header.problem}`, NOT_INTACT);
  }
  if (isTrusted) return conclude(`Intact, and signed with the key ${header.publicKey}. ${extent}`);
  if (isDemanded) {
    return conclude(`Not intact. It is signed with another key, ${header.publicKey}.`, NOT_INTACT);
  }

  // Anyone can rewrite a file and sign it with a key of their own.
  conclude(
    `Not confirmed. The file agrees with the key that it names, ${header.publicKey}. ${extent}\n` +
      'Get the workspace’s key from Audit log → Integrity, not from this file, and pass it as --key.',
    SIGNER_UNKNOWN,
  );
}
