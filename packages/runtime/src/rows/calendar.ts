const DAY_MS = 86_400_000;
/** As milliseconds, a smaller Unix time would lie before March 1973. */
const LEAST_MILLISECONDS = 1e11;
const UNIX_TIME = /^-?\d{9,}(?:\.\d+)?$/;
const HAS_ZONE = /(?:z|gmt|utc|:\d\d(?:\.\d+)? ?[+-]\d\d(?::?\d\d)?)$/i;
const PERIOD = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$/;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** The name of each period that a time on the wall clock lies in. */
export const PERIODS = {
  year: (wall: Date): string => wall.toISOString().slice(0, 4),
  month: (wall: Date): string => wall.toISOString().slice(0, 7),
  day: (wall: Date): string => wall.toISOString().slice(0, 10),
  weekday: (wall: Date): string => WEEKDAYS[wall.getUTCDay()] ?? '',
};
export type Period = keyof typeof PERIODS;

/** Reads dates as instants, in milliseconds. Days, and times that name no zone, are those of one time zone. */
export class Calendar {
  readonly #timeZone: string | undefined;
  readonly #offsetByDay = new Map<number, number>();
  #format: Intl.DateTimeFormat | undefined;

  constructor(timeZone: string | undefined) {
    this.#timeZone = timeZone;
  }

  /** NaN for what is no date. */
  instantOf(value: unknown): number {
    if (typeof value === 'string' && value.endsWith('Z')) return Date.parse(value);
    const text = String(value);
    if (typeof value === 'number' || UNIX_TIME.test(text)) {
      return Number(value) * (Math.abs(Number(value)) < LEAST_MILLISECONDS ? 1000 : 1);
    }
    if (HAS_ZONE.test(text)) return Date.parse(text.replace(/([+-]\d\d)$/, '$1:00'));
    return this.#fromWallClock(
      Date.parse(PERIOD.test(text) ? text : `${text}${ISO_TIME.test(text) ? 'Z' : ' UTC'}`),
    );
  }

  /** The first and the last millisecond of a year, a month, a day or a moment. Undefined unless it is ISO 8601. */
  spanOf(text: string): [first: number, last: number] | undefined {
    const [, year, month, day] = PERIOD.exec(text) ?? [];
    const first = year || ISO_TIME.test(text) || UNIX_TIME.test(text) ? this.instantOf(text) : Number.NaN;
    if (Number.isNaN(first)) return undefined;
    if (!year) return [first, first];
    const next = new Date(text);
    // February 30 is parsed as a day in March.
    if (!next.toISOString().startsWith(text)) return undefined;
    if (day) next.setUTCDate(next.getUTCDate() + 1);
    else next.setUTCMonth(next.getUTCMonth() + (month ? 1 : 12));
    return [first, this.#fromWallClock(next.getTime()) - 1];
  }

  /** Such as `2027-01` for a month. */
  nameOf(period: Period, instant: number): string {
    return PERIODS[period](new Date(instant + this.offsetAt(instant)));
  }

  /** Of a time that comes twice, the first. One that the clocks skip moves forward with them. */
  #fromWallClock(wall: number): number {
    if (Number.isNaN(wall)) return wall;
    const [before, after] = [this.offsetAt(wall - DAY_MS), this.offsetAt(wall + DAY_MS)];
    const fits = (offset: number): boolean => this.offsetAt(wall - offset) === offset;
    return wall - (before === after || fits(before) || !fits(after) ? before : after);
  }

  /** How far the clocks are ahead of UTC. Asking Intl is slow, so it is asked once a day, unless the clocks change on that day. */
  offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY_MS);
    const offset = this.#offsetOfDay(day);
    return offset === this.#offsetOfDay(day + 1) ? offset : this.#lookUpOffset(instant);
  }

  #offsetOfDay(day: number): number {
    let offset = this.#offsetByDay.get(day);
    if (offset === undefined) this.#offsetByDay.set(day, (offset = this.#lookUpOffset(day * DAY_MS)));
    return offset;
  }

  #lookUpOffset(instant: number): number {
    this.#format ??= new Intl.DateTimeFormat('en', { timeZone: this.#timeZone, timeZoneName: 'longOffset' });
    const [, sign, hours = 0, minutes = 0] =
      /GMT([+-])(\d\d):(\d\d)/.exec(this.#format.format(instant)) ?? [];
    return (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes));
  }
}
