import { List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CodeBlock } from '../code-block.tsx';

export function SpreadsheetSteps({ url }: { url: string }): ReactNode {
  return (
    <>
      <CodeBlock text={url} />
      <List type="ordered" size="sm" spacing={4}>
        <List.Item>
          Choose <b>Data → From Web</b> in Excel, or <b>Get data → Web</b> in Power BI, and then{' '}
          <b>Advanced</b>. Paste this address.
        </List.Item>
        <List.Item>
          Under <b>HTTP request header parameters</b>, type <b>Authorization</b>. Beside it, type{' '}
          <b>Bearer</b>, a space and your personal token.
        </List.Item>
        <List.Item>
          When asked how to sign in, choose <b>Anonymous</b>.
        </List.Item>
      </List>
      <Text size="xs" c="dimmed">
        The file then holds your token, so do not share it.
      </Text>
    </>
  );
}
