import { useReactiveVar } from '@apollo/client/react';
import { ActionIcon, Group, Title, Tooltip } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type Icon, IconArrowsDiagonal, IconPlus, IconX } from '@tabler/icons-react';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import { useBlindReview, useGo } from '../../kit/index.ts';
import type { AssistantScreenContextInput } from './assistant.generated.ts';
import { Conversation } from './conversation.tsx';
import { changePanel, panel } from './panel-state.ts';
import classes from './assistant.module.css';

const SUBJECTS = [
  ['candidates', 'CANDIDATE'],
  ['applications', 'APPLICATION'],
  ['jobs', 'JOB'],
] as const;

function subjectAt(path: string): AssistantScreenContextInput | undefined {
  const [, folder, subjectId = ''] = path.split('/');
  const subjectType = SUBJECTS.find(([name]) => name === folder)?.[1];
  return subjectType && /^[\da-f-]{36}$/.test(subjectId) ? { subjectType, subjectId } : undefined;
}

function HeaderButton(props: { label: string; icon: Icon; onClick: () => void }): ReactNode {
  return (
    <Tooltip label={props.label}>
      <ActionIcon aria-label={props.label} onClick={props.onClick}>
        <props.icon size={16} />
      </ActionIcon>
    </Tooltip>
  );
}

export default function Panel(): ReactNode {
  const go = useGo();
  const { conversationId, question } = useReactiveVar(panel);
  const subject = subjectAt(useLocation({ select: ({ pathname }) => pathname }));
  const [isBlind] = useBlindReview();
  const [opener] = useState(document.activeElement);
  const aside = useRef<HTMLElement>(null);

  function close(): void {
    changePanel({ isOpen: false });
    if (opener instanceof HTMLElement) opener.focus();
  }

  useWindowEvent('keydown', ({ key, target }) => {
    if (key === 'Escape' && target instanceof Node && aside.current?.contains(target)) close();
  });

  function openPage(): void {
    changePanel({ isOpen: false });
    go(conversationId ? `/assistant?conversation=${conversationId}` : '/assistant');
  }

  return (
    <aside ref={aside} className={classes.panel} aria-label="Assistant">
      <Group className={classes.bar} gap={4}>
        <Title order={2} flex={1}>
          Assistant
        </Title>
        <HeaderButton
          label="New conversation"
          icon={IconPlus}
          onClick={() => changePanel({ conversationId: null })}
        />
        <HeaderButton label="Open as a page" icon={IconArrowsDiagonal} onClick={openPage} />
        <HeaderButton label="Close the assistant" icon={IconX} onClick={close} />
      </Group>
      <Conversation
        id={conversationId}
        onStart={(id) => changePanel({ conversationId: id })}
        // An answer about the applicant on screen would name them.
        subject={isBlind && subject?.subjectType === 'APPLICATION' ? undefined : subject}
        question={question}
        onQuestionTaken={() => changePanel({ question: undefined })}
      />
    </aside>
  );
}
