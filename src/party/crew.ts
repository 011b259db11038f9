import { type Complete, field, keptToggle, optional } from "../input/field.js";
import { integer, modifier } from "../input/values.js";
import { LIMITS } from "../limits.js";

// The same fields serve in a party file, a request and a voyage.

export const HELM = {
  bonus: field(modifier, 0, "the helm's Profession (sailor) bonus"),
  spotter: optional(modifier, "the bonus of a spotter, who aids the helm"),
};

export const NAVIGATOR = {
  wis: field(modifier, 0, "Wisdom modifier"),
  prof: field(integer(0, LIMITS.modifier), 0, "proficiency bonus with navigator's tools"),
  con: field(modifier, 0, "Constitution save, against seasickness"),
  survival: keptToggle("doubles proficiency by the stars"),
  cartographer: keptToggle("may double proficiency for plotting"),
  helper: keptToggle("a proficient helper gives advantage on plotting"),
  map: keptToggle("has a map of these waters"),
};

export type Navigator = Complete<typeof NAVIGATOR>;

export const SHIP = {
  con: field(modifier, ({ navigation }) => navigation.ship.con, "the ship's Constitution save"),
  hull: field(
    integer(1, LIMITS.amount, "hp"),
    ({ navigation }) => navigation.ship.hull,
    "the hull's hit points",
  ),
  sailHp: field(
    integer(0, LIMITS.amount, "hp"),
    ({ navigation }) => navigation.ship.sailHp,
    "the sails' hit points",
  ),
  speed: field(
    integer(1, LIMITS.speed, "miles"),
    ({ navigation }) => navigation.ship.speed,
    "miles a day in normal weather",
  ),
};

export type Ship = Complete<typeof SHIP>;
