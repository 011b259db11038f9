import type { Weather } from "../../../tables/weather.js";
import { routeOf, type VoyageContext } from "../context.js";
import { distance, HARBOUR, type Hex, moved } from "../hex.js";
import type { Standing } from "../voyage.js";
import { weathersIn } from "../voyage.js";

/**
 * All that a chart shows. It is drawn and sized from this alone, so the players' holds no secret.
 */
export interface Plan {
  day: number;
  hexMiles: number;
  /** The last is the one that she is bound for. */
  destinations: Hex[];
  /** From the harbour on. */
  believed: Hex[];
  /** Null for the players. */
  truth: Hex[] | null;
  /** Where days ended, with the first and last of those in a row that ended there. */
  evenings: { place: Hex; first: number; last: number }[];
  struck: { place: Hex; weather: Weather }[];
  fronts: { place: Hex; weather: Weather; day: number }[];
  lost: boolean;
}

export function planOf({ voyage, rules, standing }: VoyageContext, player: boolean): Plan {
  const { hexMiles, steering, fronts } = rules.navigation;
  const shownAt = ({ believed, place }: Standing): Hex => (player ? believed : place);
  const days = voyage.entries.filter(
    ({ result }) => result.command === "plot" || result.command === "voyage wait",
  );

  const evenings: Plan["evenings"] = [];
  days.forEach(({ after }, at) => {
    const [place, before] = [shownAt(after), evenings.at(-1)];
    if (before && distance(before.place, place) === 0) before.last = after.day;
    else evenings.push({ place, first: (days[at - 1]?.after.day ?? 0) + 1, last: after.day });
  });
  const diversions = voyage.entries.filter(({ result }) => result.command === "voyage divert");
  return {
    day: standing.day,
    hexMiles,
    destinations: [{ route: null }, ...diversions.map(({ after }) => after)].map(
      (at) => routeOf(voyage, at).destination,
    ),
    believed: [HARBOUR, ...days.map(({ after }) => after.believed), standing.believed],
    truth: player ? null : [HARBOUR, ...days.map(({ after }) => after.place), standing.place],
    evenings,
    struck: days.flatMap(({ result, after }) =>
      weathersIn(result)
        .filter(({ weather }) => steering.foul.includes(weather))
        .map(({ weather }) => ({ place: shownAt(after), weather })),
    ),
    fronts: standing.fronts.map(({ weather, bearing, firstDay }) => ({
      place: moved(shownAt(standing), bearing, (firstDay - standing.day - 1) * fronts.hexesPerDay),
      weather,
      day: firstDay,
    })),
    lost: standing.lost,
  };
}
