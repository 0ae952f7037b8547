import { type Command, handler } from '../src/dispatch/command.ts';
import { optional, person, text } from '../src/dispatch/options.ts';
import { findZone, nextDayAt, zonesMatching } from '../src/play/calendar.ts';
import { refuse } from '../src/play/refusal.ts';
import { resetStats } from '../src/store/members.ts';
import { setTimeZone } from '../src/store/places.ts';
import { EVERYONE } from '../src/views/buttons.ts';
import { confirmStatsReset, STATS_RESET, settingsMessage, zoneLine } from '../src/views/owner.ts';
import { inPlace, privately } from '../src/views/reply.ts';

export const settings: Command = {
  name: 'settings',
  description: "This server's settings",
  managersOnly: true,
  subcommands: {
    show: handler({
      description: "Show this server's time zone and word list",
      run: async ({ tx, place, now, library }) =>
        settingsMessage(place.timeZone, nextDayAt(now, place.timeZone), await library.current(tx, place.id)),
    }),
    timezone: handler({
      description: 'Set the time zone whose midnight brings a new daily word',
      options: { zone: text('Type a city, such as Paris or New York', zonesMatching) },
      async run(turn, { zone: typed }) {
        const zone = findZone(typed);
        if (!zone) return refuse('unknown-zone');
        await setTimeZone(turn.tx, turn.placeId, zone);
        return privately(zoneLine(zone, nextDayAt(turn.now, zone)));
      },
    }),
    'reset-stats': handler({
      description: 'Clear the scores of one player, or of everyone here. It asks first',
      options: { player: optional(person('Only this player (default: everyone)')) },
      run: async (_, { player }) => confirmStatsReset(player),
    }),
  },

  buttons: {
    async resetstats(turn, [whose]) {
      if (!whose) return refuse('unknown-button');
      await resetStats(turn.tx, turn.placeId, whose === EVERYONE ? undefined : whose);
      return inPlace(STATS_RESET);
    },
  },
};
