import Fraction from 'fraction.js';

const MAX_LENGTH = 2000;
const SIGNIFICANT_DIGITS = 16;
const TOKEN = /\d+\.?\d*|\.\d+|\S/gu;
const SIGNS: Record<string, string> = { '×': '*', '÷': '/', '−': '-' };

export type Calculation = { value: string } | { problem: string; malformed: boolean };

class Malformed extends Error {}

/** Works out + - * / and parentheses exactly, on fractions. Nothing is evaluated as code. */
export function calculate(expression: string): Calculation {
  if (expression.length > MAX_LENGTH) {
    return { problem: `The expression is longer than ${MAX_LENGTH} characters.`, malformed: true };
  }
  const tokens = [...expression.replace(/=\s*\??\s*$|\?\s*$/, '').matchAll(TOKEN)];
  let at = 0;
  let dividesByZero = false;

  const take = (...signs: string[]): string | undefined => {
    const token = tokens[at]?.[0] ?? '';
    const sign = signs.find((each) => each === (SIGNS[token] ?? token));
    if (sign) at++;
    return sign;
  };
  const fail = (expected: string): never => {
    const token = tokens[at];
    const found = token
      ? `found ${JSON.stringify(token[0])} at position ${token.index + 1}`
      : 'the expression ends';
    throw new Malformed(
      `Expected ${expected}, but ${found}. Use only numbers like 1234.5, + - * / and parentheses.`,
    );
  };

  function sum(): Fraction {
    let value = product();
    for (let sign; (sign = take('+', '-'));)
      value = sign === '-' ? value.sub(product()) : value.add(product());
    return value;
  }
  function product(): Fraction {
    let value = factor();
    for (let sign; (sign = take('*', '/'));) {
      const operand = factor();
      if (sign === '*') value = value.mul(operand);
      else if (operand.n === 0n) dividesByZero = true;
      else value = value.div(operand);
    }
    return value;
  }
  function factor(): Fraction {
    const sign = take('-', '+');
    if (sign) return sign === '-' ? factor().neg() : factor();
    if (take('(')) {
      const value = sum();
      return take(')') ? value : fail('")"');
    }
    const digits = tokens[at]?.[0] ?? '';
    if (!/\d/.test(digits)) fail('a number');
    at++;
    return new Fraction(digits.replace(/\.$/, ''));
  }

  try {
    const value = sum();
    if (at < tokens.length) fail('an operator');
    return dividesByZero
      ? { problem: 'Division by zero is undefined.', malformed: false }
      : { value: formatDecimal(value) };
  } catch (error) {
    if (error instanceof Malformed) return { problem: error.message, malformed: true };
    throw error;
  }
}

/** Every digit of a decimal that ends. One that never ends is rounded. */
function formatDecimal(value: Fraction): string {
  // A decimal that ends has no more places than its denominator has bits.
  const bits = value.d.toString(2).length;
  const scaled = value.n * 10n ** BigInt(bits);
  const magnitude = String(scaled / value.d).length - bits;
  const places = scaled % value.d === 0n ? bits : Math.max(2, SIGNIFICANT_DIGITS - magnitude);
  return value.round(places).toString(places);
}
