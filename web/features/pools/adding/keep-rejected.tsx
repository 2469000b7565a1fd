import { Checkbox } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { SlotProps } from '../../../kit/features/feature.ts';
import { useAddition } from './use-addition.tsx';

type Props = SlotProps['rejectionExtras'];

export default function KeepRejected(props: Props): ReactNode {
  const [isWanted, setIsWanted] = useState(false);

  return (
    <>
      <Checkbox
        label="Keep them in a talent pool"
        checked={isWanted}
        onChange={({ currentTarget: { checked } }) => {
          setIsWanted(checked);
          if (!checked) props.onFollowUp(null);
        }}
      />
      {isWanted && <Fields {...props} />}
    </>
  );
}

function Fields({ candidateId, onFollowUp }: Props): ReactNode {
  const { form, fields, run, needsConsent } = useAddition([candidateId], 'SILVER_MEDALIST');

  const report = useEffectEvent(() => {
    const isReady = async (): Promise<boolean> => !form.validate().hasErrors;
    onFollowUp({ label: 'Reject and keep', isReady, run });
  });
  useEffect(() => report(), [form.values, needsConsent]);

  return fields;
}
