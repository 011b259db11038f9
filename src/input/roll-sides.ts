import type { Rulebook } from "../../tables/rulebook.js";
import type { Notation } from "../../tables/shapes.js";
import { WEATHERS } from "../../tables/weather.js";
import { D20_SIDES } from "../dice/d20.js";
import { poolOf } from "../dice/notation.js";
import type { RollSides } from "../engine/given-dice.js";
import { groupsOf } from "../rules/crossers.js";
import type { FordRequest } from "../scenes/ford/rule.js";

function largest(...dice: Notation[]): number {
  return Math.max(...dice.map((each) => poolOf(each).sides));
}

function sides(rolls: Record<string, number>): RollSides {
  return new Map(Object.entries(rolls));
}

export function riverMouthRolls({ rivermouth: table }: Rulebook): RollSides {
  return sides({
    helm: D20_SIDES,
    tide: largest(table.tide.die),
    waves: largest(table.waves.die),
    light: largest(table.light.die),
    swell: largest(table.wait.swellDays),
    spotter: D20_SIDES,
    recover: D20_SIDES,
    hours: largest(table.grounded.hours),
    repair: largest(table.grounded.repair),
  });
}

export function fordRolls({ ford: table }: Rulebook, request: FordRequest): RollSides {
  const { sinkhole, swept, sinking, rocks, encounter, dunked, salmon, larva, alligators, ice } =
    table.events;
  const own = {
    damage: largest(swept.damage, rocks.damage, ice.damage),
    gear: largest(swept.gear.die, dunked.gear.die),
    fortitude: D20_SIDES,
  };
  const shared = {
    event: largest(table.seasons[request.season].die),
    miles: largest(swept.miles),
    drown: largest(sinkhole.drown),
    pounds: largest(sinking.pounds),
    where: largest(encounter.where.die),
    // With no chart, a face is spare and not impossible.
    chart: table.encounters.length || Infinity,
    creatures: largest(salmon.creatures, larva.creatures, alligators.creatures),
    hd: largest(table.wicked.hitDice),
  };
  const of = (name: string, rolls: Record<string, number>): [string, number][] =>
    Object.entries(rolls).map(([roll, most]) => [`${name}.${roll}`, most]);

  return new Map(
    groupsOf(request.crossers).flatMap((group): [string, number][] => [
      [group[0].name, D20_SIDES],
      ...of(group[0].name, shared),
      ...group.flatMap(({ name }) => of(name, own)),
    ]),
  );
}

export function forecastRolls({ weather, navigation }: Rulebook): RollSides {
  return sides({
    forecast: D20_SIDES,
    weather: largest(weather.die),
    days: largest(...WEATHERS.map((id) => weather[id].days)),
    bearing: largest(navigation.bearing.die),
  });
}

export function plotRolls({ weather, navigation }: Rulebook): RollSides {
  return sides({
    plot: D20_SIDES,
    ship: D20_SIDES,
    damage: largest(weather.typhoon.damage, weather.gale.damage),
    seasick: D20_SIDES,
    drift: largest(navigation.drift.die, navigation.bearing.die),
    blown: largest(navigation.bearing.die),
    hexes: largest(navigation.blown.typhoon, navigation.blown.gale),
    recheck: D20_SIDES,
    stars: D20_SIDES,
  });
}
