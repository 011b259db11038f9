/** The rulings that a house rule can turn another way. The first choice is the default. */
export const SWITCHES = {
  "low-tide-swell": ["grounded", "wrecked"],
  "ford-modifiers": ["save", "event", "both"],
  "ford-seven": ["rocks", "encounter"],
  "natural-saves": [false, true],
} as const;

export type Switches = { -readonly [Id in keyof typeof SWITCHES]: (typeof SWITCHES)[Id][number] };

export function isSwitch(id: string): id is keyof Switches {
  return Object.hasOwn(SWITCHES, id);
}

/** How a choice reads in a sentence, where its id does not. */
export const SWITCH_WORDS: Record<string, string> = {
  save: "the save",
  event: "the event roll",
  both: "the save and the event roll",
};

export const DEFAULT_SWITCHES = Object.fromEntries(
  Object.entries(SWITCHES).map(([id, choices]) => [id, choices[0]]),
) as Switches;

/**
 * Everything here is ours, not the sources'. `note` is the footnote under a result, `why` is
 * what the source leaves open, and a `{path}` stands for that figure of the rulebook.
 */
export interface Ruling {
  note: string;
  why: string;
  text: string;
  /** Why the players are not told that it decided something. */
  secret?: string;
}

const RIVER_MOUTH_RULINGS = {
  "height-bands": {
    note: "a height on the edge of two bands is given to one",
    why: "The source's bands share their edges.",
    text: "A tide of {rivermouth.tide.high.fromFeet} ft is high and one of {rivermouth.tide.low.toFeet} ft is low. Waves over {rivermouth.waves.calm.toFeet} ft are moderate, and from {rivermouth.waves.heavy.fromFeet} ft heavy.",
  },
  "fog-and-rain": {
    note: "fog and rain add up",
    why: "The source does not say whether they stack.",
    text: "The modifiers for fog and rain add up.",
  },
  "high-tide-failure": {
    note: "failing at high tide costs nothing",
    why: "The source gives no penalty, and mid tide costs only a fright.",
    text: "A failure at high tide, short of heavy waves, leaves the ship unharmed.",
  },
  "low-tide-swell": {
    note: "low tide and moderate waves leave her {rulings.low-tide-swell}",
    why: "The source grounds the ship, but says how that ends only for calm and heavy waves.",
    text: "A failure at low tide in moderate waves leaves the ship {rulings.low-tide-swell}.",
  },
  "swamping-check": {
    note: "the second check has no aid or conditions",
    why: "The source does not say what modifies the second check.",
    text: "It takes the helm's own bonus, with no aid and no condition modifiers. At mid tide the ship also brushes the sandbar, but the swamping is the outcome.",
  },
  "passage-xp": {
    note: "only a passed check earns XP",
    why: "The source does not say whether a ship that fails, yet gets through, earns XP.",
    text: "Only a ship that has crossed earns XP.",
  },
  waiting: {
    note: "a wait changes only what was waited for",
    why: "The source does not say what else a wait changes.",
    text: "Waiting for the tide makes it high. A wait changes only its own condition, and takes no time if that is already at its best. Two waits add up.",
  },
};

