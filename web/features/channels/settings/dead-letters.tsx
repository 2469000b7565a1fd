import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  type Column,
  ConfirmDialog,
  DataTable,
  RelativeTime,
  Section,
  useAction,
  useBackgroundWork,
  usePagedList,
} from '../../../kit/index.ts';
import {
  ChannelDeadLettersDocument,
  type ChannelDeadLettersQuery,
  DismissChannelDeadLetterDocument,
  RetryChannelDeadLetterDocument,
} from './channels.generated.ts';

type Letter = ChannelDeadLettersQuery['intakeDeadLetters']['nodes'][number];

const columns: Column<Letter>[] = [
  { header: 'Channel', width: 200, isSecondary: true, cell: ({ channel }) => channel.label },
  {
    header: 'What came',
    cell: ({ summary, message }) => (
      <>
        {summary}
        <Text size="xs" c="red">
          {message}
        </Text>
      </>
    ),
  },
  {
    header: 'When',
    width: 130,
    isSecondary: true,
    cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
  },
  {
    header: 'Actions',
    width: 160,
    isHeaderHidden: true,
    cell: (letter) => <Actions letter={letter} />,
  },
];

export function DeadLetters(): ReactNode {
  const list = usePagedList(ChannelDeadLettersDocument, {}, (data) => data.intakeDeadLetters);
  if (list.rows.length === 0 && !list.error) return null;

  return (
    <Section title="Dead letters" description="These came in, and could not be put in the inbox.">
      <DataTable label="Dead letters" columns={columns} list={list} empty={null} />
    </Section>
  );
}

function Actions({ letter: { id: deadLetterId, canRetry } }: { letter: Letter }): ReactNode {
  const [isDismissing, setIsDismissing] = useState(false);
  const work = useBackgroundWork('The retry', 'It went through.');
  const retry = useAction(RetryChannelDeadLetterDocument, { refetch: false });
  const dismiss = useAction(DismissChannelDeadLetterDocument, { success: 'Dismissed' });

  const runRetry = async () =>
    work.follow((await retry.run({ deadLetterId }))?.intakeDeadLetterRetry.asyncJob);

  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      {canRetry && (
        <Button
          size="xs"
          variant="default"
          loading={work.isRunning}
          onClick={() => void runRetry()}
        >
          Retry
        </Button>
      )}
      <Button size="xs" variant="subtle" color="gray" onClick={() => setIsDismissing(true)}>
        Dismiss
      </Button>
      {isDismissing && (
        <ConfirmDialog
          title="Give up on this?"
          submitLabel="Dismiss"
          isDestructive
          onConfirm={() => dismiss.run({ deadLetterId })}
          onClose={() => setIsDismissing(false)}
        >
          Our copy is deleted, and it never reaches the inbox. A mail stays in its mailbox.
        </ConfirmDialog>
      )}
    </Group>
  );
}
