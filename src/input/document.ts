import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { dotted, FieldError, type Path, quoted, ShoalError } from "../errors.js";
import { LIMITS, refuseOversized } from "../limits.js";
import { foldWord } from "./words.js";

/**
 * Reads YAML or JSON with `clean`, and names the file, line and place of whatever it refuses.
 * Every scalar arrives as text, so that `No`, `007` and `00` stay as they were typed.
 */
export function readDocument<Value>(
  text: string,
  name: string,
  clean: (content: unknown) => Value,
): Value {
  refuseOversized(Buffer.byteLength(text), name);
  const lines = new LineCounter();
  const at = (offset: number | undefined): string =>
    offset === undefined ? name : `${name} line ${lines.linePos(offset).line}`;

  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text.replace(/^\uFEFF/, ""), {
    schema: "failsafe",
    uniqueKeys: false,
    stringKeys: true,
    prettyErrors: false,
    logLevel: "error",
    lineCounter: lines,
  });
  const [error] = document.errors;
  if (error) {
    const problem =
      error.code === "RESOURCE_EXHAUSTION" ? "it is nested too deeply" : error.message;
    throw new ShoalError("bad-syntax", `${at(error.pos[0])}: not valid YAML or JSON: ${problem}`);
  }
  refuseRepeatedKeys(document, at);

  try {
    return clean(contentOf(document, name));
  } catch (problem) {
    if (!(problem instanceof FieldError)) throw problem;
    const place = at(offsetOf(document, problem.paths[0] ?? []));
    throw new ShoalError(problem.code, `${place}: ${problem.naming(dotted)}`);
  }
}

function contentOf(document: Document, name: string): unknown {
  try {
    return document.toJS({ maxAliasCount: LIMITS.crossers * 2 });
  } catch (error) {
    // The library throws, and does not list, what is wrong with aliases.
    throw new ShoalError(
      "bad-syntax",
      `${name}: its YAML aliases cannot be read: ${(error as Error).message}`,
    );
  }
}

function refuseRepeatedKeys(document: Document, at: (offset?: number) => string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          const problem = `the key ${quoted(key.value)} is given twice; keep one`;
          throw new ShoalError("conflict", `${at(key.range?.[0])}: ${problem}`);
        }
        seen.add(key.value);
      }
    },
  });
}

/** Where the deepest part of a path that the file has begins. */
function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => foldWord(String(key)) === foldWord(String(step)))
      : undefined;
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(marker)) continue;
    offset = marker.range?.[0];
    node = pair ? pair.value : marker;
  }
  return offset;
}
