import { firstAdministratorLink } from '../../subgraphs/kit/contracts/sessions.ts';
import { systemCaller } from '../../subgraphs/kit/runtime/caller.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { SUBGRAPH_NAMES } from '../../subgraphs/kit/runtime/subgraph-names.ts';
import { SetupError } from '../setup-error.ts';
import { checkPort, prepareServer } from '../workspace/listen.ts';
import { openWorkspace } from '../workspace/open-workspace.ts';
import { secretOf } from '../workspace/secret.ts';
import { readSettings } from '../workspace/settings.ts';
import { withShutdown } from '../workspace/shutdown.ts';

const PARTS: string[] = ['gateway', ...SUBGRAPH_NAMES];

export async function serve(options: { only?: string; workers: boolean }): Promise<void> {
  const only = options.only?.split(',').map((part) => part.trim());
  if (only?.some((part) => !PARTS.includes(part))) {
    throw new SetupError(`--only takes some of ${PARTS.join(',')}.`);
  }

  const settings = readSettings({ isDemo: false });
  if (only && !secretOf(settings)) {
    // Each process would make one of its own, and refuse the others.
    throw new SetupError('With --only, give every process the same TALENTFLOW_SECRET.');
  }
  await checkPort(settings);

  await withShutdown(async (shutdown) => {
    const workspace = await openWorkspace(settings, shutdown, { only });
    await (await prepareServer(settings, workspace, shutdown, { ...options, only })).listen();

    if (workspace.running.has('identity')) {
      const link = await call(
        workspace.runtime,
        systemCaller('admin'),
        firstAdministratorLink,
        null,
      );
      if (link) console.log(`Open this link to become the first administrator:\n\n  ${link}\n`);
    }
    console.log(`TalentFlow is ready at ${settings.publicUrl}`);
    return 'keep running';
  });
}
