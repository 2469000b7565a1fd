import { dashboard } from '../dashboard.ts';
import type { Rig } from '../rig.ts';
import { time, type Timing } from '../timing.ts';
import { board } from './board.ts';
import { profile } from './profile.ts';
import { deepPage, rankedList } from './ranked-list.ts';
import type { PrepareScreen } from './screen.ts';
import { search } from './search.ts';
import { stageMove } from './stage-move.ts';

const [RUNS, WARM_UPS] = [300, 50];

const SCREENS: Record<string, PrepareScreen> = {
  rankedList,
  deepPage,
  board,
  profile,
  search,
  stageMove,
  dashboard,
};

type Figures = Timing & { statements: number; plainSql: Timing };

export async function measureScreens(rig: Rig): Promise<Record<string, Figures>> {
  const { server } = rig;
  const statementsRun = (): Promise<number> =>
    server.metric('talentflow_sql_statements_total{source="web"}');

  const figures: Record<string, Figures> = {};
  for (const [name, prepare] of Object.entries(SCREENS)) {
    await server.forgiveRequests();
    const screen = await prepare(rig, 2 * (RUNS + WARM_UPS));

    const before = await statementsRun();
    const timing = await time(RUNS, WARM_UPS, screen.open, server.forgiveRequests);
    const statements = Math.round(((await statementsRun()) - before) / (RUNS + WARM_UPS));

    figures[name] = {
      ...timing,
      statements,
      plainSql: await time(RUNS, WARM_UPS, screen.plainSql),
    };
  }
  return figures;
}
