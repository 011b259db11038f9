import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The whole notice of each library that went into the bundle. */
export function licences(inputs) {
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const about = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${about.name} (${about.license})\n\n${noticeIn(folder, about).trim()}\n`;
  });
  return notices.join("\n\n");
}

/** Some libraries have no licence file, and keep their notice in the README or give none. */
function noticeIn(folder, { name, license, author }) {
  const textOf = (pattern) => {
    const file = readdirSync(folder).find((each) => pattern.test(each));
    return file && readFileSync(join(folder, file), "utf8");
  };
  const notice = textOf(/^licen[cs]e/i) ?? /Copyright.*SOFTWARE\./s.exec(textOf(/^readme/i))?.[0];
  if (notice) return notice;
  if (license !== "MIT" || !author) throw new Error(`${name} has no licence notice to pass on`);
  return `Copyright (c) ${author.name ?? author}\n\n${readFileSync("build/mit.txt", "utf8")}`;
}
