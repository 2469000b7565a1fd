import { expect, test } from '@jest/globals';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { judgeGate } from './gate.ts';
import { chanceOf, measureImpact } from './impact.ts';

const group = (name, selected, size) =>
  Array.from({ length: size }, (_, index) => ({
    jobId: 'job',
    groups: [name],
    ...(index < selected ? { overall: 80, band: 'STRONG' } : { overall: 10, band: 'WEAK' }),
  }));

const byBand = (...groups) => measureImpact(['Sex'], groups.flat())[0];
const findings = (...groups) => byBand(...groups).groups.map(({ finding }) => finding);

test('exactly four fifths passes, and a clear gap below it is adverse impact', () => {
  expect(findings(group('a', 300, 1000), group('b', 240, 1000))[1]).toBe('NO_ADVERSE_IMPACT');
  expect(byBand(group('a', 60, 100), group('b', 30, 100)).groups[1]).toEqual({
    name: 'b',
    size: 100,
    rate: 0.3,
    ratio: 0.5,
    finding: 'ADVERSE_IMPACT',
  });
});

test('a low ratio that chance could explain is inconclusive', () => {
  expect(findings(group('a', 3, 5), group('b', 2, 5))[1]).toBe('INCONCLUSIVE');
});

test('a small group at the top does not hide a gap between two large ones', () => {
  expect(findings(group('a', 3, 5), group('b', 110, 200), group('c', 70, 200))[2]).toBe(
    'ADVERSE_IMPACT',
  );
});

test('nothing is kept of a group of fewer than five, not even its name', () => {
  const result = byBand(
    group('Female', 3, 3),
    group('FEMALE', 0, 3),
    group('rare', 4, 4),
    group('', 9, 9),
  );

  expect(result.groups).toEqual([{ name: 'Female', size: 6, rate: 0.5, finding: 'INCONCLUSIVE' }]);
  expect(result.omittedGroupCount).toBe(1);
});

test('the exact test gives the chances of the lady tasting tea', () => {
  expect(chanceOf({ selected: 0, size: 4 }, { selected: 4, size: 4 })).toBeCloseTo(1 / 70, 10);
  expect(chanceOf({ selected: 1, size: 4 }, { selected: 3, size: 4 })).toBeCloseTo(17 / 70, 10);
});

test('adverse impact blocks activation until as many labels say otherwise', () => {
  const evaluation = (id, verdict, ...groups) => ({
    id,
    verdict,
    algorithmCodeVersion: ALGORITHM_VERSION,
    report: { impacts: groups.length > 0 ? measureImpact(['Sex'], groups.flat()) : [] },
  });
  const failed = evaluation('failed', 'FAILED', group('a', 40, 50), group('b', 10, 50));
  const after = (...groups) => judgeGate(2, [evaluation('later', 'PASSED', ...groups), failed]);

  expect(after().blocker).toMatch(/adverse impact by Sex/);
  expect(after(group('a', 3, 5), group('b', 3, 5)).blocker).toMatch(/adverse impact/);
  expect(after(group('a', 40, 60), group('b', 40, 60))).toEqual({ evaluationId: 'later' });
});

test('a pass under another algorithm does not count', () => {
  const old = { verdict: 'PASSED', algorithmCodeVersion: '0.0.1', report: { impacts: [] } };

  expect(judgeGate(2, [old]).blocker).toBe('Run a fairness evaluation of version 2 first.');
});
