import { DAY_OUTCOMES, type DayOutcome, SAILS, type Sails } from "../../../tables/navigation.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import type { RulingId } from "../../../tables/rulings.js";
import { does } from "../../../tables/weather.js";
import { type Exact, exactly, meanOf, type Odds, oddsBy, rulingsIn } from "../../dice/chance.js";
import type { Enumerator } from "../../dice/enumerate.js";
import { watersDc } from "./checks.js";
import { type Carryover, DAY_ALONE, navigate, type PlotRequest } from "./plot-rule.js";
import { batter } from "./ship.js";

/** Riding out a gale under sail or under oars. */
export interface SailsChoice {
  id: `sails-${Sails}`;
  odds: { sailsDamaged: Exact };
  means: { sailDamage: Exact; miles: Exact };
}

export interface PlotChances {
  dc: number;
  odds: Odds<DayOutcome>;
  means: { hullDamage: Exact; sailDamage: Exact };
  choices: SailsChoice[];
  rulings: RulingId[];
}

/** The ship's day and the navigator's share no die, so each is enumerated alone. */
export function plotChances(
  request: PlotRequest,
  rules: Rulebook,
  exact: Enumerator,
  carryover: Carryover = DAY_ALONE,
): PlotChances {
  const batterings = exact.outcomes((dice) => batter(request, rules, dice));
  const courses = exact.outcomes((dice) => navigate(request, rules, dice, carryover));
  const choices = does(request.weather, "tears-sails") ? SAILS : [];
  return {
    dc: watersDc(request.waters, request, rules.navigation),
    odds: oddsBy(Object.keys(DAY_OUTCOMES) as DayOutcome[], (wanted) =>
      meanOf(courses, ({ outcome }) => outcome === wanted),
    ),
    means: {
      hullDamage: exactly(meanOf(batterings, ({ hullDamage }) => hullDamage)),
      sailDamage: exactly(meanOf(batterings, ({ sailDamage }) => sailDamage)),
    },
    choices: choices.map((sails) => weigh({ ...request, sails }, rules, exact, carryover)),
    rulings: rulingsIn(batterings, courses),
  };
}

function weigh(
  request: PlotRequest,
  rules: Rulebook,
  exact: Enumerator,
  carryover: Carryover,
): SailsChoice {
  const damage = exact.outcomes((dice) => batter(request, rules, dice).sailDamage);
  const miles = exact.outcomes((dice) => navigate(request, rules, dice, carryover).miles);
  return {
    id: `sails-${request.sails}`,
    odds: { sailsDamaged: exactly(meanOf(damage, (taken) => taken > 0)) },
    means: { sailDamage: exactly(meanOf(damage, Number)), miles: exactly(meanOf(miles, Number)) },
  };
}
