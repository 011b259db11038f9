/** Stand-ins for modules that the libraries load at once, though they seldom or never need them. */
const STAND_INS = {
  // Commander spawns only subcommands that are separate programs, and Shoal has none.
  "node:child_process": "",
  // Chalk asks only to guess at colour, which Shoal decides for itself.
  "node:tty": "export default { isatty: () => false };",
  // This compiles Unicode tables, which Latin text has no need of.
  "fast-string-width": String.raw`
    export default (text) => {
      const plain = text.replace(/\x1b\[\d+m/g, "");
      if (/^[ -~\xa0-\xff\u2588\u258f]*$/.test(plain)) return plain.length;
      return require("fast-string-width").default(text);
    };`,
};

export const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onResolve(
      { filter: new RegExp(`^(${Object.keys(STAND_INS).join("|")})$`) },
      ({ path, namespace }) =>
        namespace === "stand-in" ? undefined : { path, namespace: "stand-in" },
    );
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: ".",
    }));
  },
};
