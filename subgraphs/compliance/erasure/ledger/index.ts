import type { Feature } from '../../../kit/index.ts';
import { erasingAgain } from './erase-again.ts';
import { beginLedger, completeLedger } from './keep-ledger.ts';

export const erasureLedgerFeature: Feature = {
  onStart: beginLedger,
  routines: [completeLedger],
  procedures: [erasingAgain],
};
