import { expect, test } from '@jest/globals';
import { pageOf } from './page.ts';

const page = (sections) =>
  pageOf({ referenceCode: 'CAN-1', madeAt: '2026-03-02T09:30:00.000Z', ...sections });

test('a row is shown in words, without its ids, bookkeeping and empty fields', () => {
  const row = {
    id: '01a2cc27-d10f-7168-af2b-30ed075792e4',
    version: 2,
    stage_key: 'screening',
    stage_key_vocabulary: 'stage',
    is_active: false,
    appliedAt: '2026-01-05T12:51:31.449+00:00',
    source_note: null,
    skills: ['SQL', 'Go'],
  };
  const fields = [...page({ Applications: [row] }).matchAll(/<dt>(.*?)<\/dt><dd[^>]*>(.*?)</g)];

  expect(fields.map(([, label, value]) => `${label}: ${value}`)).toEqual([
    'Stage: screening',
    'Is active: No',
    'Applied at: 2026-01-05 12:51 UTC',
    'Skills: SQL, Go',
  ]);
});

test('what people wrote stays text, also as the name of a field', () => {
  const html = page({
    Notes: [{ body: '<script>alert(1)</script>', answers: { '<img>': 'Yes' } }],
  });

  expect(html).not.toMatch(/<script|<img/);
  expect(html).toContain('alert(1)');
});
