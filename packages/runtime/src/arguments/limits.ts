/** Roughly the length of the arguments as JSON text. */
export const MAX_ARGUMENT_CHARS = 8_000_000;
export const MAX_ARGUMENT_DEPTH = 100;
/** Past this many, more problems teach the model nothing, so the walk ends. */
export const MAX_PROBLEMS = 500;
export const MAX_FILTER_PATTERNS = 200;

/** Repairs go into every event and audit record, so a long list's are not all reported. */
export const MAX_REPORTED_REPAIRS = 100;

export const TOO_LARGE = `too large: the limit is ${MAX_ARGUMENT_CHARS} characters`;
export const TOO_WRONG = 'wrong in too many places to list';
export const TOO_MANY_PATTERNS = `a write's filter may hold at most ${MAX_FILTER_PATTERNS} regular expressions`;
export const TOO_DEEP = `nested too deeply, or circular: the limit is ${MAX_ARGUMENT_DEPTH} levels`;

/** Ends the walk at once. It never leaves `prepareArguments`. */
export class LimitReached extends Error {}
