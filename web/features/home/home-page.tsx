import { Button, Group, Stack } from '@mantine/core';
import { IconDoorEnter } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  EmptyState,
  LoadingState,
  Page,
  PageHeader,
  Section,
  Slot,
  useEntries,
  useViewer,
} from '../../kit/index.ts';

export default function HomePage(): ReactNode {
  const { user, can } = useViewer();
  const sections = useEntries((feature) => feature.slots?.home);

  return (
    <Page>
      <PageHeader title="Home" description={`Welcome, ${user.displayName}.`} />
      <Stack gap="xl" mt="xs">
        <Slot name="home" props={{}} fallback={<LoadingState rows={2} />} />
        {!can('job.read') && <WaysOn isAlone={sections.length === 0} />}
      </Stack>
    </Page>
  );
}

/** For those who take no part in hiring, such as compliance. */
function WaysOn({ isAlone }: { isAlone: boolean }): ReactNode {
  const places = useEntries((feature) => feature.navigation).filter(({ section }) => section);

  if (places.length === 0) {
    return (
      isAlone && (
        <EmptyState
          icon={IconDoorEnter}
          title="Nothing is waiting for you"
          description="An administrator can give you a role."
        />
      )
    );
  }

  return (
    <Section title="Go to">
      <Group gap="xs">
        {places.map(({ to, label, icon: Icon }) => (
          <Button
            key={to}
            component={Link}
            to={to}
            variant="default"
            leftSection={<Icon size={15} aria-hidden />}
          >
            {label}
          </Button>
        ))}
      </Group>
    </Section>
  );
}
