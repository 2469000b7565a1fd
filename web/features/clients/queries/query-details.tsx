import { Button, Code, Group, SegmentedControl, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Section, toastFailure } from '../../../kit/index.ts';
import { CodeBlock } from '../code-block.tsx';
import { get, type NamedQuery, titleOf } from './catalogue.ts';
import { COMMANDS } from './commands.ts';
import { ParameterField } from './parameter-field.tsx';
import { SpreadsheetSteps } from './spreadsheet-steps.tsx';

/** Fetched rather than linked to, so that a refusal is a message and not a broken file. */
async function save(path: string, filename: string): Promise<void> {
  const href = URL.createObjectURL(await (await get(path)).blob());
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  URL.revokeObjectURL(href);
}

export function QueryDetails({ query }: { query: NamedQuery }): ReactNode {
  const { name, description, parameters, columns } = query;
  const [values, setValues] = useState<Record<string, string>>({});
  const [tool, setTool] = useState('curl');
  const [isSaving, setIsSaving] = useState(false);

  const given = Object.entries(values).filter(([, value]) => value.trim());
  const path = `/queries/${name}?${new URLSearchParams([...given, ['format', 'csv']])}`;
  const url = location.origin + path;
  const command = COMMANDS[tool]?.(url, name);

  function download(): void {
    setIsSaving(true);
    void save(path, `${name}.csv`)
      .catch(toastFailure)
      .finally(() => setIsSaving(false));
  }

  const button = (
    <Button
      variant="default"
      leftSection={<IconDownload size={15} aria-hidden />}
      loading={isSaving}
      disabled={parameters.some((one) => one.isRequired && !values[one.name])}
      onClick={download}
    >
      Download CSV
    </Button>
  );

  return (
    <Stack gap="xl" flex="1 1 420px" miw={0}>
      <Section title={titleOf(name)} description={description} actions={button}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          {parameters.map((parameter) => (
            <ParameterField
              key={parameter.name}
              parameter={parameter}
              value={values[parameter.name] ?? ''}
              onChange={(value) => setValues({ ...values, [parameter.name]: value ?? '' })}
            />
          ))}
        </SimpleGrid>
      </Section>

      <Section
        title="From a program"
        actions={
          <SegmentedControl
            size="xs"
            aria-label="Program"
            data={[...Object.keys(COMMANDS), 'Excel or Power BI']}
            value={tool}
            onChange={setTool}
          />
        }
      >
        {command ? (
          <>
            <CodeBlock text={command} />
            <Text size="xs" c="dimmed">
              Leave out format=csv to get JSON.
            </Text>
          </>
        ) : (
          <SpreadsheetSteps url={url} />
        )}
      </Section>

      <Section
        title="Columns"
        description="One that you may not see is empty, and named in the last."
      >
        <Group gap={6}>
          {[...columns, 'withheld'].map((column) => (
            <Code key={column}>{column}</Code>
          ))}
        </Group>
      </Section>
    </Stack>
  );
}
