import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface NameProps {
  row: { label: string; isActive: boolean };
  depth?: number;
  inactive?: string;
}

export function Name({ row, depth = 0, inactive = 'Inactive' }: NameProps): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" pl={depth * 20}>
      <Text span fw={500} c={row.isActive ? undefined : 'dimmed'}>
        {row.label}
      </Text>
      {!row.isActive && <Badge>{inactive}</Badge>}
    </Group>
  );
}

export function optionsOf(
  rows: { id: string; label: string; isActive: boolean }[],
): { value: string; label: string; disabled: boolean }[] {
  return rows.map(({ id, label, isActive }) => ({ value: id, label, disabled: !isActive }));
}
