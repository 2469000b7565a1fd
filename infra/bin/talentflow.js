#!/usr/bin/env node
import { getReady, isInstalledPackage } from '../launch/get-ready.js';

if (process.argv[2] === 'bench' && isInstalledPackage) {
  console.error('The benchmark needs a checkout. Clone the repository, and run `npm run bench`.');
  process.exit(1);
}

const showsTheApp = ['serve', 'demo', 'bench'].includes(process.argv[2]);
if (!(await getReady({ web: showsTheApp }))) process.exit(1);

// The command runs in this process, so that a signal to it is a signal to the server.
await import('../../dist/server/infra/cli/main.js');