const FORDING_RULINGS = {
  "ford-modifiers": {
    note: "size and wagon modify {rulings.ford-modifiers}",
    why: "The source does not say which roll size and vehicle modify.",
    text: "They modify {rulings.ford-modifiers}. They add up, and riders' sizes do not count.",
  },
  "ford-seven": {
    note: "a total that stands in two rows is read as {rulings.ford-seven}",
    why: "The source puts one total in two rows.",
    text: "That total is read as {rulings.ford-seven}.",
  },
  "ford-lowest-row": {
    note: "the first row takes the lowest totals",
    why: "The first row's range is garbled in the source.",
    text: "It is read as every total below the second row.",
  },
  "natural-saves": {
    note: "a natural 20 passes a save and a natural 1 fails it",
    why: "The source is silent on natural rolls.",
    text: "When this is true, a natural 20 passes and a natural 1 fails the Reflex and Fortitude saves.",
  },
  "group-event": {
    note: "a group shares one event, with its first rider's Luck",
    why: "The source has a group roll once, and stops there.",
    text: "The animal and its riders have one event, with the first rider's Luck. Miles, damage, pounds and the drowning die are rolled once for all. Stamina, gear and rounds on the ice are each member's own.",
  },
  drowning: {
    note: "drowning takes at least {ford.drowning.fewestRounds} round",
    why: "A low Stamina could leave no rounds at all.",
    text: "Drowning takes at least {ford.drowning.fewestRounds} round.",
  },
  "repeat-encounters": {
    note: "only the first encounter stands",
    why: "The source does not say which results are encounters, or which one stands.",
    text: "Encounter, salmon, larva and alligators are encounters; ice is not. The first in party order stands and later ones become safe. With a wicked GM each also adds {ford.wicked.hitDice} HD to the first.",
  },
  "ice-rounds": {
    note: "each round on the ice is damage, then the save",
    why: "The source gives the rounds no order and no end.",
    text: "Each round is damage, then the save, and the two bonuses add up. After {ford.freezing.mostRounds} rounds the matter goes back to the GM as still freezing.",
  },
  down: {
    note: "one with no hit points left is down, and stays behind at the next ford",
    why: "The source does not track hit points.",
    text: "Where hit points are known, that much damage or more is reported as down. It stops no roll. A saved party keeps the damage, and one at 0 hp or less then stays behind unless named or riding. Whether someone who is down or under the water dies is the table's business; Shoal records it when told. Healing counts from 0.",
  },
};

