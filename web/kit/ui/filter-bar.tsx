import { Button, Group, type SelectProps, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useShortcut } from '../keyboard/shortcuts.ts';
import type { Binding } from '../url.ts';

interface FilterBarProps {
  /** Pass it only while a filter is set. */
  onClear?: (() => void) | false;
  children: ReactNode;
}

export function FilterBar({ onClear, children }: FilterBarProps): ReactNode {
  return (
    <Group gap="xs" mb="sm">
      {children}
      {onClear && (
        <Button variant="subtle" color="gray" onClick={onClear}>
          Clear
        </Button>
      )}
    </Group>
  );
}

/** Props that make a `Select` or a picker a filter, which is small until something is chosen. */
export function filterOn(label: string, { value, onChange }: Binding): Omit<SelectProps, 'data'> {
  return {
    'aria-label': label,
    placeholder: label,
    w: value ? 200 : 52 + 6.5 * label.length,
    clearable: true,
    clearButtonProps: { 'aria-label': 'Clear' },
    comboboxProps: { width: 'max-content', position: 'bottom-start', shadow: 'md' },
    styles: { dropdown: { minWidth: 180, maxWidth: 340 } },
    value: value || null,
    onChange,
  };
}

interface SearchInputProps {
  label: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (value: string) => void;
  width?: number;
}

export function SearchInput({ label, value, onChange, width = 240 }: SearchInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const report = useDebouncedCallback(onChange, 200);

  useShortcut('/', label, () => input.current?.focus());

  return (
    <TextInput
      ref={input}
      type="search"
      w={{ base: '100%', sm: width }}
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={14} aria-hidden />}
      value={typed ?? value}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        report(currentTarget.value.trim());
      }}
      onBlur={() => {
        report.flush();
        setTyped(null);
      }}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
