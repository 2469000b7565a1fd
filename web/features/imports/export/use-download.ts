import { useAction } from '../../../kit/index.ts';
import { DownloadCandidateExportDocument } from './export.generated.ts';

interface Download {
  isPending: boolean;
  /** Whether the file is on its way. */
  save: (candidateExportId: string) => Promise<boolean>;
}

export function useDownload(): Download {
  const { run, isPending } = useAction(DownloadCandidateExportDocument, { refetch: false });

  async function save(candidateExportId: string): Promise<boolean> {
    const url = (await run({ candidateExportId }))?.candidateExportDownload.url;
    if (url) location.assign(url);
    return Boolean(url);
  }

  return { isPending, save };
}
