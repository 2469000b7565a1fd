import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runChild } from './run-child.js';

export function installStep(root) {
  const modules = join(root, 'node_modules');

  return {
    // A linked folder is somebody else's, and `npm ci` would empty it.
    isDone: () =>
      lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink() || satisfiesLockFile(root),

    async run() {
      console.error('Installing packages');

      // The flags overrule NODE_ENV and whatever an outer npm command left in the environment.
      const scope = ['--include=dev', '--include=optional', '--global=false', '--dry-run=false'];
      const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];
      const env = { ...process.env, _PACOTE_NO_PREPARE_: undefined };
      const args = ['ci', '--prefix', root, ...scope, ...quiet];

      if (!(await runChild('npm', args, { cwd: root, env, stdio: ['ignore', 'ignore', 2] }))) {
        throw new Error('The packages could not be installed. Run `npm ci` to see why.');
      }
    },
  };
}

function satisfiesLockFile(root) {
  // npm writes this list last, so an interrupted install has none.
  const installed = read(join(root, 'node_modules/.package-lock.json'))?.packages;
  if (!installed) return false;

  const locked = Object.entries(read(join(root, 'package-lock.json'))?.packages ?? {});
  return locked.every(([path, wanted]) => {
    // Like npm, it looks at the folder of a package that the list lacks.
    const found = path && (installed[path] ?? read(join(root, path, 'package.json')));
    return found
      ? found.version === wanted.version
      : path === '' || wanted.optional || wanted.os || wanted.cpu;
  });
}

function read(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return null;
  }
}
