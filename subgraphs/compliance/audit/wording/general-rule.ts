// Gives any event a sentence from the names of its table, columns and operation, so that a new
// feature reads well in the log without being listed anywhere.
import { buildSchema, type GraphQLSchema } from 'graphql';
import { readSupergraph } from '../../../kit/graphql/directives.ts';
import { changesOf, type StoredEvent } from '../event.ts';
import { DENIAL_REASONS } from './catalogue/denial-reasons.ts';
import type { Names } from './names.ts';
import { type Piece, thingOf } from './phrases.ts';
import { columnLabel, parseOperation, pastTense, wordsOf } from './words.ts';

const LIST = new Intl.ListFormat('en-GB');
const PLAIN_VERBS = ['create', 'update', 'edit', 'save'];

export function describeGenerally(event: StoredEvent, names: Names): Piece[] {
  const [type = '', deed = ''] = event.action.split('.');
  const { noun, verb, rest } = parseOperation(event.operation ?? '');

  if (type === 'request') return [pastTense(verb), ...objectOf(event, names, noun, rest)];

  if (!event.isChange) return describeDeed(event, names, type, deed);

  // A mutation's name holds a verb. A background job's may not.
  if (isRootField('Mutation', event.operation) && !PLAIN_VERBS.includes(verb)) {
    const isItsRow = type === noun || type === `${noun}_${verb}`;
    if (isItsRow) return [pastTense(verb), ...objectOf(event, names, noun, rest)];
  }
  if (deed !== 'updated') {
    return [deed === 'created' ? 'added' : 'removed', ...objectOf(event, names, type, '')];
  }

  const stamped = [...changesOf(event)]
    .map(([column, { from }]) => from === null && /^([a-z]+ed)_at$/.exec(column)?.[1])
    .find(Boolean);
  return [stamped || 'changed', ...objectOf(event, names, type, stamped ? '' : columnsOf(event))];
}

/** `explanation_viewed` is "viewed the explanation of…", and `moved_in_bulk` "moved … in bulk". */
function describeDeed(event: StoredEvent, names: Names, type: string, deed: string): Piece[] {
  const words = wordsOf(deed).split(' ');
  const [verb = '', ...after] = words.splice(words.findLastIndex((word) => word.endsWith('ed')));

  return [
    verb,
    ...objectOf(event, names, type, words.join(' ')),
    ...after.map((word) => ` ${word}`),
  ];
}

export function describeRefusal(event: StoredEvent, names: Names, reason: string): Piece[] {
  const why = DENIAL_REASONS[reason] ?? `(${wordsOf(reason)})`;
  return ['was refused: tried to ', ...attemptOf(event, names), ` ${why}`];
}

function attemptOf(event: StoredEvent, names: Names): Piece[] {
  const operation = event.operation ?? '';
  if (event.action === 'session.step_up_refused') return ['confirm that it was them'];
  if (event.action === 'break_glass.attempted') return ['sign in by break-glass'];
  if (event.action === 'request.throttled') return ['send requests'];
  if (event.action === 'named_query.ran') return ['run a persisted query'];
  if (/^(session|sign_in_link)\./.test(event.action)) return ['sign in'];

  if (isRootField('Query', operation)) {
    const { entityType } = event;
    return [
      'read',
      ...(entityType ? objectOf(event, names, entityType, '') : [` ${wordsOf(operation)}`]),
    ];
  }

  const { noun, verb, rest } = parseOperation(operation);
  return [verb, ...objectOf(event, names, noun || (event.entityType ?? 'record'), rest)];
}

function objectOf(event: StoredEvent, names: Names, type: string, part: string): Piece[] {
  return type ? [part ? ` the ${part} of ` : ' ', ...thingOf(event, names, type)] : [];
}

function columnsOf(event: StoredEvent): string {
  const labels = [...changesOf(event).keys()].map(columnLabel);
  return LIST.format(
    labels.length > 3 ? [...labels.slice(0, 2), `${labels.length - 2} more fields`] : labels,
  );
}

let schema: GraphQLSchema | undefined;

function isRootField(root: 'Query' | 'Mutation', operation: string | null): boolean {
  schema ??= buildSchema(readSupergraph(), { assumeValid: true });

  const type = root === 'Query' ? schema.getQueryType() : schema.getMutationType();
  return !!operation && operation in (type?.getFields() ?? {});
}
