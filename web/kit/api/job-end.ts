import { type AsyncJobStateFragment, FollowAsyncJobDocument } from './async-job.generated.ts';
import { client } from './client.ts';

/** The last state of a piece of background work. */
export function jobEnd(id: string): Promise<AsyncJobStateFragment> {
  return new Promise((resolve, reject) => {
    const following = client
      .subscribe({ query: FollowAsyncJobDocument, variables: { id } })
      .subscribe(({ data, error }) => {
        const job = data?.asyncJobUpdated;
        if (job?.isFinished) resolve(job);
        else if (error) reject(error);
        else return;

        following.unsubscribe();
      });
  });
}
