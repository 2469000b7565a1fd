import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GraphQLBoolean, GraphQLInt, GraphQLString } from 'graphql';
import { GraphQLDateTime, GraphQLLocalDate, GraphQLUUID } from 'graphql-scalars';
import { textOf } from '../../test/kit/fuzz.ts';
import { variablesFrom } from './parameters.ts';

const PIECES = [
  '2024-02-29',
  '2026-02-29',
  'T09:00:00',
  'T24:00:00',
  '02:00',
  '99999',
  'true',
  '0198c0de-0000-7000-8000-00000000000A',
  ...'Z+- 7\0',
];

test.each([
  GraphQLBoolean,
  GraphQLInt,
  GraphQLString,
  GraphQLDateTime,
  GraphQLLocalDate,
  GraphQLUUID,
])('any text is refused by name, or is a $name that the API takes', (scalar) => {
  const parameter = {
    name: 'to',
    type: scalar.name,
    isList: false,
    isRequired: true,
    choices: null,
  };
  const outcomes = new Set();

  fc.assert(
    fc.property(textOf(PIECES, 4), (text) => {
      try {
        scalar.parseValue(variablesFrom([parameter], new URLSearchParams({ to: text })).to);
        outcomes.add('taken');
      } catch (error) {
        outcomes.add(error.message.startsWith('"to" must be') ? 'refused' : error.message);
      }
    }),
    { seed: 9, numRuns: 500 },
  );
  expect([...outcomes].toSorted()).toEqual(['refused', 'taken']);
});
