import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../kit/index.ts';
import { useDownload } from '../../imports/export/use-download.ts';
import { ExportPoolDocument } from '../pools.generated.ts';

export function ExportPool({ poolId }: { poolId: string }): ReactNode {
  const create = useAction(ExportPoolDocument, {
    refetch: false,
    awaits: ({ talentPoolExport }) => talentPoolExport.asyncJob,
  });
  const download = useDownload();

  async function save(format: 'CSV' | 'XLSX'): Promise<void> {
    const made = (await create.run({ talentPoolId: poolId, format }))?.talentPoolExport
      .candidateExport;
    if (made) await download.save(made.id);
  }

  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={create.isPending || download.isPending}
        >
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Each export is recorded.</Menu.Label>
        <Menu.Item onClick={() => void save('XLSX')}>Excel workbook</Menu.Item>
        <Menu.Item onClick={() => void save('CSV')}>CSV</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