const NAVIGATION_RULINGS = {
  "forecast-chart": {
    note: "the forecast chart is Shoal's own",
    why: "The source's chart is missing.",
    text: "The forecast chart is ours. Today's weather is always known.",
  },
  "weather-spells": {
    note: "a spell of weather counts its first day",
    why: "The source does not say how durations are counted.",
    text: "A spell counts its first day, and the next is rolled when it ends. The gale's and the storm's saves are made daily.",
  },
  "weather-distance": {
    note: "weather nears by {navigation.fronts.hexesPerDay} hex a day from a rolled bearing",
    why: "The source lets the navigator place weather, but does not say where it is.",
    text: "Each spell comes from a bearing ({navigation.bearing.die}, clockwise from N) at {navigation.fronts.hexesPerDay} hex a day.",
  },
  steering: {
    note: "a day's detour and a passed plot leave only the edge of a foul spell",
    why: "The source names steering around foul weather as the navigator's job, and gives no rule for it.",
    text: "The captain may steer around the nearest foul spell ({navigation.steering.foul}) that has not begun and that a forecast has placed. The detour takes the day, which makes {navigation.steering.progress} of its miles, with the usual morning check. Success makes the spell's days {navigation.steering.edge}, and shifts nothing after it. Failure leaves her lost, with no drift, and the spell still comes. Nobody steers in a typhoon or on a day that starts lost.",
  },
  "failed-plot": {
    note: "a failure means lost, and in the morning also drift",
    why: "The source gives no result outside a gale, so we follow its author's campaign diary.",
    text: "The ship is lost and drifts that day. A miss by {navigation.drift.nearMiss} or less turns her a hex side to port, not at all, or to starboard ({navigation.drift.die}); a worse one rolls the bearing ({navigation.bearing.die}). The second check has every plotting bonus and disadvantage; failing it makes the ship lost and, outside a gale, does not move her.",
  },
  "blown-off-course": {
    note: "how far she is blown is Shoal's rule",
    why: "The source's chart is missing, and it leaves the place to the GM.",
    text: "A rolled bearing; {navigation.blown.gale} hex in a gale and {navigation.blown.typhoon} in a typhoon; once a spell. A gale's first failed plotting check triggers it: the morning's in place of that day's travel, a second check after it. Later failures do what they do in any weather, and a failed try at the stars does not count.",
    secret: "In a typhoon it would tell them that this is its last day.",
  },
  "help-or-double": {
    note: "helper or doubled proficiency, whichever is better",
    why: "The source leaves the pick to the player.",
    text: "With both on offer, the one with the better chance on that check is used, doubling on a tie.",
  },
  "navigation-checks": {
    note: "weather's disadvantage covers plotting and the stars",
    why: "The source does not say which checks are navigation checks.",
    text: "Weather's disadvantage applies to plotting and to the stars, not to the forecast.",
  },
  stars: {
    note: "typhoon and storms hide the stars and a gale does not; they take a second check's DC",
    why: "The source does not say which storms are bad enough to hide them, or which DC holds after a second check.",
    text: "Its bad storms are read as typhoon and storms, and not gale, whose sight is clear. A second check is made whatever the morning's result, and the stars then use its DC.",
  },
  "while-lost": {
    note: "a lost navigator still plots, to hold the heading",
    why: "The source does not say what a lost ship does by day.",
    text: "A lost navigator still plots each morning. Success holds the heading, failure drifts again, and only the stars end being lost.",
  },
  "typhoon-damage": {
    note: "hull and sails each take the one damage roll",
    why: "The source calls the ship's roll both a check and a save.",
    text: "It is a save. There is one damage roll a day, which hull and sails each take, and no plotting check.",
  },
  ship: {
    note: "the default ship is a sailing ship, with no damage threshold",
    why: "The source gives no ship, but points to Ghosts of Saltmarsh.",
    text: "The default has Constitution save {navigation.ship.con}, hull {navigation.ship.hull} hp and sails {navigation.ship.sailHp} hp, after the sailing ship in Ghosts of Saltmarsh. Her damage threshold of 15 is not applied, and she makes {navigation.ship.speed} miles a day where the book gives 120. With no hull she sinks; with no sails she rows.",
  },
  speed: {
    note: "the speeds under oars and in winds are Shoal's",
    why: "The source gives no figures.",
    text: "Oars (in a calm, or with sails down or destroyed) make {navigation.speed.oars} of the speed, whatever the wind. Under sail, ill winds make {navigation.speed.ill-winds} and strong winds {navigation.speed.strong-winds}. Miles round down.",
  },
  "day-outcome": {
    note: "a day ends on course, found or lost",
    why: "The source has no names for how a day ends.",
    text: "A day ends on-course (never lost), found (lost, then fixed by the stars) or lost.",
  },
  "voyage-track": {
    note: "the crew steers from where they believe they are",
    why: "The source does not track the ship's place.",
    text: "Miles add up, and each {navigation.hexMiles} moves the ship a hex. The crew steers the shortest way from where they believe they are (ties go clockwise from N). Drift and being blown move only the true place; a star fix corrects the believed one. The voyage ends when the true place is the destination, or the ship sinks. A lost crew that believes it has arrived holds its place, without plotting, until it gets a fix; a typhoon still moves it.",
  },
  shelter: {
    note: "in shelter days pass with no plotting, miles or damage",
    why: "The source has a ship at sea take a typhoon's damage every day, and says nothing of harbours.",
    text: "Where the GM rules that she has a harbour or a safe anchorage, the weather runs on with no plotting, miles or damage, and a typhoon that ends there blows her nowhere. Shoal suggests this only in harbour or in coastal waters, and elsewhere warns if a gale or typhoon passes. A lost ship that waits still tries the stars each night.",
  },
  route: {
    note: "the waters are those of the leg that the ship is truly in, and a new course starts from where the crew believes she is",
    why: "The source does not track which waters a ship is in.",
    text: "A route is legs of so many hexes in given waters. Each morning's waters are those of the leg that her true distance to go falls in, or the first leg's if she is farther off. Waters that the GM names hold until she enters another leg. A new destination is measured from where the crew believes they are.",
  },
};

const OWN_RULINGS = {
  "own-rows": {
    note: "a row of the GM's own does all that the row it is like does",
    why: "The sources' tables have no room for more rows.",
    text: "A house rule may add a row to the weather or to the ford's events by naming the row that it is like. It then does all that that row does, with its own range, figures and text.",
    secret: "It would tell them of a row that they have not met.",
  },
};

export const RULINGS = {
  ...RIVER_MOUTH_RULINGS,
  ...FORDING_RULINGS,
  ...NAVIGATION_RULINGS,
  ...OWN_RULINGS,
} satisfies Record<string, Ruling>;

export type RulingId = keyof typeof RULINGS;
