import { useQuery } from '@apollo/client/react';
import { Button, Group, Select, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Page, PageHeader, QueryState, useAction, useViewer } from '../../kit/index.ts';
import { TestMailButton } from '../mail/test-mail-button.tsx';
import { OwnProfileDocument, UpdateProfileDocument } from './account.generated.ts';
import { PictureField } from './picture-field.tsx';

const LOCALES =
  'ar-AE da-DK de-CH de-DE en-AU en-CA en-GB en-IN en-PK en-US es-ES es-MX fi-FI fr-CA fr-FR it-IT ja-JP ko-KR nb-NO nl-NL pl-PL pt-BR pt-PT sv-SE tr-TR uk-UA zh-CN';

const languages = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

function localeOption(value: string): { value: string; label: string } {
  const sample = new Date().toLocaleDateString(value, { dateStyle: 'medium' });
  return { value, label: `${languages.of(value)} · ${sample}` };
}

export default function ProfilePage(): ReactNode {
  const { displayName, avatarUrl = null, timeZone = null, locale = null } = useViewer().user;
  const query = useQuery(OwnProfileDocument);
  const form = useForm({ initialValues: { displayName, avatarUrl, timeZone, locale } });
  const save = useAction(UpdateProfileDocument, { form, success: 'Your profile is saved.' });

  const locales = [...new Set([...LOCALES.split(' '), locale ?? 'en-GB'])].map(localeOption);
  const browserZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

  return (
    <Page width="narrow">
      <PageHeader title="Profile" description="How colleagues see you, and how you see times." />
      {query.data ? (
        <form onSubmit={form.onSubmit((values) => void save.run(values))}>
          <Stack maw={440}>
            <PictureField
              name={displayName}
              value={form.values.avatarUrl}
              onChange={(picture) => form.setFieldValue('avatarUrl', picture)}
            />
            <TextInput label="Name" autoComplete="name" {...form.getInputProps('displayName')} />
            <Group gap="xs" align="flex-end">
              <TextInput
                label="E-mail address"
                flex={1}
                description="An administrator can change it."
                variant="filled"
                readOnly
                value={query.data.myEmail}
              />
              <TestMailButton address={query.data.myEmail} variant="default" />
            </Group>
            <Select
              label="Time zone"
              placeholder={`Same as this browser (${browserZone})`}
              searchable
              clearable
              clearButtonProps={{ 'aria-label': 'Use this browser’s time zone' }}
              data={query.data.timeZones.map((value) => ({
                value,
                label: value.replaceAll('_', ' '),
              }))}
              {...form.getInputProps('timeZone')}
            />
            <Select
              label="Dates and numbers"
              placeholder="Same as this browser"
              searchable
              clearable
              clearButtonProps={{ 'aria-label': 'Use this browser’s formats' }}
              data={locales.toSorted((a, b) => a.label.localeCompare(b.label))}
              {...form.getInputProps('locale')}
            />
            <Group>
              <Button type="submit" loading={save.isPending}>
                Save changes
              </Button>
            </Group>
          </Stack>
        </form>
      ) : (
        <QueryState query={query} />
      )}
    </Page>
  );
}
