import { Group, NumberInput, Select, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';

export const ENCRYPTIONS = [
  { value: 'STARTTLS', label: 'STARTTLS', SMTP: 587, IMAP: 143 },
  { value: 'TLS', label: 'TLS', SMTP: 465, IMAP: 993 },
  { value: 'NONE', label: 'None', SMTP: 25, IMAP: 143 },
];

interface Props {
  protocol: 'SMTP' | 'IMAP';
  form: { getInputProps: (path: 'host' | 'security' | 'port') => GetInputPropsReturnType };
  isFirst?: boolean;
}

/** Where a mail server is. The port follows the encryption, unless an unusual one was typed. */
export function ServerFields({ protocol, form, isFirst }: Props): ReactNode {
  const security = form.getInputProps('security');
  const port = form.getInputProps('port');

  function encrypt(chosen: string | null): void {
    security.onChange(chosen);
    if (!ENCRYPTIONS.some((one) => one[protocol] === port.value)) return;

    port.onChange(ENCRYPTIONS.find(({ value }) => value === chosen)?.[protocol]);
  }

  return (
    <Group align="flex-start">
      <TextInput
        data-autofocus={isFirst}
        flex={1}
        miw={180}
        label={`${protocol} host`}
        placeholder={`${protocol.toLowerCase()}.example.com`}
        {...form.getInputProps('host')}
      />
      <Select
        w={130}
        label="Encryption"
        allowDeselect={false}
        data={ENCRYPTIONS}
        {...security}
        onChange={encrypt}
      />
      <NumberInput w={80} label="Port" hideControls allowDecimal={false} max={65_535} {...port} />
    </Group>
  );
}
