import { Menu } from '@mantine/core';
import { IconHelp } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

export default function HelpMenuItem(): ReactNode {
  return (
    <Menu.Item component={Link} to="/help" leftSection={<IconHelp size={15} />}>
      Help
    </Menu.Item>
  );
}
