import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useBackgroundWork } from '../../../kit/index.ts';
import { RescoreApplicationDocument } from './score.generated.ts';

export function Rescore({ applicationId }: { applicationId: string }): ReactNode {
  const rescore = useAction(RescoreApplicationDocument);
  const work = useBackgroundWork('Scoring');

  async function start(): Promise<void> {
    work.follow((await rescore.run({ applicationId }))?.applicationRescore.asyncJob);
  }

  return (
    <Button
      size="xs"
      variant="default"
      loading={rescore.isPending || work.isRunning}
      onClick={() => void start()}
    >
      Score now
    </Button>
  );
}
