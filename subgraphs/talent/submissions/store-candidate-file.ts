import { storeCandidateFile } from '../../kit/contracts/files.ts';
import { implement, invalid, saveFile } from '../../kit/index.ts';
import { screenFile } from './screen-file.ts';

export const screenCandidateFile = implement(storeCandidateFile, async (ctx, sent) => {
  const screened = screenFile(sent);
  if (!screened.ok) throw invalid(screened.code, screened.message);

  return { fileId: (await saveFile(ctx, screened)).id };
});
