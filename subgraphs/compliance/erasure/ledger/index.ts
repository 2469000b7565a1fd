import type { Feature } from '../../../kit/index.ts';
import { erasingAgain } from './erase-again.ts';
import { beginLedger, completeLedger } from './keep-ledger.ts';
import { noteDeactivation, noteRevocation } from './note-endings.ts';

export const erasureLedgerFeature: Feature = {
  onStart: beginLedger,
  workers: [noteDeactivation, noteRevocation],
  routines: [completeLedger],
  procedures: [erasingAgain],
};
