import type { Context } from '../../kit/index.ts';
import type { AuditChange } from '../generated.ts';
import { changesOf, type StoredEvent } from './event.ts';
import { HIGH_RISK_ACTIONS } from './high-risk.ts';
import { loadNames, type Names } from './wording/names.ts';
import { type AuditPhraseRow, textOf } from './wording/phrases.ts';
import { mainEventOf, sentenceOf } from './wording/sentence.ts';
import { capitalised, columnLabel } from './wording/words.ts';

export interface AuditEventRow extends StoredEvent {
  isHighRisk: boolean;
  sentence: string;
  phrases: AuditPhraseRow[];
  changes: AuditChange[];
}

/** Puts each group's main event into words. An event may be a group by itself. */
export async function narrate(ctx: Context, groups: StoredEvent[][]): Promise<AuditEventRow[]> {
  const names = await loadNames(ctx, groups.flat());

  return groups.flatMap((group) => {
    const event = mainEventOf(group, names);
    if (!event) return [];

    const phrases = sentenceOf(event, names);
    const sentence = phrases.map(({ text }) => text).join('');
    const isHighRisk = group.some(({ action }) => HIGH_RISK_ACTIONS.includes(action));
    return [{ ...event, isHighRisk, sentence, phrases, changes: listChanges(event, names) }];
  });
}

function listChanges(event: StoredEvent, names: Names): AuditChange[] {
  return [...changesOf(event)].map(([column, { from, to, commitment }]) => ({
    label: capitalised(columnLabel(column)),
    from: from == null ? null : textOf(names, column, from),
    to: to == null ? null : textOf(names, column, to),
    isConcealed: commitment !== undefined,
  }));
}
