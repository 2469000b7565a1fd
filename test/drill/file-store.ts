// Two ways to make the file store refuse new files, neither of which fills the machine's own disk.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BYTES = 16 * 2 ** 20;
const PAGE = 4096;

export function fillableStore(folder) {
  mkdirSync(folder, { recursive: true });
  return process.getuid() === 0 ? smallDisk(folder) : lockable(folder);
}

/** Root ignores permissions, but may mount. */
function smallDisk(folder) {
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${BYTES}`, 'tmpfs', folder]);
  const ballast = join(folder, 'ballast');

  return {
    // A page is left, so that a larger file fails halfway.
    fill() {
      const { bavail, bsize } = statfsSync(folder);
      try {
        writeFileSync(ballast, Buffer.alloc(Math.min(bavail * bsize - PAGE, BYTES)));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
    remove: () => execFileSync('umount', ['--lazy', folder]),
  };
}

function lockable(folder) {
  function setMode(mode) {
    chmodSync(folder, mode);
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), mode);
  }

  return { fill: () => setMode(0o500), free: () => setMode(0o700), remove: () => setMode(0o700) };
}
