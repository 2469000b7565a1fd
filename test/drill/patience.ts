import { eventually } from '../kit/workspace.ts';

/** The drill asks whether things happen, never how soon: this is for what does not happen at all. */
export const PATIENCE_SECONDS = 600;

export const patiently = (ask) => eventually(ask, PATIENCE_SECONDS);
