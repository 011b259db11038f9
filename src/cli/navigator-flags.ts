import type { Option } from "commander";
import { WATERS } from "../../tables/navigation.js";
import { WEATHERS } from "../../tables/weather.js";
import { choiceFlag, flag, negatable } from "./flags.js";

export const NAVIGATOR_HEADING =
  "Navigator (--no-map and so on switch off what a file switches on):";

export const skillFlags = (): Option[] => [
  flag("--wis <n>", "Wisdom modifier"),
  flag("--prof <n>", "proficiency bonus with navigator's tools"),
];

export const navigatorFlags = (): Option[] => [
  ...skillFlags(),
  flag("--con <n>", "Constitution save, against seasickness"),
  ...negatable(flag("--map", "has a map of these waters")),
  ...negatable(flag("--helper", "a proficient helper gives advantage")),
  ...negatable(flag("--cartographer", "may double proficiency instead")),
  ...negatable(flag("--survival", "doubles proficiency by the stars")),
];

export const edgeFlags = (check: string): Option[] => [
  flag("--advantage", `advantage on ${check}`),
  flag("--disadvantage", `disadvantage on ${check}`),
];

export const shipFlags = (): Option[] => [
  flag("--ship-con <n>", "the ship's Constitution save"),
  flag("--speed <miles>", "miles a day in normal weather"),
];

export const watersFlag = (description: string): Option =>
  choiceFlag("--waters <waters>", description, WATERS);

export const weatherFlag = (description: string): Option =>
  choiceFlag("--weather <id>", description, WEATHERS);
