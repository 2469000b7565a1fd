import { Button, Checkbox, Group, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { CAPACITY_OPTIONS, LeaveGuard, Section, useAction } from '../../../kit/index.ts';
import {
  type PermissionEntryFragment,
  type RoleDetailsFragment,
  UpdateRoleDocument,
} from './catalogue.generated.ts';
import { PermissionChoices } from './permission-choices.tsx';

interface Props {
  role: RoleDetailsFragment;
  catalogue: PermissionEntryFragment[];
  isEditable: boolean;
}

export function RoleForm({ role, catalogue, isEditable }: Props): ReactNode {
  const { label, description, isByAssignment, worksAs, listedPermissions: permissions } = role;
  const form = useForm({
    initialValues: { label, description, isByAssignment, worksAs, permissions },
  });
  const update = useAction(UpdateRoleDocument, { form, success: 'Saved' });

  const hidden = role.hidesScores ? ' Scores are hidden from it, whatever is listed here.' : '';
  const reach = isByAssignment
    ? 'where its holders are assigned'
    : 'in the scope that it is given for';

  if (!isEditable) {
    return (
      <Section title="Permissions" description={`What this role allows ${reach}.${hidden}`}>
        <PermissionChoices catalogue={catalogue} value={permissions} />
      </Section>
    );
  }

  const save = form.onSubmit(
    (values) => void update.run({ ...values, roleId: role.id, expectedVersion: role.version }),
  );

  return (
    <form noValidate onSubmit={save}>
      <Stack gap="xl">
        <Section title="Details">
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <TextInput label="Name" {...form.getInputProps('label')} />
            <TextInput label="Description" {...form.getInputProps('description')} />
            <Select
              label="Can be assigned as"
              placeholder="Nothing: stays off every job"
              clearable
              clearButtonProps={{ 'aria-label': 'Clear' }}
              data={CAPACITY_OPTIONS}
              {...form.getInputProps('worksAs')}
            />
            <Checkbox
              mt={{ sm: 22 }}
              label="Only where assigned"
              description="Its holders see just the jobs and applications that they are put on."
              {...form.getInputProps('isByAssignment', { type: 'checkbox' })}
            />
          </SimpleGrid>
        </Section>
        <Section title="Permissions" description={`Changes apply to its holders at once.${hidden}`}>
          <PermissionChoices
            catalogue={catalogue}
            value={form.values.permissions}
            onChange={(chosen) => form.setFieldValue('permissions', chosen)}
          />
        </Section>
        {form.isDirty() && (
          <Group pos="sticky" bottom={0} py="sm" gap="xs" bg="var(--mantine-color-body)">
            <Button type="submit" loading={update.isPending}>
              Save changes
            </Button>
            <Button variant="default" onClick={form.reset}>
              Discard
            </Button>
          </Group>
        )}
      </Stack>
      <LeaveGuard isDirty={form.isDirty()} />
    </form>
  );
}
