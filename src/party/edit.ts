import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { keysOf } from "../../tables/shapes.js";
import { ShoalError } from "../errors.js";
import { isAbsent, same } from "../input/kind.js";
import { isJson, Source } from "../input/source.js";
import { foldWord } from "../input/words.js";
import { jsonText } from "../text/json.js";
import { CROSSER, type Crosser, type Item } from "./crosser.js";
import { parseParty } from "./file.js";
import { STYLE, written, writtenItem } from "./write.js";

/**
 * The text of a party file in Shoal's own form, with other crossers than it had `before`, and all
 * else as it was. It has been read back, so it will open again.
 */
export function editedPartyText(
  original: string,
  name: string,
  before: Crosser[],
  crossers: Crosser[],
): string {
  const { text } = new Source(original, name);
  const asJson = isJson(text);
  // What an alias stands for is shared, so the aliases are written out if an edit reaches too far.
  for (const keepsAliases of [true, false]) {
    const document = asJson ? parseDocument(text) : new Source(text, name).yaml.document;
    if (!keepsAliases) expandAliases(document);
    editCrossers(document, before, crossers);
    const edited = unlessUnreadable(() => {
      const result = asJson ? jsonText(document.toJS()) : document.toString(STYLE);
      return same(parseParty(result, name).crossers, crossers) ? result : null;
    });
    if (edited !== null)
      return original.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
  }
  throw new ShoalError(
    "bad-file",
    `${name} is written in a way that Shoal cannot edit; save to a new file`,
  );
}

function unlessUnreadable(attempt: () => string | null): string | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function nodeFor(document: Document, value: unknown): Node {
  // A YAML file is read with every scalar as text, and so must be written.
  const asText = (_: unknown, part: unknown): unknown =>
    typeof part === "object" ? part : String(part);
  return document.createNode(value, document.schema.name === "failsafe" ? asText : null, {
    aliasDuplicateObjects: false,
  });
}

/** The key as this mapping spells it. */
function keyIn(map: YAMLMap, key: string): unknown {
  return map.items.find((pair) => foldWord(String(pair.key)) === foldWord(key))?.key ?? key;
}

/** The places of a list's entries, without the empty ones that reading skips. */
function placesIn(list: YAMLSeq): number[] {
  return list.items.flatMap((node, at) => (isScalar(node) && (node.value ?? "") === "" ? [] : at));
}

function listIn(document: Document): YAMLSeq {
  if (isSeq(document.contents)) return document.contents;
  const map = isMap(document.contents) ? document.contents : new YAMLMap();
  document.contents = map;
  const key = keyIn(map, map.has(keyIn(map, "crossers")) ? "crossers" : "party");
  const node = map.get(key, true);
  if (isSeq(node)) return node;
  const list = new YAMLSeq();
  if (node && !(isScalar(node) && isAbsent(node.value))) list.add(node);
  map.set(key, list);
  return list;
}

function editCrossers(document: Document, before: Crosser[], after: Crosser[]): void {
  const list = listIn(document);
  const places = placesIn(list);
  after.forEach((crosser, nth) => {
    const [was, at = list.items.length] = [before[nth], places[nth]];
    const node = list.items[at];
    if (same(was, crosser)) return;
    if (was && isMap(node)) editCrosser(document, node, was, crosser);
    else {
      const { comment, commentBefore, spaceBefore } = isNode(node) ? node : new YAMLMap();
      list.items[at] = Object.assign(nodeFor(document, written(crosser)), {
        comment,
        commentBefore,
        spaceBefore,
      });
    }
  });
}

function editCrosser(document: Document, map: YAMLMap, before: Crosser, after: Crosser): void {
  for (const field of keysOf(CROSSER)) {
    if (same(before[field], after[field])) continue;
    const key = keyIn(map, field);
    const [was, now] = [
      map.get(key, true),
      nodeFor(document, field === "gear" ? after.gear.map(writtenItem) : after[field]),
    ];
    if (isScalar(was) && isScalar(now)) was.value = now.value;
    else if (!(field === "gear" && isSeq(was) && removeItems(was, before.gear, after.gear)))
      map.set(key, now);
  }
}

/**
 * Takes out the items that are gone, so that the rest keep their comments. False if there are new
 * ones.
 */
function removeItems(list: YAMLSeq, before: Item[], after: Item[]): boolean {
  const places = placesIn(list);
  let found = 0;
  const gone = places.filter((_, nth) => {
    const stays = same(before[nth], after[found]);
    if (stays) found++;
    return !stays;
  });
  list.items = list.items.filter((_, at) => !gone.includes(at));
  return found === after.length;
}

function expandAliases(document: Document): void {
  const copies = new Map<unknown, unknown>();
  visit(document, {
    Alias: (_, alias) => void copies.set(alias, alias.resolve(document)?.toJS(document)),
  });
  visit(document, { Alias: (_, alias) => nodeFor(document, copies.get(alias)) });
}
