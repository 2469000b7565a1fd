import { Select } from '@mantine/core';
import type { ReactNode } from 'react';

const CODE_PAGES = [
  { value: 'WESTERN', label: 'Western European or American' },
  { value: 'CENTRAL_EUROPEAN', label: 'Central European' },
  { value: 'BALTIC', label: 'Baltic' },
  { value: 'TURKISH', label: 'Turkish' },
  { value: 'GREEK', label: 'Greek' },
  { value: 'CYRILLIC', label: 'Cyrillic' },
  { value: 'HEBREW', label: 'Hebrew' },
  { value: 'ARABIC', label: 'Arabic' },
  { value: 'THAI', label: 'Thai' },
  { value: 'VIETNAMESE', label: 'Vietnamese' },
  { value: 'JAPANESE', label: 'Japanese' },
  { value: 'KOREAN', label: 'Korean' },
  { value: 'SIMPLIFIED_CHINESE', label: 'Chinese, simplified' },
  { value: 'TRADITIONAL_CHINESE', label: 'Chinese, traditional' },
] as const;

export type CodePage = (typeof CODE_PAGES)[number]['value'];

interface Props {
  value: CodePage | undefined;
  onChange: (codePage: CodePage | undefined) => void;
}

export function CodePageSelect({ value, onChange }: Props): ReactNode {
  return (
    <Select
      label="Language of the computer that made the ZIP"
      description="The ZIP does not say in which alphabet its file names are, and some matched no row."
      error={!value && 'Choose one to go on.'}
      allowDeselect={false}
      data={CODE_PAGES}
      value={value ?? null}
      onChange={(chosen) => onChange(CODE_PAGES.find((one) => one.value === chosen)?.value)}
    />
  );
}
