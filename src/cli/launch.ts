import { loadBundle } from "./bundle.js";

loadBundle(__dirname, require).main(process.argv.slice(2));
