import { useQuery } from '@apollo/client/react';
import { ActionIcon, Badge, Stack, Text } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import {
  formatDateTime,
  LoadingState,
  LockedState,
  Page,
  PageHeader,
  QueryState,
  Slot,
  useRouteParam,
  useShortcut,
} from '../../../kit/index.ts';
import { IntakeStatus, isBeingRead } from '../intake-status.tsx';
import { CvPane } from './cv-pane.tsx';
import { FilesPane } from './files-pane.tsx';
import { marksOf } from './marks.ts';
import { Outcome } from './outcome.tsx';
import { ReviewActions } from './review-actions.tsx';
import { ReviewForm } from './review-form.tsx';
import { type ReviewFragment, ReviewIntakeDocument } from './review.generated.ts';
import { type Queue, useQueue } from './use-queue.ts';
import classes from './review.module.css';

export default function ReviewPage(): ReactNode {
  const intakeId = useRouteParam('intakeId');
  const queue = useQueue(intakeId);

  // Never from the cache: its matches change with every decision, and the form is filled from it once.
  const query = useQuery(ReviewIntakeDocument, {
    variables: { id: intakeId },
    fetchPolicy: 'no-cache',
  });
  const intake = query.data?.intake;

  const { startPolling, stopPolling } = query;
  const isReading = !!intake && isBeingRead(intake);
  useEffect(() => {
    if (isReading) startPolling(1000);
    return stopPolling;
  }, [isReading, startPolling, stopPolling]);

  useShortcut('j', 'Next arrival', queue.next);
  useShortcut('k', 'Previous arrival', queue.previous);

  return (
    <Page>
      {intake ? (
        <Review key={intake.id} intake={intake} queue={queue} />
      ) : (
        <QueryState query={query} what="arrival" />
      )}
    </Page>
  );
}

function Review({ intake, queue }: { intake: ReviewFragment; queue: Queue }): ReactNode {
  const [activeKey, setActiveKey] = useState<string | null>(null);
  const marks = marksOf(intake.cv?.parse);
  const onDecided = (): void => void queue.moveOn();

  function decision(): ReactNode {
    const { resolution, fields, canResolve, parseAttemptCount } = intake;
    if (resolution)
      return (
        <Stack className={classes.fields}>
          <Outcome resolution={resolution} />
          <Slot name="intakeDetails" props={{ intakeId: intake.id }} />
        </Stack>
      );
    if (isBeingRead(intake)) return <LoadingState />;
    if (!fields || !canResolve) return <LockedState />;

    return (
      <ReviewForm
        key={parseAttemptCount}
        intake={intake}
        fields={fields}
        marks={marks}
        onFocusMark={setActiveKey}
        onDecided={onDecided}
      />
    );
  }

  return (
    <div className={classes.screen}>
      <PageHeader
        title={intake.displayName}
        parents={[{ label: 'Inbox', to: queue.inboxLink }]}
        description={factsOf(intake)}
        badge={
          <>
            <IntakeStatus intake={intake} />
            {intake.claimedBy && (
              <Badge color="grape">{intake.claimedBy.displayName} is reviewing</Badge>
            )}
          </>
        }
        actions={
          <>
            <Text c="dimmed">{queue.position}</Text>
            <ActionIcon
              aria-label="Previous arrival"
              disabled={!queue.previous}
              onClick={() => queue.previous?.()}
            >
              <IconChevronUp size={16} aria-hidden />
            </ActionIcon>
            <ActionIcon
              aria-label="Next arrival"
              disabled={!queue.next}
              onClick={() => queue.next?.()}
            >
              <IconChevronDown size={16} aria-hidden />
            </ActionIcon>
            <ReviewActions intake={intake} onDecided={onDecided} />
          </>
        }
      />
      <Slot name="intakeReview" props={{ intakeId: intake.id }} />
      <div className={classes.panes}>
        <FilesPane intake={intake}>
          <CvPane intake={intake} marks={marks} activeKey={activeKey} />
        </FilesPane>
        {decision()}
      </div>
    </div>
  );
}

function factsOf({
  job,
  source,
  channel,
  parseAttemptCount,
  receivedAt,
  assignedTo,
  snoozedUntil,
  cv,
}: ReviewFragment): string {
  const facts = [
    job?.title,
    channel?.label ?? source.label,
    formatDateTime(receivedAt),
    parseAttemptCount > 1 && `Read ${parseAttemptCount} times`,
    assignedTo && `Assigned to ${assignedTo.displayName}`,
    snoozedUntil && `Snoozed until ${formatDateTime(snoozedUntil)}`,
    cv?.isMislabelled && 'The file is not of the kind that its name says',
  ];
  return facts.filter(Boolean).join(' · ');
}
