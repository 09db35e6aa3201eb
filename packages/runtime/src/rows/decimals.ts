/** A number as a server sends it: a JSON number, or its digits in a string. */
export type Numeric = number | string;

/** `units` divided by ten to the power of `scale`. */
interface Decimal {
  units: bigint;
  scale: number;
}

const NUMERIC = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?$/i;
/** A float holds any number of this many digits. */
const FLOAT_DIGITS = 15;
/** An average has this many more decimal places than its sum, which has two at least. */
const EXTRA_PLACES = 4;

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === 'number' || (typeof value === 'string' && NUMERIC.test(value));
}

/** A float counts as the digits that it was sent as, so 0.1 and 0.2 make 0.3. */
function toDecimal(value: Numeric): Decimal {
  const [digits = '', exponent = 0] = String(value).split(/e/i);
  const point = digits.indexOf('.');
  const scale = (point < 0 ? 0 : digits.length - point - 1) - Number(exponent);
  const decimal = { units: BigInt(digits.replace('.', '')), scale };
  return scale < 0 ? { units: unitsAt(decimal, 0), scale: 0 } : decimal;
}

function unitsAt({ units, scale }: Decimal, wanted: number): bigint {
  return wanted === scale ? units : units * 10n ** BigInt(wanted - scale);
}

function plus(a: Decimal, b: Decimal): Decimal {
  const scale = Math.max(a.scale, b.scale);
  return { units: unitsAt(a, scale) + unitsAt(b, scale), scale };
}

/** A JSON number where that holds it exactly, else its digits. */
function toNumeric({ units, scale }: Decimal): Numeric {
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, '0');
  const point = digits.length - scale;
  const text = `${units < 0n ? '-' : ''}${digits.slice(0, point)}.${digits.slice(point)}`.replace(
    /\.?0*$/,
    '',
  );
  return String(Number(text)) === text && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER
    ? Number(text)
    : text;
}

export const OPERATIONS = {
  '*'(a: Numeric, b: Numeric): Numeric {
    const [x, y] = [toDecimal(a), toDecimal(b)];
    return toNumeric({ units: x.units * y.units, scale: x.scale + y.scale });
  },
  '-'(a: Numeric, b: Numeric): Numeric {
    const { units, scale } = toDecimal(b);
    return toNumeric(plus(toDecimal(a), { units: -units, scale }));
  },
};

export function compareNumerics(a: Numeric, b: Numeric): number {
  const difference = Number(a) - Number(b);
  if (difference || a === b) return difference || 0;
  // The two may differ in digits that a float does not hold.
  return Math.sign(Number(OPERATIONS['-'](a, b)));
}

/** Adds without rounding. */
export class ExactSum {
  /** Most amounts are whole hundredths, which floats add exactly and far more cheaply. */
  #hundredths = 0;
  #rest: Decimal = { units: 0n, scale: 0 };

  add(value: Numeric): void {
    const amount = typeof value === 'number' || value.length <= FLOAT_DIGITS ? Number(value) : Number.NaN;
    const hundredths = Math.round(amount * 100);
    const isExact = hundredths / 100 === amount && Math.abs(hundredths) < 10 ** FLOAT_DIGITS;
    if (isExact && Number.isSafeInteger(this.#hundredths + hundredths)) this.#hundredths += hundredths;
    else this.#rest = plus(this.#rest, toDecimal(value));
  }

  get total(): Numeric {
    return toNumeric(this.#exact());
  }

  /** Rounded half away from zero. */
  dividedBy(count: number): Numeric {
    const sum = this.#exact();
    const scale = sum.scale + EXTRA_PLACES;
    const half = BigInt(sum.units < 0n ? -count : count);
    return toNumeric({ units: (2n * unitsAt(sum, scale) + half) / BigInt(2 * count), scale });
  }

  #exact(): Decimal {
    return plus(this.#rest, { units: BigInt(this.#hundredths), scale: 2 });
  }
}
