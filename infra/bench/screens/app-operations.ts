// The benchmark sends what the app sends, so a screen that asks for more is measured asking for it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type FieldNode, Kind, parse, print, separateOperations, visit } from 'graphql';
import { SetupError } from '../../setup-error.ts';

// From dist/server/infra/bench/screens.
const WEB = fileURLToPath(new URL('../../../../../web', import.meta.url));
const TYPE_NAME: FieldNode = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: '__typename' } };

/** One of the app's operations with its fragments, and the type names that Apollo Client adds. */
export function appOperation(name: string): string {
  if (!existsSync(WEB)) throw new SetupError('Screens can be measured only in a checkout.');

  const sources = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => readFileSync(join(WEB, file), 'utf8'));
  const document = separateOperations(parse(sources.join('\n')))[name];
  if (!document) throw new Error(`The app has no operation ${name}`);

  return print(
    visit(document, {
      Field: ({ selectionSet: set, ...field }) =>
        set && { ...field, selectionSet: { ...set, selections: [...set.selections, TYPE_NAME] } },
    }),
  );
}
