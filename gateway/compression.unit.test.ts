import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildSchema, getNamedType, isAbstractType, isLeafType, isObjectType } from 'graphql';
import { mayHoldSecret } from './compression.ts';

const read = (name) => readFileSync(new URL(`../schema/${name}`, import.meta.url), 'utf8');
const schema = buildSchema(read('api.graphql'));

/** The fields that a query can reach from these, going only through names that pass. */
function reachable(roots, passes = () => true) {
  const found = new Map();

  function visit(type) {
    if (isAbstractType(type)) schema.getPossibleTypes(type).forEach(visit);
    if (isObjectType(type)) Object.values(type.getFields()).forEach((one) => enter(type, one));
  }

  function enter(owner, field) {
    const name = `${owner.name}.${field.name}`;
    if (found.has(name) || !passes(field.name)) return;

    found.set(name, getNamedType(field.type).name);
    visit(getNamedType(field.type));
  }

  for (const field of roots) enter(schema.getQueryType(), field);
  return found;
}

test('each text that is compressed and is named like a secret or a link has been judged', () => {
  const roots = Object.values(schema.getQueryType().getFields());
  const suspects = [...reachable(roots, (name) => !mayHoldSecret(name, ''))]
    .filter(
      ([name, type]) => type === 'String' && /\..*(secret|token|password|url$|uri$)/i.test(name),
    )
    .map(([name]) => name);

  expect(suspects.toSorted()).toEqual([
    'AiProvider.baseUrl',
    // Paths that check the session, or else carry `token=`.
    'AssessmentFile.downloadUrl',
    'AsyncJob.resultUrl',
    'CandidateLink.url',
    'Document.downloadUrl',
    'Document.previewUrl',
    'MessageAttachment.downloadUrl',
    'OfferLetter.downloadUrl',
    'Publication.externalApplyUrl',
    'Publication.externalUrl',
    'Publication.url',
    'PublicationPlatform.url',
    'Query.ssoRedirectUri',
    'SourceLink.url',
    'User.avatarUrl',
  ]);
});

test('a link that opens something by itself is seen in the answer', () => {
  const query = '{ offer { letter { downloadUrl } } }';

  expect(mayHoldSecret(query, '{"downloadUrl":"/downloads?token=abc"}')).toBe(true);
  expect(mayHoldSecret(query, '{"downloadUrl":"/documents/1/content"}')).toBe(false);
});

test('no persisted query, all of which are compressed, asks for a secret', () => {
  const { operations } = JSON.parse(read('persisted-queries.json'));
  const suspects = operations.filter(
    ({ body }) => mayHoldSecret(body, '') || /downloadUrl|letterUrl/.test(body),
  );

  expect(operations.length).toBeGreaterThan(0);
  expect(suspects.map(({ name }) => name)).toEqual([]);
});

test('the reference bundle, which may be cached, leads to no other kind of record', () => {
  const fields = reachable([schema.getQueryType().getFields().referenceBundle]);
  const records = [...fields.values()].filter((name) => !isLeafType(schema.getType(name)));

  expect(records).toEqual(['Vocabulary', 'ListEntry']);
});
