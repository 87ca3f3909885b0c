/** All 1,820 hands of four cards from 1 to 13. @type {number[][]} */
export const allFour = [];
for (let a = 1; a <= 13; a++)
  for (let b = a; b <= 13; b++)
    for (let c = b; c <= 13; c++) for (let d = c; d <= 13; d++) allFour.push([a, b, c, d]);
