import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader, PageTabs, useAction, useBackgroundWork, useViewer } from '../../kit/index.ts';
import { StartDuplicateScanDocument } from './pairs/pairs.generated.ts';

const TABS = [
  { label: 'Suspected', to: '/duplicates' },
  { label: 'Merges', to: '/duplicates/merges' },
];

export function DuplicatesHeader({ current }: { current: string }): ReactNode {
  const { can } = useViewer();

  return (
    <>
      <PageHeader
        title="Duplicates"
        description="Records that may be one person. Nothing is merged until someone decides."
        actions={can('duplicate.manage') && <ScanButton />}
      />
      <PageTabs
        label="Duplicates"
        tabs={TABS.map((tab) => ({ ...tab, isCurrent: tab.to === current }))}
      />
    </>
  );
}

function ScanButton(): ReactNode {
  const work = useBackgroundWork('The scan', 'The scan has finished');
  const scan = useAction(StartDuplicateScanDocument, { refetch: false });

  async function start(): Promise<void> {
    work.follow((await scan.run({}))?.duplicateScanStart.asyncJob);
  }

  return (
    <Button
      variant="default"
      loading={scan.isPending || work.isRunning}
      onClick={() => void start()}
    >
      Scan everyone
    </Button>
  );
}
