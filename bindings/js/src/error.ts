import type { ErrorCode } from "./generated/enums.js";

/**
 * A bad value, a bad file or a misuse. The call has changed nothing, and the library goes on
 * working. If one of your callbacks threw, `cause` is what it threw, and its step was still run.
 */
export class SurefootError extends Error {
  override readonly name = "SurefootError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
