import type { TalentPoolPurpose, TalentPoolReason } from './pools.generated.ts';

export const PURPOSES: Record<TalentPoolPurpose, { label: string; rule: string }> = {
  FUTURE_JOBS: {
    label: 'Later jobs',
    rule: 'Members need consent to be kept, and leave when it ends.',
  },
  MARKETING: {
    label: 'News and events',
    rule: 'Members need consent to marketing, and leave when it ends.',
  },
  SHORTLIST: {
    label: 'Shortlist',
    rule: 'A working list. It leaves out those whose consent has ended.',
  },
};

export const REASONS: { value: TalentPoolReason; label: string }[] = [
  { value: 'FUTURE_FIT', label: 'Would fit later' },
  { value: 'SILVER_MEDALIST', label: 'Runner-up' },
  { value: 'DECLINED_OFFER', label: 'Declined an offer' },
  { value: 'SOURCED_NOT_APPLIED', label: 'Sourced, has not applied' },
  { value: 'INTERNAL_MOBILITY', label: 'Internal move' },
];

export function reasonLabel(reason: TalentPoolReason | null | undefined): string | undefined {
  return REASONS.find(({ value }) => value === reason)?.label;
}
