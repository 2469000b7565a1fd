import { defineEntity } from '@mikro-orm/postgresql';
import { column, type Context, created, resource, type Row, sql } from '../../../kit/index.ts';
import type { AssessmentSection, AssessmentType } from '../../generated.ts';

export const AssessmentTemplate = defineEntity({
  name: 'AssessmentTemplate',
  tableName: 'hiring.assessment_template',
  properties: {
    ...created,
    name: column.text(),
    type: column.text().$type<AssessmentType>(),
    isActive: column.boolean().default(true),
  },
});
export type AssessmentTemplateRow = Row<typeof AssessmentTemplate>;

export const templates = resource({ entity: AssessmentTemplate, readBy: 'assessment.read' });

export const AssessmentTemplateVersion = defineEntity({
  name: 'AssessmentTemplateVersion',
  tableName: 'hiring.assessment_template_version',
  properties: {
    ...created,
    templateId: column.uuid(),
    versionNo: column.integer(),
    instructions: column.text().nullable(),
    sections: column.json<AssessmentSection[]>(),
    passMark: column.integer(),
    durationMinutes: column.integer().nullable(),
    graceMinutes: column.integer(),
    stageKeys: column.array(),
    isResultCandidateVisible: column.boolean(),
    providerId: column.uuid().nullable(),
    providerUrl: column.text().nullable(),
    createdById: column.uuid(),
  },
});
export type AssessmentTemplateVersionRow = Row<typeof AssessmentTemplateVersion>;

export const templateVersions = resource({
  entity: AssessmentTemplateVersion,
  readBy: 'assessment.read',
});

export const versionsOf = templateVersions.listBy('templateId', sql`version_no desc`);

/** The version that an assessment was given. It checks no access. */
export async function pinnedVersion(
  { db }: Context,
  { templateVersionId: id }: { templateVersionId: string },
): Promise<AssessmentTemplateVersionRow> {
  const [version] = await db.find(AssessmentTemplateVersion, { id });
  if (!version) throw new Error('An assessment has lost its template');
  return version;
}
