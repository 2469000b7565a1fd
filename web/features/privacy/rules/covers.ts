export const COVERS = {
  CANDIDATES: { label: 'Candidates', noun: 'candidate' },
  ARRIVALS: { label: 'Arrivals that became no candidate', noun: 'arrival' },
};
