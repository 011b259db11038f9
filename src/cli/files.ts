import { closeSync, lstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { ShoalError } from "../errors.js";
import type { Settings } from "../house-rules/settings.js";
import { completed, type Stated } from "../input/field.js";
import { LIMITS, refuseOversized } from "../limits.js";
import { PARTY, type Party } from "../party/party.js";
import type { PARTY_FLAG, RULES_FLAG } from "./shared-flags.js";

const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  ENAMETOOLONG: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "you have no permission to read it",
};

/** A failure to read that is the user's to mend becomes bad input. Any other stays as it is. */
export function readFailure(error: unknown, file: string): unknown {
  const problem = UNREADABLE[(error as NodeJS.ErrnoException).code ?? ""];
  return problem ? new ShoalError("bad-file", `${file}: ${problem}`) : error;
}

function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal: true });
}

/** UTF-8, or what a byte-order mark says. UTF-16 that lacks one shows itself by its NULs. */
export function decode(
  bytes: Uint8Array,
  what: string,
  decoder = decoderFor(bytes),
  stream = false,
): string {
  try {
    const text = decoder.decode(bytes, { stream });
    if (!text.includes("\0")) return text;
  } catch {}
  throw new ShoalError("bad-file", `${what} is not UTF-8 text; if it is text, save it as UTF-8`);
}

const CHUNK_BYTES = 2 ** 20;

/** Reads only just past the limit, because a pipe or device has no size to ask for. */
export function readText(file: string, limit: number = LIMITS.bytes): string {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const handle = openSync(file, "r");
    for (let got = 1; got > 0 && length <= limit; length += got) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      got = readSync(handle, chunk);
      chunks.push(chunk.subarray(0, got));
    }
    closeSync(handle);
  } catch (error) {
    throw readFailure(error, file);
  }
  refuseOversized(length, file, limit);
  return decode(Buffer.concat(chunks), file);
}

export function fileNamed(
  flag: string | null | undefined,
  variable: string,
): { file: string; text: string } | null {
  const file = flag === undefined ? process.env[variable] : flag;
  if (!file) return null;
  try {
    return { file, text: readText(file) };
  } catch (error) {
    if (flag !== undefined || !(error instanceof ShoalError)) throw error;
    throw new ShoalError(error.code, `${error.message} (named by ${variable})`);
  }
}

// The YAML parser is loaded only when there is a file for it.

export async function loadParty({ party }: Stated<typeof PARTY_FLAG>): Promise<Party> {
  const named = fileNamed(party, "SHOAL_PARTY");
  if (named === null) return completed(PARTY, {});
  return (await import("../party/file.js")).parseParty(named.text, named.file);
}

export async function loadRules({ rules }: Stated<typeof RULES_FLAG>): Promise<Settings> {
  const named = fileNamed(rules, "SHOAL_RULES");
  if (named === null) return {};
  return (await import("../house-rules/file.js")).parseRules(named.text, named.file) as Settings;
}

/** A file's bytes as they come. One in UTF-16 is turned into UTF-8, which can be cut into lines. */
export async function* asUtf8(stream: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of stream) {
    decoder ??= decoderFor(chunk);
    yield decoder.encoding === "utf-8" ? chunk : Buffer.from(decode(chunk, file, decoder, true));
  }
  if (decoder) decode(new Uint8Array(), file, decoder);
}

/** Refuses a place where a new file cannot or must not go. */
export function refuseTaken(file: string, fix: string): void {
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new ShoalError("bad-file", `${file}: there is no such folder`);
  }
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new ShoalError("bad-file", `${file} already exists, and is never overwritten; ${fix}`);
  }
}

/** Does some saving. A failure that is not the user's says that the file is as it was. */
export async function saving<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ShoalError) throw error;
    throw new Error(`${file} was not saved, and is as it was: ${(error as Error).message}`);
  }
}
