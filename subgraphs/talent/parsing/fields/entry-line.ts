import type { ParsedField } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import type { Phrase } from './phrases.ts';

export type Dates = {
  from: ParsedField;
  to: ParsedField | null;
  isCurrent: boolean;
  isRange: boolean;
};

/** A head line names or dates an entry. The others describe it, and have no phrases. */
export type EntryLine = {
  line: TextLine;
  isHead: boolean;
  isDated: boolean;
  dates?: Dates;
  phrases: Phrase[];
};
