import { createToken } from '../../kit/tokens.ts';
import { createEndpoint, endpointOf } from '../../kit/webhooks.ts';

// No delivery to this address is ever tried: the guard refuses it once it has been stored.
async function endpoint({ admin, sql }) {
  const { id } = await createEndpoint(admin, { isPaused: true });
  await sql(`update compliance.webhook_endpoint set url = 'none' where id = $1`, [id]);
  return { webhookEndpointId: id };
}

export const mutations = {
  webhookEndpointCreate: ({ admin }) => ({
    as: admin,
    input: endpointOf({ isPaused: true }),
    showsSecretOnce: true,
  }),

  webhookEndpointUpdate: async (workspace) => ({
    ...(await endpoint(workspace)),
    ...endpointOf(),
    expectedVersion: 2,
  }),

  webhookEndpointPause: async (workspace) => ({ ...(await endpoint(workspace)), isPaused: false }),

  webhookEndpointRotateSecret: async (workspace) => ({
    as: workspace.admin,
    input: await endpoint(workspace),
    showsSecretOnce: true,
  }),

  webhookEndpointTest: endpoint,
  webhookEndpointDelete: endpoint,

  async webhookDeliveryResend(workspace) {
    const [{ id }] = await workspace.sql(
      `insert into compliance.webhook_delivery (endpoint_id, event_type, data, status, next_attempt_at)
       values ($1, 'ping', '{}', 'FAILED', null) returning id`,
      [(await endpoint(workspace)).webhookEndpointId],
    );
    return { webhookDeliveryId: id };
  },

  personalTokenCreate: ({ admin }) => ({
    as: admin,
    input: { name: 'A notebook' },
    showsSecretOnce: true,
  }),

  personalTokenRevoke: async ({ admin }) => ({ personalTokenId: (await createToken(admin)).id }),
};
