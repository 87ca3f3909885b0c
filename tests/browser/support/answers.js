// The tests' own solver.

/** @param {number[]} cards */
export function answerTo(cards) {
  return solve(cards.map((card) => [card, 1, String(card)]));
}

/**
 * @param {[numerator: number, denominator: number, text: string][]} values
 * @returns {string | null}
 */
function solve(values) {
  if (values.length === 1) return values[0][0] === 24 * values[0][1] ? values[0][2] : null;
  for (const left of values) {
    for (const right of values.filter((value) => value !== left)) {
      const [[a, b, x], [c, d, y]] = [left, right];
      const results = {
        "+": [a * d + c * b, b * d],
        "-": [a * d - c * b, b * d],
        "*": [a * c, b * d],
        "/": [a * d, b * c],
      };
      const others = values.filter((value) => value !== left && value !== right);
      for (const [sign, [top, bottom]] of Object.entries(results)) {
        const answer = bottom !== 0 && solve([...others, [top, bottom, `(${x}${sign}${y})`]]);
        if (answer) return answer;
      }
    }
  }
  return null;
}
