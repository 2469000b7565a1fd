import { openJob } from '../../kit/jobs.ts';
import { postJob } from '../../kit/publications.ts';
import { unique } from '../../kit/workspace.ts';

const job = async ({ admin, department }) => openJob(admin, await department());

const posted = async (workspace) => ({
  publicationId: (await postJob(workspace.admin, await job(workspace))).id,
});

// Saving an address sends nothing to it, and this one is never tested or posted to.
const platform = () => ({
  key: unique('board'),
  label: 'Board',
  url: 'https://board.invalid/hook',
});

export const mutations = {
  publicationCreate: async (workspace) => ({
    jobVersionId: (await job(workspace)).currentVersion.id,
  }),
  publicationUnpublish: posted,
  publicationSync: posted,
  publicationChangeCost: async (workspace) => ({ ...(await posted(workspace)), costBand: 'LOW' }),
  sourceLinkCreate: async (workspace) => ({ jobId: (await job(workspace)).id, label: 'Meetup' }),

  publicationPlatformCreate: platform,

  async publicationPlatformUpdate({ admin }) {
    const made = await admin.mutate('publicationPlatformCreate', platform(), 'platform { id }');
    return { platformId: made.platform.id, label: 'Renamed board' };
  },

  async publicationPlatformTest({ admin }) {
    const [careersSite] = await admin.query('{ publicationPlatforms { id } }');
    return { platformId: careersSite.id };
  },
};
