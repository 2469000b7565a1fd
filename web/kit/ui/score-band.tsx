import { Badge, Tooltip, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';

/** Best first. */
export const SCORE_BANDS = [
  { value: 'STRONG', label: 'Strong', color: 'green' },
  { value: 'GOOD', label: 'Good', color: 'blue' },
  { value: 'PARTIAL', label: 'Partial', color: 'yellow' },
  { value: 'WEAK', label: 'Weak', color: 'gray' },
] as const;

type Band = (typeof SCORE_BANDS)[number];

export function scoreBand(band: Band['value']): Band {
  return SCORE_BANDS.find(({ value }) => value === band) ?? SCORE_BANDS[3];
}

export function BandBadge({ band }: { band: Band['value'] }): ReactNode {
  const { color, label } = scoreBand(band);
  return <Badge color={color}>{label}</Badge>;
}

/** A score as a whole number, in its band's colour. */
export function ScoreMark({
  score,
}: {
  score: { overall: number; band: Band['value'] };
}): ReactNode {
  const { color, label } = scoreBand(score.band);

  return (
    <Tooltip label={`${label} match`}>
      <Badge color={color} w={32} flex="none" px={0} fw={600}>
        {Math.round(score.overall)}
        <VisuallyHidden>, {label} match</VisuallyHidden>
      </Badge>
    </Tooltip>
  );
}
