import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { getNamedType, isObjectType } from 'graphql';
import { buildRegistry } from '../../infra/workspace/subgraphs.ts';
import { LABELS } from '../../subgraphs/compliance/async-jobs/labels.ts';
import { RESULT_PAGES } from '../../subgraphs/compliance/async-jobs/result-pages.ts';
import { rootFields } from './schema.ts';

const manual = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
const rows = manual
  .split('## Background work')[1]
  .split('\n## ')[0]
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .slice(2)
  .map((line) => line.replaceAll(/\(.*?\)/g, '').split('|'));

const namesIn = (column) => rows.flatMap((cells) => cells[column].match(/(?<=`)\w+(?=`)/g));

const holdsJob = (type) =>
  isObjectType(type) &&
  Object.values(type.getFields()).some(
    (field) =>
      field.name.startsWith('asyncJob') ||
      (field.name === 'items' && holdsJob(getNamedType(field.type))),
  );

test('every kind of work that the manual lists, or that has a label, has a worker', () => {
  const kinds = new Set(buildRegistry().workers.map(({ kind }) => kind));

  expect(namesIn(1)).toContain('intake_parse');
  expect([...namesIn(1), ...Object.keys(LABELS)].filter((kind) => !kinds.has(kind))).toEqual([]);
});

test('every mutation that the manual says starts work gives its job', () => {
  const giving = rootFields.filter(({ type }) => holdsJob(getNamedType(type)));

  expect(namesIn(2)).toContain('intakeUpload');
  expect(giving.map(({ name }) => name)).toEqual(expect.arrayContaining(namesIn(2)));
});

test.each(Object.entries(RESULT_PAGES))(
  'the result of %s is found by its payload',
  (kind, pages) => {
    const { on } = buildRegistry().workers.find((worker) => worker.kind === kind);
    const ids = pages.join().match(/(?<=:)\w+/g) ?? [];

    expect(Object.keys(on.payload.shape)).toEqual(expect.arrayContaining(ids));
  },
);
