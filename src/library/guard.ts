import { ShoalError } from "../errors.js";

/**
 * Does some work on what a program says is one of Shoal's own results or voyages. Those are not
 * checked field by field, so one that is something else shows itself by tripping the work up.
 */
export function taking<Value>(what: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    throw Object.assign(new ShoalError("bad-value", `this is not ${what} as Shoal made it`), {
      cause: error,
    });
  }
}
