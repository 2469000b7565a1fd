import { getReady, root } from './get-ready.js';
import { runChild } from './run-child.js';

const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = ['node_modules/jest/bin/jest.js', '--config', 'test/drill/jest.config.js', '-i'];

const passed =
  (await getReady({ web: false })) &&
  (await runChild(process.execPath, [...node, ...jest, ...process.argv.slice(2)], {
    cwd: root,
    stdio: 'inherit',
  }));

process.exitCode = passed ? 0 : 1;
