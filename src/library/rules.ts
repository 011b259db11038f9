export { parseRules, parseSeason } from "../house-rules/file.js";
