import { anonymised, type PagedList, useBlindReview, usePagedList } from '../../../kit/index.ts';
import {
  type ApplicantFragment,
  ApplicantsDocument,
  type ApplicantsQueryVariables,
} from './applicants.generated.ts';

/** In a blind review the rows carry no name, so no label, dialog or announcement can show one. */
export function useApplicants(variables: ApplicantsQueryVariables): PagedList<ApplicantFragment> {
  const [isBlind] = useBlindReview();
  const list = usePagedList(ApplicantsDocument, variables, (data) => data.applications);

  return isBlind ? { ...list, rows: list.rows.map(anonymised) } : list;
}
