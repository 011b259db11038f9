import { FORD_EVENTS, SEASONS, TROUBLES } from "../../../tables/fording.js";
import type { Rulebook } from "../../../tables/rulebook.js";
import { SWITCH_WORDS } from "../../../tables/rulings.js";
import { signed } from "../../dice/notation.js";
import type { Screen } from "../../engine/scene.js";
import type { Page } from "../../text/layout.js";
import { columns, spaced, table, wrapped } from "../../text/layout.js";
import { die, filled, rowRange } from "../../text/phrases.js";
import { printable } from "../../text/safe.js";

export const FORD_SCREEN: Screen = {
  topic: "ford",
  title: "Ford",
  aliases: ["fording"],
  text: screenText,
  data: ({ ford }) => ({ ...ford, troubles: TROUBLES }),
};

function screenText({ ford, rulings }: Rulebook): Page {
  const { seasons, rain, modifiers, events, encounters } = ford;
  const eventRows = FORD_EVENTS.map((id) => {
    const season = SEASONS.find((each) => TROUBLES[each] === id);
    const mark = ["sinkhole", "rocks", "encounter"].includes(id) ? "*" : "";
    return [
      rowRange(events[id]) + mark + (season ? ` ${season}` : ""),
      id,
      filled(events[id].text, events[id]),
    ];
  });
  return spaced(
    wrapped(
      "Every person and pack animal makes a Reflex save; riders roll once as a group, with the animal's Reflex. On a failure, roll the event die and add Luck.",
    ),
    table(
      ["Season", "DC", "Event die"],
      SEASONS.map((id) => [id, String(seasons[id].dc), die(seasons[id].die)]),
    ),
    columns([
      ["Rain", `DC ${signed(rain.light)} for light rain, ${signed(rain.downpour)} for a downpour.`],
      [
        "Size",
        `Large ${signed(modifiers.large)}, small ${signed(modifiers.small)}, wagon ${signed(modifiers.wagon)}. They modify ${SWITCH_WORDS[rulings["ford-modifiers"]]}.*`,
      ],
      [
        "Repeats",
        `An encounter after the first is a safe crossing, or a wicked GM adds ${ford.wicked.hitDice} HD* to the first.`,
      ],
    ]),
    table(["Total", "Event", ""], eventRows),
    encounters.length > 0 &&
      table(
        [`d${encounters.length}`, "Local encounter"],
        encounters.map((name, at) => [String(at + 1), printable(name)]),
      ),
  );
}
