import { useQuery } from '@apollo/client/react';
import { Alert, List, ScrollArea, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { plural, QueryState } from '../../../kit/index.ts';
import { type ImportStateFragment, UnmatchedCvsDocument } from './import.generated.ts';

export function UnmatchedCvs({ run }: { run: ImportStateFragment }): ReactNode {
  const query = useQuery(UnmatchedCvsDocument, { variables: { id: run.id } });
  const names = query.data?.candidateImport?.unmatchedCvNames;
  const more = run.unmatchedCvCount - (names?.length ?? 0);

  return (
    <Alert color="yellow" title={`${plural(run.unmatchedCvCount, 'CV')} matched no row`}>
      <Stack gap="xs">
        {run.isDryRun
          ? 'Such files will be left out. To bring one in, give its name in its row, in a column of CV files.'
          : 'Such files were left out. Add each on its candidate’s page, or upload it to the inbox.'}
        {!names && <QueryState query={query} />}
        {names?.length === 0 && <div>The file names are no longer kept.</div>}
        {!!names?.length && (
          <ScrollArea.Autosize mah={200} viewportProps={{ tabIndex: 0 }}>
            <List size="sm" style={{ overflowWrap: 'anywhere' }}>
              {names.map((name, index) => (
                <List.Item key={index}>{name}</List.Item>
              ))}
              {more > 0 && <List.Item>and {more.toLocaleString()} more</List.Item>}
            </List>
          </ScrollArea.Autosize>
        )}
      </Stack>
    </Alert>
  );
}
