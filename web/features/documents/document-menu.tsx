import { useQuery } from '@apollo/client/react';
import { ActionIcon, Menu, Modal } from '@mantine/core';
import { IconDots, IconFileAlert } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog, CvViewer, EmptyState, QueryState, useAction } from '../../kit/index.ts';
import {
  DocumentTextDocument,
  type DocumentVersionFragment,
  RemoveDocumentDocument,
  ReparseDocumentDocument,
} from './documents.generated.ts';
import { FirstPage } from './first-page.tsx';
import { PurposeDialog } from './purpose-dialog.tsx';
import { UploadDialog } from './upload-dialog.tsx';

interface Props {
  document: DocumentVersionFragment;
  isLatest: boolean;
}

export function DocumentMenu({ document, isLatest }: Props): ReactNode {
  const [dialog, setDialog] = useState<
    'read' | 'preview' | 'purpose' | 'replace' | 'remove' | null
  >(null);
  const reparse = useAction(ReparseDocumentDocument, { success: 'The CV is being read again' });
  const remove = useAction(RemoveDocumentDocument, { success: 'Removed' });

  const {
    id: documentId,
    filename,
    downloadUrl,
    previewUrl,
    canRead,
    canReplace,
    canReparse,
    canDelete,
  } = document;
  const isCv = document.type.key === 'cv';
  const close = (): void => setDialog(null);

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon aria-label={`Actions for ${filename}`}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {isCv && canRead && (
            <Menu.Item onClick={() => setDialog('read')}>Show the text</Menu.Item>
          )}
          {previewUrl && (
            <Menu.Item onClick={() => setDialog('preview')}>Show the first page</Menu.Item>
          )}
          {downloadUrl && (
            <Menu.Item component="a" href={downloadUrl}>
              Download
            </Menu.Item>
          )}
          {downloadUrl && (
            <Menu.Item onClick={() => setDialog('purpose')}>Download for a purpose…</Menu.Item>
          )}
          {isLatest && canReplace && (
            <Menu.Item onClick={() => setDialog('replace')}>Add a new version…</Menu.Item>
          )}
          {isCv && canReparse && (
            <Menu.Item onClick={() => void reparse.run({ documentId })}>Read again</Menu.Item>
          )}
          {canDelete && (
            <Menu.Item color="red" onClick={() => setDialog('remove')}>
              Remove…
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>

      {dialog === 'read' && (
        <Modal opened size="xl" title={filename} onClose={close}>
          <TextOf documentId={documentId} />
        </Modal>
      )}
      {dialog === 'preview' && previewUrl && (
        <Modal opened size="xl" title={filename} onClose={close}>
          <FirstPage document={document} url={previewUrl} />
        </Modal>
      )}
      {dialog === 'purpose' && downloadUrl && (
        <PurposeDialog downloadUrl={downloadUrl} onClose={close} />
      )}
      {dialog === 'replace' && (
        <UploadDialog place={{ replacesDocumentId: documentId }} onClose={close} />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={`Remove ${filename}?`}
          submitLabel="Remove"
          isDestructive
          onConfirm={() => remove.run({ documentId })}
          onClose={close}
        >
          It leaves this record, and scores that rest on it are worked out again. This is not
          erasure: the file is kept.
        </ConfirmDialog>
      )}
    </>
  );
}

function TextOf({ documentId }: { documentId: string }): ReactNode {
  const query = useQuery(DocumentTextDocument, { variables: { id: documentId } });
  const document = query.data?.document;

  if (!document) return <QueryState query={query} what="document" />;
  if (!document.text)
    return <EmptyState icon={IconFileAlert} title="No text has been read from this file" />;
  return <CvViewer text={document.text} maxHeight="70vh" />;
}
