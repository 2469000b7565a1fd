import type { SearchHit } from '../../kit/index.ts';
import { searchHelp } from './pages.ts';

export default async function search(text: string): Promise<SearchHit[]> {
  return searchHelp(text)
    .slice(0, 3)
    .map(({ to, page, heading }) => ({
      to,
      label: heading ?? page,
      description: heading ? page : undefined,
    }));
}
