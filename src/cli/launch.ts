import { Bundles } from "./bundles.js";

const { main } = new Bundles(__dirname, require).load("main") as typeof import("./main.js");

main(process.argv.slice(2));
