import { Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  /** Such as "3 selected". */
  summary: string;
  onDeselect: () => void;
  children: ReactNode;
}

/** Floats below a table, with what can be done to its selected rows. */
export function SelectionBar({ summary, onDeselect, children }: Props): ReactNode {
  return (
    <Paper
      withBorder
      shadow="md"
      pos="sticky"
      bottom={20}
      w="fit-content"
      mx="auto"
      mt="md"
      py="xs"
      px="sm"
    >
      <Group gap="xs">
        <Text fw={500} component="output" me="xs">
          {summary}
        </Text>
        {children}
        <Button variant="subtle" color="gray" onClick={onDeselect}>
          Deselect
        </Button>
      </Group>
    </Paper>
  );
}
