import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { availabilityOf } from './availability.ts';
import { readNewBusyFeed, refreshBusyFeeds, setBusyFeed } from './busy-feed.ts';
import { interviewsWithin } from './calendar.ts';
import { connectionOf, resetFeed, serveFeed } from './feed.ts';
import { sendInvitation, sendInvitations } from './send-invitations.ts';
import { requestSlots, slotsFoundBy, suggestSlots } from './suggest-slots.ts';
import { hoursOf, setWorkingHours, whoseHours } from './working-hours.ts';

export const calendarsFeature: Feature<Resolvers> = {
  workers: [sendInvitations, sendInvitation, readNewBusyFeed, suggestSlots],
  routines: [refreshBusyFeeds],
  procedures: [serveFeed],

  resolvers: {
    Query: {
      calendar: (_, args) => args,
      interviewerAvailability: (_, args, ctx) => availabilityOf(ctx, args),
      workingHours: (_, { userId }, ctx) => hoursOf(ctx, whoseHours(ctx, userId)),
      calendarConnection: (_, __, ctx) => connectionOf(ctx),
    },
    Mutation: {
      workingHoursSet: setWorkingHours,
      calendarFeedReset: resetFeed,
      busyFeedSet: setBusyFeed,
      slotSuggestionRequest: requestSlots,
    },
    AsyncJob: { suggestedSlots: ({ id }, _, ctx) => slotsFoundBy(ctx, id) },
    Calendar: { interviews: (calendar, _, ctx) => interviewsWithin(ctx, calendar) },
  },
};
