import { createToken } from '../../kit/tokens.ts';

export const mutations = {
  personalTokenCreate: ({ admin }) => ({
    as: admin,
    input: { name: 'A notebook' },
    showsSecretOnce: true,
  }),

  personalTokenRevoke: async ({ admin }) => ({ personalTokenId: (await createToken(admin)).id }),
};
