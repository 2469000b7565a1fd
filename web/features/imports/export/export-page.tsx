import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  formatDateTime,
  Page,
  PageHeader,
  plural,
  QueryState,
  useRouteParam,
} from '../../../kit/index.ts';
import { KeptExportDocument } from './export.generated.ts';
import { useDownload } from './use-download.ts';

export default function ExportPage(): ReactNode {
  const id = useRouteParam('exportId');
  const query = useQuery(KeptExportDocument, { variables: { id } });
  const download = useDownload();

  const { rowCount, createdAt } = query.data?.candidateExport ?? {};
  if (rowCount == null || !createdAt) {
    return (
      <Page>
        <QueryState query={query} what="export" />
      </Page>
    );
  }

  return (
    <Page>
      <PageHeader
        title="Your export"
        parents={[{ label: 'Candidates', to: '/candidates' }]}
        description={`${plural(rowCount, 'candidate')}, exported on ${formatDateTime(createdAt)}. It is kept for a day, and each download is recorded.`}
      />
      <Button w="fit-content" loading={download.isPending} onClick={() => void download.save(id)}>
        Download
      </Button>
    </Page>
  );
}
