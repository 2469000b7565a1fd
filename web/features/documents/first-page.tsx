import { Image, Stack, Text } from '@mantine/core';
import { IconFileAlert } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { EmptyState, getRoute, LoadingState, toFailure, useAsyncJob } from '../../kit/index.ts';

interface Props {
  document: { filename: string; mimeType: string };
  url: string;
}

interface Drawing {
  source?: string;
  asyncJobId?: string;
  problem?: string;
}

export function FirstPage({ document: { filename, mimeType }, url }: Props): ReactNode {
  const [{ source, asyncJobId, problem }, setDrawing] = useState<Drawing>({});

  useEffect(() => {
    const leaving = new AbortController();
    void fetchDrawing(url, leaving.signal).then((one) => leaving.signal.aborted || setDrawing(one));
    return () => leaving.abort();
  }, [url]);

  useAsyncJob(asyncJobId, ({ error }) => {
    if (error) setDrawing({ problem: error.message });
    else void fetchDrawing(url).then(setDrawing);
  });

  if (problem) {
    return (
      <EmptyState icon={IconFileAlert} title="This file could not be drawn" description={problem} />
    );
  }
  if (!source) return <LoadingState rows={10} />;

  return (
    <Stack gap={6}>
      {!/^(image\/|application\/pdf)/.test(mimeType) && (
        <Text c="dimmed" size="xs">
          Set from its text. Download the file for its own layout and pictures.
        </Text>
      )}
      <Image
        src={source}
        alt={`The first page of ${filename}`}
        tabIndex={0}
        bd="1px solid var(--app-border)"
      />
    </Stack>
  );
}

async function fetchDrawing(url: string, signal?: AbortSignal): Promise<Drawing> {
  try {
    const response = await getRoute(url, signal);
    if (response.status !== 202) return { source: await asDataUrl(await response.blob()) };

    const { asyncJob }: { asyncJob: { id: string } } = await response.json();
    return { asyncJobId: asyncJob.id };
  } catch (error) {
    return { problem: toFailure(error).message };
  }
}

/** Naming the route in the picture would fetch it, and audit the look, a second time. */
function asDataUrl(png: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result)));
    reader.readAsDataURL(png);
  });
}
