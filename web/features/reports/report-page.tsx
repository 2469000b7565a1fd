import { useQuery } from '@apollo/client/react';
import { Badge, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page, PageHeader, QueryState, useRouteParam } from '../../kit/index.ts';
import { MetricDocument } from '../analytics/analytics.generated.ts';
import { MetricCard } from '../analytics/charts/metric-card.tsx';
import { MetricState } from '../analytics/metric-state.tsx';
import { addressOf, type Question } from '../analytics/question.ts';
import { CADENCES } from './choices.ts';
import { ReportActions } from './report-actions.tsx';
import { ReportPageDocument, type ReportPageQuery } from './reports.generated.ts';
import { Runs } from './runs.tsx';

type Report = NonNullable<ReportPageQuery['report']>;

/** Without the type names that the client adds, which the server does not take back. */
function questionOf({ question }: Report): Question {
  const { key, range, from, to, granularity, groupBy } = question;
  const set = Object.entries(question.filter ?? {}).filter(
    ([name, value]) => value && name !== '__typename',
  );
  return { key, range, from, to, granularity, groupBy, filter: Object.fromEntries(set) };
}

function describe({ owner, schedule, question }: Report): string {
  const names = schedule?.recipients.map(({ displayName }) => displayName) ?? [];
  const isFiltered = Object.entries(question.filter ?? {}).some(
    ([name, value]) => value && name !== '__typename',
  );

  return [
    `Saved by ${owner.displayName}`,
    isFiltered && 'Filtered: open it in Analytics to see how',
    schedule && `${CADENCES[schedule.cadence]}, to ${new Intl.ListFormat('en-GB').format(names)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function ReportView({ report }: { report: Report }): ReactNode {
  const { id, chartType, measureKey } = report;
  const question = questionOf(report);
  const query = useQuery(MetricDocument, { variables: question });

  return (
    <>
      <PageHeader
        title={report.name}
        parents={[{ label: 'Reports', to: '/reports' }]}
        badge={report.isShared && <Badge color="gray">Shared</Badge>}
        description={describe(report)}
        actions={
          <ReportActions
            report={report}
            address={addressOf(question, { chart: chartType, measure: measureKey, report: id })}
          />
        }
      />
      <Stack gap="xl">
        {query.data ? (
          <MetricCard
            metric={query.data.metric}
            type={chartType}
            measureKey={measureKey}
            isExpanded
          />
        ) : (
          <MetricState query={query} />
        )}
        <Runs reportId={id} runs={report.runs} />
      </Stack>
    </>
  );
}

export default function ReportPage(): ReactNode {
  const query = useQuery(ReportPageDocument, { variables: { id: useRouteParam('reportId') } });
  const report = query.data?.report;

  return (
    <Page>
      {report ? <ReportView report={report} /> : <QueryState query={query} what="report" />}
    </Page>
  );
}
