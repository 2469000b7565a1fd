import { type Feature, referenceValue, sweepFiles } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { enterPerson } from './enter-person.ts';
import { intakeBatches, intakes } from './entities.ts';
import { correctedCvOf, fieldsOf } from './fields.ts';
import { parseIntake } from './parse-intake.ts';
import { attachmentsOf, attemptsOfIntake, cvOf, leftToRead, listIntakes } from './queries.ts';
import { reparseIntake } from './reparse-intake.ts';
import { screenAndStore } from './store-upload.ts';
import { uploadCvs } from './upload-cvs.ts';

export const intakeFeature: Feature<Resolvers> = {
  resources: [intakes, intakeBatches],

  resolvers: {
    Query: {
      intake: (_, { id }, ctx) => intakes.load(ctx, id),
      intakes: (_, args, ctx) => listIntakes(ctx, args),
      intakeBatch: (_, { id }, ctx) => intakeBatches.load(ctx, id),
    },
    Mutation: { intakeUpload: uploadCvs, intakeEnter: enterPerson, intakeReparse: reparseIntake },
    Intake: {
      source: (intake, _, ctx) => referenceValue(ctx, 'source_channel', intake.sourceKey),
      cv: (intake, _, ctx) => cvOf(ctx, intake.id),
      attachments: (intake, _, ctx) => attachmentsOf(ctx, intake.id),
      parseAttempts: (intake, _, ctx) => attemptsOfIntake(ctx, intake.id),
      parseAttemptCount: async (intake, _, ctx) => (await attemptsOfIntake(ctx, intake.id)).length,
      latestParseAttempt: async (intake, _, ctx) => (await attemptsOfIntake(ctx, intake.id))[0],
      fields: async (intake, _, ctx) => fieldsOf(await correctedCvOf(ctx, intake)),
      payload: (intake) => JSON.stringify(intake.payload),
    },
    IntakeBatch: {
      total: (batch) => batch.intakeIds.length,
      done: async (batch, _, ctx) => batch.intakeIds.length - (await leftToRead(ctx, batch)),
      isFinished: async (batch, _, ctx) => (await leftToRead(ctx, batch)) === 0,
    },
  },

  workers: [parseIntake],
  routines: [sweepFiles],
  procedures: [screenAndStore],
};
