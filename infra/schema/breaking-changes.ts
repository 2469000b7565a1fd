import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, findBreakingChanges } from 'graphql';

const SCHEMA = 'schema/api.graphql';

export interface Verdict {
  passes: boolean;
  lines: string[];
}

/**
 * Compares the schema with the last release's or, while there is none, the parent commit's. A break
 * since a release fails unless what the changelog has gained since then names it.
 */
export function checkSchema(root: string): Verdict {
  function git(...args: string[]): string | null {
    const { status, stdout } = spawnSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 26 });
    return status === 0 ? stdout.trim() : null;
  }
  const read = (file: string): string => readFileSync(join(root, file), 'utf8');

  // From the parent, so that a release's own commit is held to the release before it.
  const release = git('describe', '--tags', '--abbrev=0', '--match', 'v[0-9]*', 'HEAD^');
  const earlier = git('show', `${release ?? 'HEAD^'}:${SCHEMA}`);
  if (!earlier) return { passes: true, lines: ['This clone holds no earlier schema to compare with.'] };

  const since = release ?? 'the parent commit';
  const breaks = findBreakingChanges(buildSchema(earlier), buildSchema(read(SCHEMA))).map(
    ({ description }) => description,
  );
  if (breaks.length === 0) return { passes: true, lines: [`No breaking schema change since ${since}.`] };

  const lines = [`Breaking schema changes since ${since}:`, ...breaks.map((one) => `  ${one}`)];
  if (!release) return { passes: true, lines };

  const known = new Set(git('show', `${release}:CHANGELOG.md`)?.split('\n'));
  const news = read('CHANGELOG.md').split('\n').filter((line) => !known.has(line)).join('\n');
  const unnamed = [...new Set(breaks.map(subjectOf))].filter((name) => !news.includes(`\`${name}\``));

  return {
    passes: unnamed.length === 0,
    lines: [...lines, ...unnamed.map((name) => `CHANGELOG.md must name \`${name}\`.`)],
  };
}

/** The type, or `Type.member`, that one of graphql-js's sentences is about. */
function subjectOf(description: string): string {
  const [, member, owner] =
    /^(?:A required field )?(\w+) (?:was removed from enum|on input) type (\w+)/.exec(description) ?? [];
  if (member) return `${owner}.${member}`;

  return /\w+\.\w+/.exec(description)?.[0] ?? /^(?:Standard scalar )?(\w+)/.exec(description)?.[1] ?? description;
}
