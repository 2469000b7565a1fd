import { Group, SegmentedControl, Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '../../../kit/index.ts';
import { FirstPage } from '../../documents/first-page.tsx';
import type { ReviewFragment } from './review.generated.ts';
import classes from './review.module.css';

interface Props {
  intake: ReviewFragment;
  /** The CV's text. */
  children: ReactNode;
}

/** Switches between what was read, and how each of the arrival's files looks. */
export function FilesPane({ intake: { attachments, cv }, children }: Props): ReactNode {
  const [isPage, setIsPage] = useState(false);
  const [chosenId, setChosenId] = useState<string | null>(null);

  const files = attachments.filter(({ previewUrl }) => previewUrl);
  const file = files.find(({ id }) => id === (chosenId ?? cv?.id)) ?? files[0];
  useShortcut('p', 'Show the first page, or the text', file ? () => setIsPage(!isPage) : null);

  if (!file?.previewUrl) return children;

  return (
    <div className={classes.files}>
      <Group gap="xs" wrap="nowrap">
        <SegmentedControl
          aria-label="View"
          size="xs"
          data={['Text', 'First page']}
          value={isPage ? 'First page' : 'Text'}
          onChange={(view) => setIsPage(view !== 'Text')}
        />
        {isPage && files.length > 1 && (
          <Select
            aria-label="File"
            size="xs"
            flex={1}
            allowDeselect={false}
            data={files.map(({ id, filename }) => ({ value: id, label: filename }))}
            value={file.id}
            onChange={setChosenId}
          />
        )}
      </Group>
      {isPage ? (
        <div className={classes.fields}>
          <FirstPage key={file.id} document={file} url={file.previewUrl} />
        </div>
      ) : (
        children
      )}
    </div>
  );
}
