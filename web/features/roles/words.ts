import type { ScopeType } from './roles.generated.ts';

export const SCOPE_TYPES: Record<ScopeType, string> = {
  GLOBAL: 'The whole workspace',
  BUSINESS_UNIT: 'Business unit',
  DEPARTMENT: 'Department',
  LOCATION: 'Location',
  JOB: 'Job',
  JOB_APPLICATION: 'Application',
  TALENT_POOL: 'Talent pool',
};

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const needsChoice = (value: unknown): string | null => (value ? null : 'Choose one.');

export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
