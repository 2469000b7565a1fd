import { z } from 'zod';
import {
  audit,
  command,
  type Context,
  LIMITS,
  line,
  optionalText,
  unknownReference,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { LocationCreateInput, LocationUpdateInput } from '../generated.ts';
import { countryOf } from './countries.ts';
import { defaultFields, defaultProblems } from './defaults.ts';
import { Location, type LocationRow, locations, regions } from './entities.ts';
import {
  changedFields,
  ifChanged,
  inactiveChoice,
  keyAmong,
  newFields,
  takeTurn,
} from './listed.ts';

const details = {
  ...defaultFields,
  regionId: z.string().nullish(),
  countryCode: z
    .string()
    .trim()
    .toUpperCase()
    .refine(countryOf, 'Use a country code such as GB or DE.')
    .nullish(),
  city: optionalText(100),
  addressLines: z
    .array(line())
    .max(LIMITS.addressLines)
    .nullable()
    .transform((lines) => lines ?? [])
    .optional(),
  postalCode: optionalText(20),
  jurisdictionKey: z.string().nullish(),
  isRemoteEligible: z.boolean().optional(),
};

const NOT_RETROACTIVE =
  'The new jurisdiction applies to future records. Retention dates already set stay as they are.';

export const createLocation = command(async (ctx, input: LocationCreateInput) => {
  await takeTurn(ctx);
  const fields = validate(newFields.extend(details), input, ...(await problemsOf(ctx, input)));

  const key = keyAmong(await ctx.db.find(Location, {}), fields);
  const location = await ctx.db.insert(Location, { ...fields, key });
  return { locationId: location.id, warnings: [] };
});

export const updateLocation = command(async (ctx, input: LocationUpdateInput) => {
  await takeTurn(ctx);
  const was = await locations.lock(ctx, input.locationId, 'locationId', input.expectedVersion);
  const problems = await problemsOf(ctx, input, was);
  const changes = validate(changedFields.extend(details), input, ...problems);

  await ctx.db.update(Location, { id: was.id }, changes);

  const to = ifChanged(changes.jurisdictionKey, was.jurisdictionKey);
  if (to === undefined) return { locationId: was.id, warnings: [] };

  const facts = { jurisdiction_key: { from: was.jurisdictionKey, to } };
  await audit(ctx, { action: 'location.jurisdiction_changed', type: 'Location', row: was, facts });
  return { locationId: was.id, warnings: [NOT_RETROACTIVE] };
});

async function problemsOf(
  ctx: Context,
  chosen: Omit<LocationCreateInput, 'label'>,
  was?: LocationRow,
): Promise<(UserError | null)[]> {
  const jurisdictionKey = ifChanged(chosen.jurisdictionKey, was?.jurisdictionKey);

  return [
    await inactiveChoice(ctx, regions, ifChanged(chosen.regionId, was?.regionId), 'regionId'),
    await unknownReference(ctx, 'jurisdiction', jurisdictionKey, 'jurisdictionKey'),
    ...(await defaultProblems(ctx, chosen, was)),
  ];
}
