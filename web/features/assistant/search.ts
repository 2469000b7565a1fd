import type { SearchHit } from '../../kit/index.ts';
import { changePanel } from './panel-state.ts';

/** Offers to ask whatever reads like a question, rather than a name. */
export default async function offerToAsk(question: string): Promise<SearchHit[]> {
  if (!/\?$|^(who|what|which|where|why|when|how|find|show|my)\b./i.test(question)) return [];

  const run = (): void => changePanel({ isOpen: true, conversationId: null, question });
  return [{ label: `Ask “${question}”`, to: '#ask', run }];
}
