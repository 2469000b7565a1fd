import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  command,
  type Context,
  LIMITS,
  line,
  refuse,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { VocabularySkillCreateInput, VocabularySkillUpdateInput } from '../generated.ts';
import {
  currentSkills,
  lockVocabulary,
  saveRevision,
  type VocabularySkillRow,
} from './revisions.ts';

type Skills = Map<string, VocabularySkillRow>;

const name = line(80).refine(
  (text) => /[\p{L}\p{N}]/u.test(text),
  'A name needs a letter or digit.',
);
const fields = z.object({
  label: name,
  aliases: z.array(name).max(LIMITS.skillAliases),
  relatedIds: z.array(z.string()).max(LIMITS.relatedSkills),
});

export const createSkill = command(async (ctx, input: VocabularySkillCreateInput) => {
  await lockVocabulary(ctx);
  const skills = await currentSkills(ctx);

  return save(ctx, skills, { key: `own-${randomUUID()}`, version: 1, isActive: true }, input);
});

export const updateSkill = command(async (ctx, input: VocabularySkillUpdateInput) => {
  await lockVocabulary(ctx);
  const skills = await currentSkills(ctx);

  const skill = skills.get(input.skillId);
  if (!skill) refuse('not_found', 'No such skill was found.', 'skillId');
  if (skill.version !== input.expectedVersion) {
    const message = 'This skill has changed since you opened it. Reload it and try again.';
    refuse('stale_resource', message, 'expectedVersion');
  }

  const next = { key: skill.key, version: skill.version + 1, isActive: input.isActive };
  return save(ctx, skills, next, input);
});

async function save(
  ctx: Context,
  skills: Skills,
  identity: Pick<VocabularySkillRow, 'key' | 'version' | 'isActive'>,
  input: VocabularySkillCreateInput,
): Promise<{ skillId: string }> {
  const { key } = identity;
  const { label, aliases, relatedIds } = validate(
    fields,
    input,
    ...(identity.isActive ? takenNames(skills, key, input) : []),
    input.relatedIds.some((id) => id === key || !skills.has(id)) && {
      path: 'relatedIds',
      code: 'not_found',
      message: 'Choose other skills from the vocabulary.',
    },
  );

  const skill = {
    ...identity,
    label,
    aliases: [...new Set(aliases)].filter((alias) => alias !== label),
    related: [...new Set(relatedIds)],
    isEdited: true,
  };
  await saveRevision(ctx, [...new Map(skills).set(key, skill).values()], { skillKey: key });
  return { skillId: key };
}

const namesOf = ({ label, aliases }: { label: string; aliases: string[] }): string[] =>
  [label, ...aliases].map((text) => text.trim().toLowerCase());

/** A name that stood for two skills would match whichever came first. */
function takenNames(skills: Skills, key: string, input: VocabularySkillCreateInput): UserError[] {
  const owners = new Map(
    [...skills.values()]
      .filter((skill) => skill.isActive && skill.key !== key)
      .flatMap((skill) => namesOf(skill).map((text) => [text, skill.label])),
  );
  const before = skills.get(key);
  const held = before?.isActive ? namesOf(before) : [];

  return namesOf(input).flatMap((text, index) => {
    const owner = owners.get(text);
    if (!owner || held.includes(text)) return [];

    const message = `“${text}” already stands for ${owner}.`;
    return [{ path: index === 0 ? 'label' : 'aliases', code: 'skill_name_taken', message }];
  });
}
