import { ActionIcon, Button, Menu, Text } from '@mantine/core';
import { IconArrowRight, IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '../../../kit/index.ts';
import { RemoveDialog } from '../actions/remove-dialog.tsx';
import { type StatusChange, StatusDialog } from '../actions/status-dialog.tsx';
import { useMove } from '../actions/use-move.tsx';
import type { ApplicationFieldsFragment } from './application.generated.ts';

interface Props {
  application: ApplicationFieldsFragment;
  can: (permission: string) => boolean;
  onRemoved: () => void;
}

export function StageActions({ application, can, onRemoved }: Props): ReactNode {
  const canBackdate = can('application.backdate');
  const mover = useMove(canBackdate);
  const [change, setChange] = useState<StatusChange | null>(null);
  const [isRemoving, setIsRemoving] = useState(false);

  const may = (status: string): boolean =>
    application.nextStatuses.some(({ key }) => key === status);
  const moves = application.allowedTransitions;
  const canMove = moves.some(({ isAllowed }) => isAllowed);
  const next = moves.find(({ isAllowed, isForward }) => isAllowed && isForward);
  const onward = next?.stage;
  const advance =
    onward && !mover.isPending ? () => void mover.move({ application, stage: onward }) : null;

  useShortcut('a', 'Advance to the next stage', advance);
  useShortcut('r', 'Reject', may('rejected') ? () => setChange('reject') : null);

  return (
    <>
      {may('rejected') && (
        <Button variant="default" onClick={() => setChange('reject')}>
          Reject
        </Button>
      )}
      {may('active') && (
        <Button onClick={() => setChange(application.isActive ? 'resume' : 'reopen')}>
          {application.isActive ? 'Resume' : 'Reopen'}
        </Button>
      )}
      {onward && (
        <Button
          loading={mover.isPending}
          rightSection={<IconArrowRight size={15} />}
          onClick={() => advance?.()}
        >
          Move to {onward.label}
          {next?.sendsMessage && ' and tell them'}
        </Button>
      )}
      {(may('withdrawn') || can('application.delete')) && (
        <Menu width={260}>
          <Menu.Target>
            <ActionIcon variant="default" size={32} aria-label="More actions">
              <IconDots size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {canMove && (
              <>
                <Menu.Label>Move to</Menu.Label>
                {moves.map(({ stage, isAllowed, whyNot, sendsMessage }) => (
                  <Menu.Item
                    key={stage.id}
                    disabled={!isAllowed}
                    onClick={() => mover.ask({ application, stage })}
                  >
                    {stage.label}…{whyNot && <Text size="xs">{whyNot}</Text>}
                    {isAllowed && sendsMessage && <Text size="xs">Writes to the candidate.</Text>}
                  </Menu.Item>
                ))}
                <Menu.Divider />
              </>
            )}
            {may('on_hold') && (
              <Menu.Item onClick={() => setChange('hold')}>Put on hold…</Menu.Item>
            )}
            {may('withdrawn') && (
              <Menu.Item onClick={() => setChange('withdraw')}>Record withdrawal…</Menu.Item>
            )}
            {can('application.delete') && (
              <Menu.Item c="red" onClick={() => setIsRemoving(true)}>
                Remove…
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
      {mover.dialog}
      {change && (
        <StatusDialog
          application={application}
          change={change}
          canBackdate={canBackdate}
          onClose={() => setChange(null)}
        />
      )}
      {isRemoving && (
        <RemoveDialog
          application={application}
          onRemoved={onRemoved}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </>
  );
}
