import { Group, Highlight, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, PersonAvatar, RelativeTime, useAction } from '../../../kit/index.ts';
import { QuietButton } from '../profile/quiet-button.tsx';
import { NoteEditor } from './note-editor.tsx';
import {
  NoteDeleteDocument,
  type NoteFieldsFragment,
  NoteUpdateDocument,
} from './notes.generated.ts';

const MENTION_STYLE = { background: 'none', color: 'var(--mantine-color-anchor)', fontWeight: 500 };

export function Note({ note }: { note: NoteFieldsFragment }): ReactNode {
  const [doing, setDoing] = useState<'edit' | 'delete' | null>(null);
  const update = useAction(NoteUpdateDocument);
  const remove = useAction(NoteDeleteDocument);
  const { id: noteId, version: expectedVersion, author } = note;
  const stop = (): void => setDoing(null);

  return (
    <Group component="article" align="flex-start" wrap="nowrap" gap="sm">
      <PersonAvatar name={author.displayName} size={26} />
      <Stack gap={4} flex={1} miw={0}>
        <Group gap={6}>
          <Text fw={500}>{author.displayName}</Text>
          <Text c="dimmed" flex={1}>
            <RelativeTime value={note.createdAt} />
            {note.editedAt && ' · edited'}
            {note.application?.job && ` · ${note.application.job.title}`}
          </Text>
          {note.isOwn && !doing && (
            <QuietButton label="Edit note" onClick={() => setDoing('edit')} />
          )}
          {note.isOwn && <QuietButton label="Delete note" onClick={() => setDoing('delete')} />}
        </Group>
        {doing === 'edit' ? (
          <NoteEditor
            note={note}
            onCancel={stop}
            onSave={(values) =>
              update.run({ ...values, noteId, expectedVersion }).then((saved) => saved && stop())
            }
          />
        ) : (
          <Highlight
            highlight={note.mentionedUsers.map(({ displayName }) => `@${displayName}`)}
            highlightStyles={MENTION_STYLE}
            style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
          >
            {note.body}
          </Highlight>
        )}
      </Stack>
      {doing === 'delete' && (
        <ConfirmDialog
          title="Delete this note?"
          submitLabel="Delete"
          isDestructive
          onConfirm={() => remove.run({ noteId })}
          onClose={stop}
        >
          It cannot be brought back.
        </ConfirmDialog>
      )}
    </Group>
  );
}
