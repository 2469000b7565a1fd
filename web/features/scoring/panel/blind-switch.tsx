import type { ReactNode } from 'react';
import {
  type ApplicationProps,
  BlindReviewSwitch,
  useGo,
  useRouteParam,
} from '../../../kit/index.ts';

export default function BlindSwitch({ applicationId }: ApplicationProps): ReactNode {
  const go = useGo();
  const tab = useRouteParam('tab');

  // Any other tab is about to be hidden.
  function returnToCv(): void {
    if (tab && tab !== 'cv') go(`/applications/${applicationId}`, { replace: true });
  }

  return <BlindReviewSwitch onHide={returnToCv} />;
}
