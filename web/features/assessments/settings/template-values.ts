import type {
  AssessmentSectionInput,
  AssessmentTemplateFragment,
  AssessmentTemplateSaveInput,
} from './settings.generated.ts';

export const TYPES: Record<AssessmentTemplateFragment['type'], string> = {
  WORK_SAMPLE: 'Work sample',
  CODING: 'Coding',
  KNOWLEDGE: 'Knowledge',
  APTITUDE: 'Aptitude',
  LANGUAGE: 'Language',
  OTHER: 'Other',
};

interface SectionValues {
  title: string;
  prompt: string;
  kind: NonNullable<AssessmentSectionInput['kind']>;
  maxScore: number | string;
  /** One to a line. */
  choices: string;
  /** By its words, so that reordering the lines cannot make a wrong one right. */
  correctChoice: string | null;
  guidance: string;
}

export interface TemplateValues {
  name: string;
  type: AssessmentTemplateFragment['type'];
  instructions: string;
  passMark: number | string;
  durationMinutes: number | string;
  graceMinutes: number | string;
  stageKeys: string[];
  isResultCandidateVisible: boolean;
  providerId: string | null;
  providerUrl: string;
  sections: SectionValues[];
}

export const NEW_SECTION: SectionValues = {
  title: '',
  prompt: '',
  kind: 'TEXT',
  maxScore: 10,
  choices: '',
  correctChoice: null,
  guidance: '',
};

export const linesOf = (text: string): string[] =>
  [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);

export function valuesOf(
  template?: AssessmentTemplateFragment,
  version = template?.versions[0],
): TemplateValues {
  const sections = version?.sections?.map(
    ({ title, prompt, kind, maxScore, choices, correctChoice, guidance }) => ({
      title,
      prompt,
      kind,
      maxScore,
      choices: choices.join('\n'),
      correctChoice: choices[correctChoice ?? -1] ?? null,
      guidance: guidance ?? '',
    }),
  );

  return {
    name: template?.name ?? '',
    type: template?.type ?? 'WORK_SAMPLE',
    instructions: version?.instructions ?? '',
    passMark: version?.passMark ?? 60,
    durationMinutes: version?.durationMinutes ?? '',
    graceMinutes: version?.graceMinutes ?? 0,
    stageKeys: version?.stageKeys ?? [],
    isResultCandidateVisible: version?.isResultCandidateVisible ?? false,
    providerId: version?.provider?.id ?? null,
    providerUrl: version?.providerUrl ?? '',
    sections: sections?.length ? sections : [NEW_SECTION],
  };
}

export function inputOf(values: TemplateValues): AssessmentTemplateSaveInput {
  const sections = values.sections.map((section) => ({
    ...section,
    maxScore: Number(section.maxScore),
    choices: linesOf(section.choices),
    correctChoice: linesOf(section.choices).indexOf(section.correctChoice ?? ''),
  }));

  return {
    ...values,
    passMark: Number(values.passMark),
    durationMinutes: Number(values.durationMinutes) || null,
    graceMinutes: Number(values.graceMinutes),
    providerUrl: values.providerId && values.providerUrl,
    sections: values.providerId ? [] : sections,
  };
}
