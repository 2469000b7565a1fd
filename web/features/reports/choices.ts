export const CADENCES = {
  DAILY: 'Every day',
  WEEKLY: 'Every Monday',
  MONTHLY: 'On the first of each month',
};

export const FORMATS = [
  { value: 'XLSX', label: 'Excel' },
  { value: 'CSV', label: 'CSV' },
] as const;
