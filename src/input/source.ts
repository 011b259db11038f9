import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from "yaml";
import { dotted, FieldError, messageOf, type Path, quoted, ShoalError } from "../errors.js";
import { LIMITS, refuseOversized } from "../limits.js";
import { refuseAllButText } from "./values.js";
import { foldWord, kebabCase } from "./words.js";

/** The text of a party or rules file. It is parsed once, and only if someone asks. */
export class Source {
  readonly text: string;
  private readonly lines = new LineCounter();
  private parsed: { document: Document; content: unknown } | undefined;

  constructor(
    text: string,
    readonly name: string,
  ) {
    refuseAllButText(text, name);
    refuseOversized(new TextEncoder().encode(text).length, name);
    // YAML takes neither a lone CR for a line's end nor a pasted no-break space for a space.
    this.text = text
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .replaceAll("\u00a0", " ");
    if (this.text.split("\n", LIMITS.lines + 1).length > LIMITS.lines) {
      throw new ShoalError("limit", `${name} is over the limit of ${LIMITS.lines} lines`);
    }
  }

  /**
   * As YAML or JSON. Every scalar is text, so that `No`, `007` and `00` stay as they were typed.
   */
  get yaml(): { document: Document; content: unknown } {
    if (this.parsed) return this.parsed;
    const document = parse(this.text, this.lines, this.at);
    refuseRepeatedKeys(document, this.at);
    if (isJson(this.text)) restoreNulls(document);
    this.parsed = { document, content: contentOf(document, this.name) };
    return this.parsed;
  }

  /** Reads the content with `clean`, and names the file, line and place of whatever it refuses. */
  read<Value>(clean: (content: unknown) => Value): Value {
    const { document, content } = this.yaml;
    try {
      return clean(content);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      const { spelled, offset } = locate(document, error.paths[0] ?? []);
      const words = error.code === "unknown-key" ? withFileKeys(error.problem) : error.problem;
      const place = [this.at(offset), dotted(spelled)].filter((part) => part !== "").join(": ");
      throw new ShoalError(error.code, `${place}: ${words}`);
    }
  }

  private readonly at: Place = (offset) =>
    offset === undefined ? this.name : `${this.name} line ${this.lines.linePos(offset).line}`;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** JSON puts its text in quotes, so there a bare null is nobody's name. */
function restoreNulls(document: Document): void {
  visit(document, {
    Scalar(_, scalar) {
      if (scalar.type === "PLAIN" && scalar.value === "null") scalar.value = null;
    },
  });
}

/** Advice about keys, with each spelled as files have it. */
function withFileKeys(advice: string): string {
  return advice.replace(/\b[a-z]+[A-Z\d]\w*/g, kebabCase);
}

type Place = (offset?: number) => string;

function parse(text: string, lineCounter: LineCounter, at: Place): Document {
  const [document = new Document(), another] = parseAllDocuments(text, {
    lineCounter,
    schema: "failsafe",
    // The library's own check for repeated keys takes quadratic time.
    uniqueKeys: false,
    stringKeys: true,
    merge: true,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") {
    throw new ShoalError("limit", `${at(error.pos[0])}: the file is nested too deeply`);
  }
  if (error) {
    const [near = ""] = text.slice(error.pos[0]).split("\n", 1);
    const problem = `not valid YAML or JSON${near && ` at ${quoted(near)}`}: ${error.message}`;
    throw new ShoalError("bad-syntax", `${at(error.pos[0])}: ${problem}`);
  }
  if (another && String(another.contents ?? "") !== "") {
    throw new ShoalError(
      "bad-syntax",
      `${at(another.range[0])}: a second document starts here; keep one`,
    );
  }
  return document;
}

function contentOf(document: Document, name: string): unknown {
  try {
    return document.toJS({ maxAliasCount: LIMITS.crossers * 2 });
  } catch (error) {
    // The library throws, and does not list, what is wrong with aliases.
    throw new ShoalError(
      "bad-syntax",
      `${name}: its YAML aliases cannot be read: ${messageOf(error)}`,
    );
  }
}

function refuseRepeatedKeys(document: Document, at: Place): void {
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

/** A path with its keys as the file spells them, and where the deepest part that it has begins. */
function locate(document: Document, path: Path): { spelled: Path; offset?: number } {
  let node: unknown = document.contents;
  let offset: number | undefined;
  const spelled = path.map((step) => {
    const pair = isMap(node)
      ? node.items.find(({ key }) => foldWord(String(key)) === foldWord(String(step)))
      : undefined;
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(marker)) return step;
    offset = marker.range?.[0];
    node = pair ? pair.value : marker;
    return pair ? String(pair.key) : step;
  });
  return { spelled, offset };
}
