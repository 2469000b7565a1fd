import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section, useViewer } from '../../../kit/index.ts';
import { MetricDocument } from '../analytics.generated.ts';
import { hasHidden, isEmpty } from '../figures.ts';
import { MetricState } from '../metric-state.tsx';
import { Definition, Freshness, WhyHidden } from '../notes.tsx';
import { Tiles } from '../tiles.tsx';

/** For recruiters, heads and executives. A hiring manager's home holds only what needs them. */
export default function Headline(): ReactNode {
  return useViewer().can(['job.publish', 'analytics.read_compensation']) && <Figures />;
}

function Figures(): ReactNode {
  const query = useQuery(MetricDocument, {
    variables: { key: 'KPIS', range: 'LAST_90_DAYS', granularity: 'QUARTER' },
  });
  const metric = query.data?.metric;
  if (query.error) return <MetricState query={query} />;
  if (!metric || isEmpty(metric)) return null;

  return (
    <Section
      title="The last 90 days"
      actions={
        <>
          <Anchor component={Link} to="/dashboard">
            Dashboard
          </Anchor>
          <Definition metric={metric} title={metric.label} />
        </>
      }
    >
      <Tiles measures={metric.measures} />
      {hasHidden(metric.measures, { inPoints: false }) && <WhyHidden measures={metric.measures} />}
      <Freshness metric={metric} />
    </Section>
  );
}
