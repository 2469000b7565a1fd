import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { copyFonts } from './fonts.js';
import { runChild } from './run-child.js';

const serverFolders = ['gateway', 'subgraphs', 'infra', 'schema'];
const quickBrotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const notSource = /^(\..*|node_modules|fixtures)$|\.test\.tsx?$|\.tsbuildinfo$/;

export function buildSteps(root, { web }) {
  const steps = [buildStep(root, 'server', serverFolders, buildServer)];
  if (fs.existsSync(join(root, 'subgraphs/kit/text/fonts.ts'))) {
    steps.push(buildStep(root, 'fonts', ['infra/launch/fonts.js'], copyFonts));
  }
  if (web && fs.existsSync(join(root, 'web/vite.config.ts'))) {
    steps.push(
      buildStep(
        root,
        'web',
        ['web', 'schema', 'docs', 'README.md'],
        buildPage('web', 'the web app'),
      ),
    );
  }
  if (web && fs.existsSync(join(root, 'web/explorer'))) {
    const folders = ['web/explorer', 'web/kit/api'];
    steps.push(buildStep(root, 'explorer', folders, buildPage('web/explorer', 'the Explorer')));
  }

  return steps;
}

function buildStep(root, name, folders, build) {
  const output = join(root, 'dist', name);
  const stamp = `${output}.stamp`;
  const sources = () => folders.flatMap((folder) => filesIn(root, folder));
  const current = () => fingerprint(root, [...sources(), 'package-lock.json']);

  return {
    isDone: () =>
      fs.existsSync(output) && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === current(),

    async run() {
      // Taken first, so that an edit during the build leaves the result stale.
      const built = current();
      const [next, previous] = [`${output}.next`, `${output}.previous`];
      for (const folder of [next, previous]) fs.rmSync(folder, { recursive: true, force: true });

      // The old build stays whole until the new one is, for whoever is running it.
      await build(root, next, sources());
      fs.rmSync(stamp, { force: true });
      if (fs.existsSync(output)) fs.renameSync(output, previous);
      fs.renameSync(next, output);
      fs.writeFileSync(stamp, built);
      fs.rmSync(previous, { recursive: true, force: true });
    },
  };
}

const keepImports = {
  name: 'keep-imports',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'entry-point' ? null : { path: path.replace(/\.ts$/, '.js'), external: true },
    );
  },
};

// File by file, keeping the tree's shape, so that code finds the SDL and SQL beside it in a
// checkout and in an installed package alike.
async function buildServer(root, output, sources) {
  const files = sources.filter((file) => !/^infra\/(bin|launch)\/|\.d\.ts$/.test(file));

  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: files.filter((file) => file.endsWith('.ts')),
    outbase: '.',
    outdir: output,
    bundle: true,
    format: 'esm',
    platform: 'node',
    plugins: [keepImports],
    logLevel: 'silent',
  });

  for (const file of files.filter((name) => !name.endsWith('.ts'))) {
    fs.cpSync(join(root, file), join(output, file));
  }
}

function buildPage(folder, name) {
  return async (root, output) => {
    console.error(`Building ${name}`);

    const vite = [join(root, 'node_modules/vite/bin/vite.js'), 'build', folder];
    const config = `${folder}/vite.config.ts`;
    const settings = ['--config', config, '--outDir', output, '--logLevel', 'error'];
    const env = { ...process.env, NODE_ENV: 'production' };

    if (!(await runChild(process.execPath, [...vite, ...settings], { cwd: root, env }))) {
      throw new Error(`Building ${name} failed.`);
    }

    // The gateway sends the compressed twin of a file to every browser that takes it.
    for (const file of filesIn(output, 'assets').filter((path) => /\.(js|css|svg)$/.test(path))) {
      const bytes = fs.readFileSync(join(output, file));
      fs.writeFileSync(join(output, `${file}.gz`), gzipSync(bytes));
      fs.writeFileSync(join(output, `${file}.br`), brotliCompressSync(bytes, quickBrotli));
    }
  };
}

function filesIn(root, path) {
  const entry = fs.statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry || notSource.test(basename(path))) return [];
  if (!entry.isDirectory()) return [path];

  return fs.readdirSync(join(root, path)).flatMap((name) => filesIn(root, join(path, name)));
}

// Sizes and times rather than contents: every command pays for this check.
function fingerprint(root, files) {
  const hash = createHash('sha256');
  for (const file of files) {
    const entry = fs.statSync(join(root, file), { throwIfNoEntry: false });
    hash.update(`${file} ${entry?.size} ${entry?.mtimeMs}\n`);
  }

  return hash.digest('hex');
}
