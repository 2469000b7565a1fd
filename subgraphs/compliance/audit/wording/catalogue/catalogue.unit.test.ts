import { expect, test } from '@jest/globals';
import { WORDINGS } from './index.ts';

const needsOf = ([, text, when = {}]) => [
  ...(text.match(/{.*?}/g) ?? []),
  ...Object.entries(when).map(String),
];

test('no wording is hidden by an earlier one that fits whenever it does', () => {
  const hidden = WORDINGS.filter((wording, place) =>
    WORDINGS.slice(0, place).some(
      (earlier) =>
        earlier[0] === wording[0] &&
        needsOf(earlier).every((need) => needsOf(wording).includes(need)),
    ),
  );

  expect(hidden).toEqual([]);
});
