import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../kit/ui/states.tsx';

export function Crash(): ReactNode {
  return (
    <EmptyState
      icon={IconAlertTriangle}
      title="This page could not be shown"
      description="TalentFlow may have been updated since you opened it."
    >
      <Button variant="default" onClick={() => location.reload()}>
        Reload
      </Button>
    </EmptyState>
  );
}
