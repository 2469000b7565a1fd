import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { GrantDialog, type Subject } from './grant-dialog.tsx';

export function ShareButton({ size, ...subject }: Subject & Pick<ButtonProps, 'size'>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button variant="default" size={size} onClick={() => setIsOpen(true)}>
        Share
      </Button>
      {isOpen && <GrantDialog subject={subject} onClose={() => setIsOpen(false)} />}
    </>
  );
}
