import { ActionIcon, Tooltip } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconEyeOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useShortcut } from './keyboard/shortcuts.ts';

/** Whether the viewer has chosen not to see who an applicant is. It is an aid, not access control. */
export function useBlindReview(): [boolean, (isBlind: boolean) => void] {
  const [isBlind, setIsBlind] = useLocalStorage({
    key: 'blind-review',
    defaultValue: false,
    // Read before the first paint, or the name would flash.
    getInitialValueInEffect: false,
  });
  return [isBlind, setIsBlind];
}

/** The application with its reference in place of the candidate's name. */
export function anonymised<
  Application extends { referenceCode: string; candidate: { displayName: string } },
>(application: Application): Application {
  const displayName = `Applicant ${application.referenceCode}`;
  return { ...application, candidate: { ...application.candidate, displayName } };
}

export function BlindReviewSwitch({ onHide }: { onHide?: () => void }): ReactNode {
  const [isBlind, setIsBlind] = useBlindReview();

  function toggle(): void {
    setIsBlind(!isBlind);
    if (!isBlind) onHide?.();
  }
  useShortcut('b', 'Turn blind review on or off', toggle);

  return (
    <Tooltip label={isBlind ? 'Show names again (B)' : 'Blind review: hide names (B)'}>
      <ActionIcon
        size={32}
        variant={isBlind ? 'filled' : 'default'}
        aria-label="Blind review"
        aria-pressed={isBlind}
        onClick={toggle}
      >
        <IconEyeOff size={16} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
