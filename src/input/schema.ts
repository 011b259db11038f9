import * as v from "valibot";
import { type ErrorCode, FieldError, type Path, quoted } from "../errors.js";
import { advice, foldWord, kebabCase } from "./words.js";

/** Reads a value as people or programs write it, into its one clean form. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function read<Value>(schema: Schema<Value>, input: unknown, under: Path = []): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ input: cause, message, path = [] }] = result.issues;
  const place = [...under, ...path.map(({ key }) => key as string | number)];
  if (!(cause instanceof FieldError)) throw new FieldError("bad-value", [place], message);
  throw new FieldError(cause.code, [[...place, ...(cause.paths[0] ?? [])]], cause.problem);
}

export function refuse(problem: string, code: ErrorCode = "bad-value", path: Path = []): never {
  throw new FieldError(code, [path], problem);
}

/** A schema from a function that returns the clean value or calls `refuse`. */
export function reading<Value>(clean: (input: unknown) => Value): Schema<Value> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return clean(dataset.value);
      } catch (error) {
        if (!(error instanceof FieldError)) throw error;
        addIssue({ input: error });
        return NEVER;
      }
    }),
  );
}

export function isRecord(input: unknown): input is Record<string, unknown> {
  return typeof input === "object" && input !== null && !Array.isArray(input);
}

/** An empty value in a file, a null in JSON and a missing key all mean "not given". */
export function isAbsent(input: unknown): boolean {
  return input == null || (typeof input === "string" && /^(|~|null)$/i.test(input.trim()));
}

export function entriesOf(input: unknown): [string, unknown][] {
  if (isRecord(input)) return Object.entries(input);
  return refuse(`expected keys with values, such as "name: value", not ${quoted(input)}`);
}

/** Free text, which may well be "null", and whose emptiness its own schema judges. */
const TEXT_KEYS = ["name", "seed"];

/** An object whose keys may be written in any letter case, with or without dashes. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  let known: Map<string, string> | undefined;
  const withCleanKeys = reading((input): unknown => {
    const clean: Record<string, unknown> = {};
    for (const [typed, value] of entriesOf(input)) {
      known ??= new Map(Object.keys(entries).map((key) => [foldWord(key), key]));
      const key = Object.hasOwn(entries, typed) ? typed : known.get(foldWord(typed));
      if (key === undefined) {
        const keys = Object.keys(entries).map(kebabCase);
        const fix = typed.includes(":") ? "Put a space after the colon." : advice(typed, keys);
        refuse(`unknown key. ${fix}`, "unknown-key", [typed]);
      }
      if (TEXT_KEYS.includes(key) ? value == null : isAbsent(value)) continue;
      if (key in clean) refuse("this key is given twice; keep one", "conflict", [typed]);
      clean[key] = value;
    }
    return clean;
  });
  const object: v.GenericSchema = v.object(entries, "this is required");
  return v.pipe(withCleanKeys, object) as Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

/** A list, or a single value in place of a list of one. */
export function listOf<Item>(item: Schema<Item>, most: number, what: string): Schema<Item[]> {
  const asList = reading((input): unknown => {
    if (typeof input === "string" && input.includes(",")) {
      refuse(
        `${quoted(input)} could be one or several; write a list in brackets, as in [one, two]`,
      );
    }
    const list = Array.isArray(input)
      ? input.filter((each) => each != null && each !== "")
      : [input];
    if (list.length > most) refuse(`${list.length} ${what} is over the limit of ${most}`, "limit");
    return list;
  });
  return v.pipe(asList, v.array(item));
}

/** The same entries, each of which may be left out. */
export function optional<Entries extends Record<string, Schema<unknown>>>(
  entries: Entries,
): { [Key in keyof Entries]: v.ExactOptionalSchema<Entries[Key], undefined> } {
  const wrapped = Object.entries(entries).map(([key, schema]) => [key, v.exactOptional(schema)]);
  return Object.fromEntries(wrapped);
}
