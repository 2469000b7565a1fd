import { type Feature, sql } from '../../kit/index.ts';
import { candidateOf } from '../applications.ts';
import type { Resolvers } from '../generated.ts';
import { assignAssessment } from './assign-assessment.ts';
import { addFile, admitFile, linkToFile, removeFile } from './candidate/files.ts';
import { mailAssessment, wordMails } from './candidate/mail.ts';
import { publicAssessment } from './candidate/public-assessment.ts';
import { saveAnswers, startAssessment, submitAssessment } from './candidate/take-assessment.ts';
import { cancelAssessment, cancelWithApplication, watchDeadlines } from './end-assessment.ts';
import { assessments } from './entities.ts';
import { extendAssessment, resendInvite } from './follow-up.ts';
import { providers } from './providers/entities.ts';
import {
  createProvider,
  oldSecretExpiry,
  rotateSecret,
  secretsOf,
  setProviderEnabled,
  webhookUrlOf,
} from './providers/providers.ts';
import { ingestResult, takeDelivery } from './providers/take-delivery.ts';
import { assessmentsOf, listAssessments, mailStatusOf } from './queries.ts';
import { gradeSubmission } from './results/grade-submission.ts';
import { readAnswers, readResults } from './results/queries.ts';
import { recordResult } from './results/record-result.ts';
import { templates, templateVersions, versionsOf } from './templates/entities.ts';
import { listTemplates, saveTemplate, setTemplateActive } from './templates/templates.ts';

export const assessmentsFeature: Feature<Resolvers> = {
  resources: [assessments, templates, templateVersions, providers],

  resolvers: {
    Query: {
      assessment: (_, { id }, ctx) => assessments.load(ctx, id),
      assessments: (_, args, ctx) => listAssessments(ctx, args),
      assessmentTemplates: (_, args, ctx) => listTemplates(ctx, args),
      assessmentProviders: (_, __, ctx) => providers.list(ctx, { orderBy: sql`name` }),
      publicAssessment: (_, { token }, ctx) => publicAssessment(ctx, token),
    },
    Mutation: {
      assessmentAssign: assignAssessment,
      assessmentCancel: cancelAssessment,
      assessmentExtend: extendAssessment,
      assessmentResendInvite: resendInvite,
      assessmentRecordResult: recordResult,
      assessmentTemplateSave: saveTemplate,
      assessmentTemplateSetActive: setTemplateActive,
      assessmentProviderCreate: createProvider,
      assessmentProviderSetEnabled: setProviderEnabled,
      assessmentProviderRotateSecret: rotateSecret,
      publicAssessmentStart: startAssessment,
      publicAssessmentSave: saveAnswers,
      publicAssessmentRemoveFile: removeFile,
      publicAssessmentSubmit: submitAssessment,
    },
    Application: { assessments: ({ id }, _, ctx) => assessmentsOf(ctx, id) },
    Assessment: {
      candidate: ({ applicationId }, _, ctx) => candidateOf(ctx, applicationId),
      assignedAt: ({ createdAt }) => createdAt,
      mailStatus: (assessment, _, ctx) => mailStatusOf(ctx, assessment),
      passed: async (assessment, _, ctx) => (await readResults(ctx, assessment))[0]?.passed,
      result: async (assessment, _, ctx) => (await readResults(ctx, assessment))[0],
      earlierResults: async (assessment, _, ctx) => (await readResults(ctx, assessment)).slice(1),
      answers: (assessment, _, ctx) => readAnswers(ctx, assessment),
    },
    AssessmentTemplate: { versions: ({ id }, _, ctx) => versionsOf(ctx, id) },
    AssessmentProvider: {
      webhookUrl: (provider, _, ctx) => webhookUrlOf(ctx, provider),
      signingSecret: (provider, _, ctx) => secretsOf(ctx, provider)[0],
      oldSecretExpiresAt: oldSecretExpiry,
    },
  },

  workers: [mailAssessment, gradeSubmission, ingestResult, cancelWithApplication],
  routines: [watchDeadlines],
  procedures: [...wordMails, admitFile, addFile, linkToFile, takeDelivery],

  constraints: {
    assessment_already_assigned: {
      path: null,
      code: 'assessment_already_assigned',
      message: 'This application has an attempt at this test under way.',
    },
    assessment_template_name_taken: {
      path: 'name',
      code: 'name_taken',
      message: 'Another test has this name.',
    },
    assessment_provider_key_taken: {
      path: 'key',
      code: 'key_taken',
      message: 'Another provider has this key.',
    },
  },
};
