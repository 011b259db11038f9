import {
  Composer,
  type CST,
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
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

  // YAML takes neither a lone CR for a line's end nor a pasted no-break space for a space.
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
  const document = parse(source, lines, at);
  refuseRepeatedKeys(document, at);

  try {
    return clean(contentOf(document, name));
  } catch (problem) {
    if (!(problem instanceof FieldError)) throw problem;
    const { spelled, offset } = locate(document, problem.paths[0] ?? []);
    throw new ShoalError(problem.code, `${at(offset)}: ${problem.naming(() => dotted(spelled))}`);
  }
}

const DEEPEST = 64;

/** More than the largest party within the limits has, not counting spaces and comments. */
const MOST_TOKENS = 1_500_000;

type Place = (offset?: number) => string;

/** The library's steps one by one, so that a file that would exhaust memory is refused early. */
function parse(text: string, lines: LineCounter, at: Place): Document {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  function* tokens(): Generator<CST.Token> {
    let count = 0;
    let previous = "";
    for (const lexeme of new Lexer().lex(text)) {
      // An empty line means nothing here, and the parser would keep a token for each.
      if (lexeme === "\n" && previous === "\n") {
        lines.addNewLine(++parser.offset);
        continue;
      }
      previous = lexeme;
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === "error") return;
      }
      if (lexeme > " " && !lexeme.startsWith("#") && !lexeme.startsWith(" ")) count++;
      if (parser.stack.length > DEEPEST || count > MOST_TOKENS) {
        const problem = count > MOST_TOKENS ? "has too many entries" : "is nested too deeply";
        throw new ShoalError("limit", `${at(parser.offset)}: the file ${problem}`);
      }
    }
    yield* parser.end();
  }

  // The library's own check for repeated keys takes quadratic time.
  const options = {
    schema: "failsafe",
    uniqueKeys: false,
    stringKeys: true,
    merge: true,
    logLevel: "error",
  } as const;
  const [document = new Document(), another] = new Composer(options).compose(
    tokens(),
    true,
    text.length,
  );
  const [error] = document.errors;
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
      `${name}: its YAML aliases cannot be read: ${(error as Error).message}`,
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
