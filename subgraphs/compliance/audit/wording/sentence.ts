import { hasPublicName } from '../../../kit/graphql/directives.ts';
import { changesOf, type StoredEvent } from '../event.ts';
import { SIDE_EFFECTS, WORDINGS } from './catalogue/index.ts';
import type { Wording } from './catalogue/wording.ts';
import { describeGenerally, describeRefusal } from './general-rule.ts';
import type { Names } from './names.ts';
import {
  type AuditPhraseRow,
  candidateIdOf,
  named,
  phraseOf,
  type Piece,
  subjectOf,
  valueIn,
} from './phrases.ts';
import { parseOperation } from './words.ts';

export function sentenceOf(event: StoredEvent, names: Names): AuditPhraseRow[] {
  const deed = event.denialReason
    ? describeRefusal(event, names, event.denialReason)
    : (bestWording(event, names)?.pieces ?? describeGenerally(event, names));
  const principal = named(names, event.onBehalfOfUserId);

  return [actorOf(event, names), ' ', ...deed, ...(principal ? [' on behalf of ', principal] : [])]
    .filter((piece) => piece !== '')
    .map((piece) => (typeof piece === 'string' ? { text: piece, kind: 'TEXT' } : piece));
}

/** Of events written together, the one that says what was meant; the rest followed from it. */
export function mainEventOf(events: StoredEvent[], names: Names): StoredEvent | undefined {
  function rankOf(event: StoredEvent): number {
    const { noun } = parseOperation(event.operation ?? '');
    const isAimedAt =
      event.sourceService !== 'worker' && !!noun && !!event.entityType?.endsWith(noun);
    const place = bestWording(event, names)?.place;

    if (place !== undefined && !SIDE_EFFECTS.includes(event.action)) {
      return isAimedAt ? place - WORDINGS.length : place;
    }
    if (isAimedAt) return event.action.endsWith('.created') ? -0.5 : WORDINGS.length;
    return WORDINGS.length + 1;
  }

  return events.toSorted((a, b) => rankOf(a) - rankOf(b))[0];
}

function actorOf(event: StoredEvent, names: Names): Piece {
  if (event.actorUnknown) return 'Someone unknown';
  if (event.actorKind === 'user') return named(names, event.actorUserId) ?? 'A colleague';
  if (event.actorKind === 'ai_agent') return 'The assistant';
  if (event.operation === 'setUpWorkspace') return 'The first administrator';
  if (event.actorKind === 'system') return 'TalentFlow';
  if (hasPublicName(event.operation ?? '')) return 'The candidate, through their link,';
  return event.sourceService === 'web' ? 'A visitor' : 'A connected system';
}

function bestWording(event: StoredEvent, names: Names): { pieces: Piece[]; place: number } | null {
  for (const [place, wording] of WORDINGS.entries()) {
    const pieces = wording[0] === event.action && fill(wording, event, names);
    if (pieces) return { pieces, place };
  }
  return null;
}

function fill([, text, when = {}]: Wording, event: StoredEvent, names: Names): Piece[] | null {
  const changes = changesOf(event);
  const fits = Object.entries(when).every(([column, value]) =>
    column === 'operation' ? event.operation === value : changes.get(column)?.to === value,
  );
  if (!fits) return null;

  const rows: Partial<Record<string, string | null>> = {
    it: event.entityId,
    entity_id: event.entityId,
    job: event.jobId,
    application: event.applicationId,
    candidate: candidateIdOf(event, names),
  };

  function blank(name: string): Piece | null {
    const [column = '', side] = name.split('.');
    if (name === 'subject') return subjectOf(event, names);
    if (name in rows) return named(names, rows[name]);
    return side
      ? phraseOf(names, column, changes.get(column)?.from)
      : valueIn(event, names, column);
  }

  const pieces = text.split(/[{}]/).map((part, index) => (index % 2 === 0 ? part : blank(part)));
  return pieces.every((piece) => piece !== null) ? pieces : null;
}
