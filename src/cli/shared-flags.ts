import { negatable, optional, type Stated, toggle, under } from "../input/field.js";
import type { Kind } from "../input/kind.js";
import { freeText } from "../input/values.js";
import { DICE_HEADING, OUTPUT_FIELDS } from "../library/request.js";

export const fileKind: Kind<string> = { ...freeText, placeholder: "file", read: String };

export const PARTY_FLAG = {
  party: negatable(optional(fileKind, "party file, or set SHOAL_PARTY")),
};
export const RULES_FLAG = {
  rules: negatable(optional(fileKind, "house rules, or set SHOAL_RULES")),
};
export const FILE_FLAGS = { ...PARTY_FLAG, ...RULES_FLAG };

export const FORMAT_FLAGS = under("Output:", {
  json: toggle("print JSON"),
  color: toggle("plain text (so does NO_COLOR)", true),
});

/** The flags that the rolling commands share, beside a request's own fields. */
export const PLAY_FLAGS = {
  ...under(DICE_HEADING, {
    ask: toggle("run the scene by asking for the players' choices and d20s"),
    ...FILE_FLAGS,
  }),
  ...OUTPUT_FIELDS,
  ...under("Output:", {
    csv: toggle("print CSV"),
  }),
  ...FORMAT_FLAGS,
};

export type PlayFlags = Stated<typeof PLAY_FLAGS>;
