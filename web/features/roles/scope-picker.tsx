import { useQuery } from '@apollo/client/react';
import { useDebouncedState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Picker, type PickerProps } from '../../kit/index.ts';
import { ScopeOptionsDocument, type ScopeType } from './roles.generated.ts';
import { SCOPE_TYPES } from './words.ts';

const STATIC_ONLY = 'Static pools only. With a dynamic one, editing a profile would grant access.';

export function ScopePicker({ of, ...props }: PickerProps & { of: ScopeType }): ReactNode {
  const [text, setText] = useDebouncedState('', 200);
  const query = useQuery(ScopeOptionsDocument, { variables: { type: of, q: text || null } });

  const options = (query.data ?? query.previousData)?.scopes.map(({ scopeId, label }) => ({
    value: scopeId ?? '',
    label,
  }));

  return (
    <Picker
      label={SCOPE_TYPES[of]}
      description={of === 'TALENT_POOL' && STATIC_ONLY}
      placeholder="Search"
      {...props}
      query={query}
      options={options}
      onSearch={setText}
    />
  );
}
