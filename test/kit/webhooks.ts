export const endpointOf = (input = {}) => ({
  label: 'Onboarding',
  url: 'https://onboarding.example.test/hook',
  eventTypes: ['candidate.erased'],
  ...input,
});

/** Give it a receiver's `url`, or keep it paused. */
export async function createEndpoint(admin, input) {
  const { webhookEndpoint, secret } = await admin.mutate(
    'webhookEndpointCreate',
    endpointOf(input),
    'secret webhookEndpoint { id version }',
  );
  return { ...webhookEndpoint, secret };
}

export const deliveriesTo = async (admin, { id }) =>
  (
    await admin.query(
      `query ($id: UUID) { webhookDeliveries(filter: { endpointId: $id }) {
        nodes { id eventType status isHeld body nextAttemptAt attempts { error createdAt } }
      } }`,
      { id },
    )
  ).nodes;
