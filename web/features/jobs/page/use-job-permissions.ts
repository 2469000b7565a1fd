import { rowPermissions } from '../../../kit/index.ts';

export const useJobPermissions = rowPermissions(
  'job',
  ['job.edit', 'application.transition'],
  ({ jobTabs, slots }) => [jobTabs, slots?.jobActions, slots?.jobDetails],
);
