/** What someone can work as on a job, from the most access to the least. */
export const CAPACITIES = {
  RECRUITER: 'Recruiter',
  HIRING_MANAGER: 'Hiring manager',
  INTERVIEWER: 'Interviewer',
};

export const CAPACITY_OPTIONS = Object.entries(CAPACITIES).map(([value, label]) => ({
  value,
  label,
}));
