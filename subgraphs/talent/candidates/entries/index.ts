import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { saveEducation, saveWork } from './edit-background.ts';
import { addLink, addPhone } from './edit-contacts.ts';
import { knownSkillOf } from './known-skills.ts';
import { educationOf, emailsOf, linksOf, phonesOf, skillsOf, tagsOf, workOf } from './lists.ts';
import { removeEntry } from './remove-entry.ts';
import { saveEmail } from './save-email.ts';
import { setSkills } from './set-skills.ts';
import { setTags, tagsInUse } from './set-tags.ts';

export const entriesFeature: Feature<Resolvers> = {
  resolvers: {
    Query: { candidateTags: (_, __, ctx) => tagsInUse(ctx) },
    Mutation: {
      candidateSaveEmail: saveEmail,
      candidateAddPhone: addPhone,
      candidateAddLink: addLink,
      candidateSaveWork: saveWork,
      candidateSaveEducation: saveEducation,
      candidateRemoveEntry: removeEntry,
      candidateSetSkills: setSkills,
      candidateSetTags: setTags,
    },
    Candidate: {
      emails: ({ id }, _, ctx) => emailsOf(ctx, id),
      phones: ({ id }, _, ctx) => phonesOf(ctx, id),
      links: ({ id }, _, ctx) => linksOf(ctx, id),
      skills: ({ id }, _, ctx) => skillsOf(ctx, id),
      work: ({ id }, _, ctx) => workOf(ctx, id),
      education: ({ id }, _, ctx) => educationOf(ctx, id),
      tags: async ({ id }, _, ctx) => (await tagsOf(ctx, id)).map(({ label }) => label),
    },
    CandidateSkill: { skill: ({ label }, _, ctx) => knownSkillOf(ctx, label) },
    CandidateEmail: { isPrimary: (email) => email.position === 0 },
  },
};
