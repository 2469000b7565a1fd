import { createRequire } from 'node:module';
import { Command } from 'commander';
import { SetupError } from '../setup-error.ts';

const { version }: { version: string } = createRequire(import.meta.url)('#package');

// graphql-js otherwise looks for a second copy of itself at every failed type check.
process.env.NODE_ENV ??= 'production';

// Each command loads its own code, so that `parse` never pays for the server's start-up.
const program = new Command('talentflow')
  .description('A self-hosted applicant tracking system')
  .version(version);

program
  .command('serve')
  .description('Start the services, migrate, and serve the workspace')
  .option('--only <parts>', 'run just these, such as gateway,identity or talent,hiring')
  .option('--no-workers', 'answer requests, and leave background work to other processes')
  .action(async (options) => (await import('./serve.ts')).serve(options));

program
  .command('demo')
  .description('Serve a separate workspace with a fictional company')
  .action(async () => (await import('./demo.ts')).demo());

program
  .command('link <email>')
  .description('Print a one-time sign-in link for a person')
  .option('--demo', 'in the demo workspace')
  .action(async (email, options) => (await import('./link.ts')).link(email, options));

program
  .command('break-glass <email>')
  .description('Make an administrator’s password and authenticator for emergencies')
  .option('--remove', 'remove them instead')
  .action(async (email, options) => (await import('./break-glass.ts')).breakGlass(email, options));

program
  .command('audit')
  .description('Work with the audit log')
  .command('verify [export]')
  .description('Check the workspace’s audit log, or an export of it with no server')
  .option('--key <key>', 'the public key that the export must be signed with')
  .option('--month <YYYY-MM>', 'check only that month of the workspace’s log, in UTC')
  .option('--demo', 'in the demo workspace')
  .action(async (file, options) => (await import('./audit.ts')).verify(file, options));

program
  .command('backup <folder>')
  .description('Copy the database, files and keys into a new folder, also while the server runs')
  .action(async (folder) => (await import('./backup.ts')).backup(folder));

program
  .command('restore <folder>')
  .description('Make a workspace from a backup, and erase again whoever was erased since')
  .option('--ledger <file>', 'the newest erasure ledger, if not TALENTFLOW_ERASURE_LEDGER')
  .option('--no-ledger', 'go on without one: whoever was erased or deactivated since comes back')
  .action(async (folder, options) => (await import('./restore.ts')).restore(folder, options));

program
  .command('dedupe')
  .description('List the people in a CSV file who may be the same person')
  .argument('<people.csv>', 'a file with id and name columns')
  .option('--json', 'print a line of JSON per pair')
  .action(async (file, options) => (await import('./dedupe.ts')).dedupe(file, options));

program
  .command('parse')
  .description('Read CVs and print what they say')
  .argument('<files...>', 'PDF, DOCX, DOC, ODT, RTF or text files, scans or photos')
  .option('--json', 'print a line of JSON Resume per file')
  .action(async (files, options) => (await import('./parse.ts')).parse(files, options));

program
  .command('match')
  .description('Score CVs against a job description, and say why')
  .argument('<cvs...>', 'CVs, in any format that parse reads')
  .requiredOption('--job <file>', 'the job description')
  .option('--json', 'print a line of JSON per CV')
  .action(async (files, options) => (await import('./match.ts')).match(files, options));

program
  .command('bench')
  .description('Measure speed and ranking, on a temporary copy of the demo')
  .option('--json', 'print the figures as JSON')
  .option('--only <names>', 'take just these measurements')
  .option('--applications <counts>', 'the sizes to measure at', '10000,100000,1000000')
  .option('--submissions <count>', 'how many application forms to send', '1000')
  .option('--import-rows <count>', 'how many rows to import and export', '50000')
  .action(async (options) => (await import('./bench.ts')).bench(options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;

  console.error(error.message);
  process.exit(1);
}
