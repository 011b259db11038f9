export { parseRules } from "../house-rules/file.js";
