import type { Company } from './company.ts';

/** Two tokens that nobody holds, and an endpoint that is paused, so the demo calls nobody. */
export async function connectPrograms({ people: { admin, recruiter } }: Company): Promise<void> {
  await admin.mutate('personalTokenCreate', { name: 'Board report', lifetimeDays: 90 });
  await recruiter.mutate('personalTokenCreate', { name: 'Weekly pipeline sheet' });

  await admin.mutate('webhookEndpointCreate', {
    label: 'Onboarding system',
    url: 'https://onboarding.demo.test/hooks/talentflow',
    eventTypes: ['offer.status_changed', 'candidate.erased'],
    isPaused: true,
  });
}
