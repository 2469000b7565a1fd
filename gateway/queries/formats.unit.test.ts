import { expect, test } from '@jest/globals';
import { FORMATS } from './formats.ts';

test('CSV writes a time as JSON does, also in a list', () => {
  const time = '2026-03-31T09:00:00.000Z';
  const cells = { one: new Date(time), many: [new Date(time), time] };

  expect(FORMATS.get('csv').row({ cells, withheld: [] }, ['one', 'many']).trim()).toBe(
    `"${time}","${time}; ${time}",""`,
  );
});
