import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { createEntry } from './create-entry.ts';
import { listEntries } from './entities.ts';
import { listValues, readList } from './queries.ts';
import { reorderList } from './reorder-list.ts';
import { updateEntry } from './update-entry.ts';
import { BUNDLED, isRequired } from './vocabularies.ts';

export const referenceFeature: Feature<Resolvers> = {
  resources: [listEntries],

  resolvers: {
    Query: {
      referenceValues: (_, args, ctx) => listValues(ctx, args),
      referenceBundle: (_, { except }) => BUNDLED.filter(({ key }) => !except.includes(key)),
    },
    Mutation: {
      listEntryCreate: createEntry,
      listEntryUpdate: updateEntry,
      listReorder: reorderList,
    },
    Vocabulary: {
      isFixed: ({ isFixed }) => isFixed ?? false,
      isEditedElsewhere: ({ view }) => view !== undefined,
      entries: (list, _, ctx) => readList(ctx, list),
    },
    ListEntry: {
      isRequired,
      coolingOffDays: ({ attributes }) => attributes.coolingOffDays,
      capacity: ({ attributes }) => attributes.capacity,
      isTerminal: ({ attributes }) => attributes.isTerminal,
    },
  },

  constraints: {
    reference_key_unique: {
      path: 'key',
      code: 'key_taken',
      message: 'This is in the list already. If it is retired, restore it.',
    },
    reference_label_unique: {
      path: 'label',
      code: 'label_taken',
      message: 'Another entry has this name. If it is retired, restore it.',
    },
  },
};
