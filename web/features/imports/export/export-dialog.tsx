import { Alert, Button, Group, Modal, Progress, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SlotProps } from '../../../kit/features/feature.ts';
import { useAction, useAsyncJob } from '../../../kit/index.ts';
import {
  CreateCandidateExportDocument,
  type CreateCandidateExportMutation,
} from './export.generated.ts';
import { useDownload } from './use-download.ts';

interface Props {
  search: SlotProps['candidateListActions'];
  onClose: () => void;
}

export function ExportDialog({ search: { q, filter }, onClose }: Props): ReactNode {
  const [format, setFormat] = useState('XLSX');
  const [started, setStarted] = useState<CreateCandidateExportMutation['candidateExportCreate']>();
  const create = useAction(CreateCandidateExportDocument, { refetch: false });
  const download = useDownload();
  const job = useAsyncJob(started?.asyncJob?.id);

  const isReady = job?.status === 'SUCCEEDED';
  const isWorking = !!started && !job?.isFinished;

  async function start(): Promise<void> {
    const made = await create.run({ format: format === 'CSV' ? 'CSV' : 'XLSX', q, filter });
    setStarted(made?.candidateExportCreate);
  }

  async function save(): Promise<void> {
    if (await download.save(started?.candidateExport?.id ?? '')) onClose();
  }

  return (
    <Modal opened title="Export candidates" onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        <Text c="dimmed">
          Everyone whom the present search and filters find, with the fields that you may read.
          Removed candidates are left out. The export and each download are recorded.
        </Text>
        <Radio.Group label="Format" value={format} onChange={setFormat}>
          <Group mt={6}>
            <Radio value="XLSX" label="Excel workbook" disabled={isWorking || isReady} />
            <Radio value="CSV" label="CSV" disabled={isWorking || isReady} />
          </Group>
        </Radio.Group>
        {isWorking && (
          <Progress aria-label="Exporting" animated value={job?.progress?.percent ?? 0} />
        )}
        {isReady && <Text component="output">Your file is ready.</Text>}
        {job?.isFinished && !isReady && (
          <Alert color="red">{job.error?.message ?? 'The export was cancelled.'}</Alert>
        )}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Close
          </Button>
          <Button
            loading={isWorking || create.isPending || download.isPending}
            onClick={() => void (isReady ? save() : start())}
          >
            {isReady ? 'Download' : 'Export'}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
