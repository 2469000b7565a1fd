import { Alert, Button, Checkbox, Group, Radio, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { JobPicker, plural, Section, useAction, useGo, useViewer } from '../../../kit/index.ts';
import { type CodePage, CodePageSelect } from './code-page-select.tsx';
import { ColumnMapping, type Mapping } from './column-mapping.tsx';
import { type Archive, CvArchives } from './cv-archives.tsx';
import { type ImportColumnFragment, StartImportDocument } from './import.generated.ts';
import { Outcome, useImport } from './outcome.tsx';

export interface ChosenTable {
  uploadId: string;
  filename: string;
  rowCount: number;
  columns: ImportColumnFragment[];
}

const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST'] as const;

export function ImportForm({ table }: { table: ChosenTable }): ReactNode {
  const { can } = useViewer();
  const go = useGo();
  const [mapping, setMapping] = useState<Mapping>(table.columns.map(({ guess }) => guess));
  const [archives, setArchives] = useState<Archive[]>([]);
  const [codePage, setCodePage] = useState<CodePage>();
  const [jobId, setJobId] = useState<string | null>(null);
  const [addsCandidates, setAddsCandidates] = useState(false);
  const [question, setQuestion] = useState<string>();
  const [answer, setAnswer] = useState<string | null>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const [tried, setTried] = useState<{ id: string; choices: string }>();

  const start = useAction(StartImportDocument, {
    refetch: false,
    onUserErrors(errors) {
      setQuestion(errors.find(({ path }) => path === 'dateOrder')?.message ?? question);
      setProblems(errors.filter(({ path }) => path !== 'dateOrder').map(({ message }) => message));
      return true;
    },
  });

  const input = {
    uploadId: table.uploadId,
    archiveUploadIds: archives.map(({ id }) => id),
    dateOrder: DATE_ORDERS.find((order) => order === answer),
    codePage,
    mapping,
    jobId,
    addsCandidates,
  };
  // A dry run speaks only for the choices that it was made with.
  const choices = JSON.stringify(input);
  const dryRunId = tried?.choices === choices ? tried.id : undefined;
  const dryRun = useImport(dryRunId).run;
  const isChecked = dryRun?.asyncJob?.status === 'SUCCEEDED';
  const isChecking = !!dryRunId && !dryRun?.asyncJob?.isFinished;
  const needsCodePage = dryRun?.asyncJob?.error?.code === 'code_page_required';

  async function submit(): Promise<void> {
    setProblems([]);
    const started = await start.run({ ...input, isDryRun: !isChecked });
    const id = started?.candidateImportStart.candidateImport?.id;

    if (id && isChecked) go(`/imports/${id}`);
    else if (id) setTried({ id, choices });
  }

  return (
    <Stack gap="lg">
      <Section title="Columns" description="Guessed from the headings. Change any that is wrong.">
        <ColumnMapping columns={table.columns} value={mapping} onChange={setMapping} />
      </Section>
      <CvArchives value={archives} onChange={setArchives} />
      <JobPicker
        label="Job"
        description="For rows that name none. Without a job, people join the database alone."
        placeholder="No job"
        clearable
        status={['open']}
        value={jobId}
        onChange={setJobId}
      />
      {can('intake.resolve') && (
        <Checkbox
          label={jobId ? 'Add to this job' : 'Add as candidates, and to the jobs that rows name'}
          description="Suspected duplicates still wait in the inbox. Without this, every row does."
          checked={addsCandidates}
          onChange={({ currentTarget }) => setAddsCandidates(currentTarget.checked)}
        />
      )}
      {question && (
        <Radio.Group
          label={question}
          error={!answer && 'Choose one to go on.'}
          value={answer}
          onChange={setAnswer}
        >
          <Group my={6}>
            <Radio value="DAY_FIRST" label="The day" />
            <Radio value="MONTH_FIRST" label="The month" />
          </Group>
        </Radio.Group>
      )}
      {(needsCodePage || codePage) && <CodePageSelect value={codePage} onChange={setCodePage} />}
      {problems.length > 0 && <Alert color="red">{problems.join(' ')}</Alert>}
      {dryRun && !needsCodePage && (
        <Section title="Dry run" description="Nothing has been changed.">
          <Outcome run={dryRun} />
        </Section>
      )}
      <Group justify="flex-end">
        <Button loading={start.isPending || isChecking} onClick={() => void submit()}>
          {isChecked ? `Import ${plural(dryRun.takenCount, 'row')}` : 'Start a dry run'}
        </Button>
      </Group>
    </Stack>
  );
}
