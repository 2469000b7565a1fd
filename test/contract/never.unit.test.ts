// What the API must never offer, to anyone. Each rule is held by name, so a new field meets it.
import { expect, test } from '@jest/globals';
import { getNamedType, isInputObjectType } from 'graphql';
import { rootFields } from './schema.ts';

const mutations = rootFields.filter(({ operation }) => operation === 'mutation');

/** The names of all that can be passed, at any depth. */
function inputsOf(fields, seen = new Set()) {
  return fields.flatMap(({ name, type }) => {
    const inner = getNamedType(type);
    if (!isInputObjectType(inner) || seen.has(inner)) return [name];
    return [name, ...inputsOf(Object.values(inner.getFields()), seen.add(inner))];
  });
}

test.each([
  ['makes a candidate without an intake', /^candidateCreate$/],
  [
    'deletes what history refers to',
    /^(user|job|application|candidate|intake|offer|score|consent|audit(Event|Log)|department|location)Delete$/,
  ],
  [
    'edits a version, an assignment, a score or an audit event',
    /(Version|Assignment|^score|^audit\w*)(Update|Edit|Delete)$/,
  ],
  [
    'merges, resolves, rejects or offers in bulk or by itself',
    /^offer.*(Bulk|Auto)|(Bulk|Auto)(Merge|Resolve|Reject)/,
  ],
  ['signs in as someone else, or sets a password', /impersonat|password/i],
])('no mutation %s', (_, forbidden) => {
  expect(mutations.map(({ name }) => name).filter((name) => forbidden.test(name))).toEqual([]);
});

test.each([
  ['a request', 'SQL or a query language', /./, /^(sql|where|table|tableName|dsl|expression)$/],
  ['a new application', 'a job version', /^applicationCreate$/, /version/i],
  ['the assistant', 'a model or its settings', /^assistant/, /prompt|model|temperature|^tools$/i],
  ['a message', 'an address', /^message(Send|Resend)/, /^(to|cc|bcc|email|address)$/],
  ['a job', 'its recruiter but by assignment', /^job(Create|Update)$/, /recruiter/i],
  ['analytics', 'another floor', /^(metric|report)/, /floor|minimumGroup|suppress/i],
  [
    'a stranger’s request',
    'a candidate or a job',
    /^public[A-Z]/,
    /^(candidate|application|job)Id$/,
  ],
])('%s never takes %s', (_, __, where, forbidden) => {
  const inputs = rootFields
    .filter(({ name }) => where.test(name))
    .flatMap(({ args }) => inputsOf(args));

  expect(inputs.length).toBeGreaterThan(0);
  expect(inputs.filter((name) => forbidden.test(name))).toEqual([]);
});
