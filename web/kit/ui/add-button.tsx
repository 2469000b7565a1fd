import { Button, type ButtonProps } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** The button with which a list gets another row. */
export function AddButton(props: ButtonProps & { onClick: () => void }): ReactNode {
  return <Button leftSection={<IconPlus size={15} aria-hidden />} {...props} />;
}
