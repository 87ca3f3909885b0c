// Ten years of five classes, as a backup: 30 pupils each, and a set of 20 hands a week.
import { answerTo } from "../tests/browser/support/answers.js";
import { allFour } from "./hands.js";

const [CLASSES, PUPILS, WEEKS, HANDS] = [5, 30, 400, 20];
const DAY_MS = 86_400_000;

export function tenYears() {
  const solved = allFour.map((hand) => ({ hand, answer: answerTo(hand) })).filter(({ answer }) => answer);
  const classes = Array.from({ length: CLASSES }, (_, at) => ({
    id: at + 1,
    name: `Class ${at + 1}`,
    pupils: Array.from({ length: PUPILS }, (_, pupil) => `Pupil ${at * PUPILS + pupil}`),
    aliases: [],
  }));
  const [sets, results] = [/** @type {object[]} */ ([]), /** @type {object[]} */ ([])];
  for (let id = 1; id <= WEEKS * CLASSES; id++) {
    const [taught, day] = [classes[id % CLASSES], 17_000 + Math.floor(id / CLASSES) * 7];
    const hands = Array.from({ length: HANDS }, (_, at) => solved[(id * 7 + at * 61) % solved.length]);
    const query = `of=${id}&title=Set+${id}&hands=${hands.map(({ hand }) => hand.join()).join("_")}`;
    const at = day * DAY_MS;
    sets.push({ id, query, made: { at, day }, changed_at: at, classes: [taught.id], merged: [] });
    for (const [pupil, name] of taught.pupils.entries()) {
      // A quarter are wrong, and spaces give each hand up to ten different texts.
      const written = hands.map(
        ({ hand, answer }, place) =>
          `123 ${(pupil + place) % 4 ? answer : hand.join("+")}${" ".repeat(pupil % 5)}`,
      );
      results.push({ set: id, id: pupil, at, lines: [name, query, "", ...written].join("\n") });
    }
  }
  return JSON.stringify({ version: 3, data: { players: [], classes, sets, results } });
}
