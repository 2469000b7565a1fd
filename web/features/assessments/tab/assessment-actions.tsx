import { ActionIcon, Button, Group, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { WITH_CANDIDATE } from '../status.tsx';
import { CancelDialog, ExtendDialog, ResendDialog } from './follow-up-dialogs.tsx';
import { GradeDialog } from './grade-dialog.tsx';
import type { AssessmentFragment } from './tab.generated.ts';

interface Props {
  assessment: AssessmentFragment;
  candidateId: string;
  isActive: boolean;
}

const DIALOGS = {
  grade: GradeDialog,
  extend: ExtendDialog,
  resend: ResendDialog,
  cancel: CancelDialog,
};

export function AssessmentActions({ assessment, candidateId, isActive }: Props): ReactNode {
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const { status, canAssign, canGrade, extensionCount, inviteSentAt } = assessment;
  const isOut = WITH_CANDIDATE.includes(status);
  const isUnfinished = isOut || status === 'EXPIRED';

  const items = (
    [
      ['resend', inviteSentAt ? 'Send a new link' : 'Send the link', canAssign && isOut],
      [
        'extend',
        'Extend the deadline',
        canAssign && isActive && isUnfinished && extensionCount < 2,
      ],
      ['grade', 'Record a result', canGrade && isUnfinished],
      ['grade', 'Correct the result', canGrade && status === 'GRADED'],
      ['cancel', 'Cancel assessment', canAssign && (isOut || status === 'SUBMITTED')],
    ] as const
  ).filter(([, , isOffered]) => isOffered);
  const Dialog = opened && DIALOGS[opened];

  return (
    <Group gap="xs">
      {canGrade && status === 'SUBMITTED' && <Button onClick={() => open('grade')}>Grade</Button>}
      {items.length > 0 && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="default"
              size={32}
              aria-label={`Actions for ${assessment.templateVersion.template.name}`}
            >
              <IconDots size={16} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {items.map(([dialog, label]) => (
              <Menu.Item key={label} onClick={() => open(dialog)}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {Dialog && (
        <Dialog assessment={assessment} candidateId={candidateId} onClose={() => open(null)} />
      )}
    </Group>
  );
}
