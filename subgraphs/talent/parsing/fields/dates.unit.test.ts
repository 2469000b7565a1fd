import { expect, test } from '@jest/globals';
import { findPeriod } from './dates.ts';

test.each([
  ['Sept. 2018 – May 2023', '2018-09', '2023-05'],
  ['03/2015 - 11/2016', '2015-03', '2016-11'],
  ['2013-09 — 2014-01', '2013-09', '2014-01'],
  ['2008–11', '2008', '2011'],
  ['2015-2017', '2015', '2017'],
  ["Jan '17 to Jul '18", '2017-01', '2018-07'],
  ['May – Aug 2016', '2016-05', '2016-08'],
  ['Nov – Feb 2016', '2015-11', '2016-02'],
  ['01.04.2010 bis 30.09.2012', '2010-04', '2012-09'],
  ['de février 2019 à août 2020', '2019-02', '2020-08'],
  ['marzo de 2019 - diciembre de 2020', '2019-03', '2020-12'],
  ['03/04/2019 - 25/06/2020', '2019-04', '2020-06'],
  ['03/04/2019 - 05/06/2020', '2019', '2020'],
])('%s runs from %s to %s', (text, from, to) => {
  expect(findPeriod(text)).toMatchObject({
    from: { value: from },
    to: { value: to },
    isCurrent: false,
  });
});

test.each([
  '2020 – Present',
  'seit 2020',
  'depuis 2020',
  '2020 - actualidad',
  '2020 to date',
  '2020 –',
])('%s goes on today', (text) => {
  expect(findPeriod(text)).toMatchObject({ from: { value: '2020' }, isCurrent: true });
});

test('2011-05 is one month, not a range', () => {
  expect(findPeriod('2011-05')).toMatchObject({ from: { value: '2011-05' }, isRange: false });
});

test.each(['saved $2000', 'served 2000+ guests', 'course CS2011', 'room 12-14'])(
  '%s has no date',
  (text) => {
    expect(findPeriod(text)).toBeUndefined();
  },
);
