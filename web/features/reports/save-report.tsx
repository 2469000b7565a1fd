import { skipToken, useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction, useGo } from '../../kit/index.ts';
import type { ChartType, Question } from '../analytics/question.ts';
import { NameFields } from './name-fields.tsx';
import {
  ReportCreateDocument,
  ReportPageDocument,
  ReportUpdateDocument,
} from './reports.generated.ts';

interface Content {
  question: Question;
  chartType: ChartType;
  measureKey: string | null;
}

const inputOf = ({ question, chartType, measureKey }: Content) => ({
  question: { ...question, groupBy: [question.groupBy ?? []].flat() },
  chartType,
  measureKey,
});

function SaveDialog({
  name,
  onClose,
  ...content
}: Content & { name: string; onClose: () => void }): ReactNode {
  const go = useGo();
  const form = useForm({ initialValues: { name, isShared: false } });
  const create = useAction(ReportCreateDocument, { form, success: 'Report saved', refetch: false });

  async function save(values: typeof form.values): Promise<unknown> {
    const report = (await create.run({ ...values, ...inputOf(content) }))?.reportCreate.report;
    if (report) go(`/reports/${report.id}`);
    return report ?? null;
  }

  return (
    <FormDialog
      title="Save as a report"
      submitLabel="Save report"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <NameFields form={form} />
    </FormDialog>
  );
}

/** `reportId` is the report that the question was opened from, if any. */
export function SaveReport({
  reportId,
  suggestedName,
  ...content
}: Content & { reportId: string; suggestedName: string }): ReactNode {
  const go = useGo();
  const [isOpen, setIsOpen] = useState(false);
  const report = useQuery(
    ReportPageDocument,
    reportId ? { variables: { id: reportId } } : skipToken,
  ).data?.report;
  const update = useAction(ReportUpdateDocument, { success: 'Report saved' });

  async function saveChanges(expectedVersion: number): Promise<void> {
    if (await update.run({ reportId, expectedVersion, ...inputOf(content) }))
      go(`/reports/${reportId}`);
  }

  return (
    <>
      <Button variant="default" onClick={() => setIsOpen(true)}>
        Save as a report
      </Button>
      {report?.viewerCanEdit && (
        <Button loading={update.isPending} onClick={() => void saveChanges(report.version)}>
          Save to “{report.name}”
        </Button>
      )}
      {isOpen && <SaveDialog name={suggestedName} {...content} onClose={() => setIsOpen(false)} />}
    </>
  );
}
