// Results as docs/reference/sets.md describes them, written without the app's help.
import { deflateSync } from "node:zlib";

export const SET = "title=3B&hands=3,3,8,8_1,2,3,4_6,6,6,6";

/** @param {string} name @param {string[]} answers */
export function handIn(name, answers, set = SET) {
  const bytes = deflateSync([name, set, ...answers.map((answer) => `123 ${answer}`)].join("\n"));
  const padding = Buffer.alloc((3 - (bytes.length % 3)) % 3);
  return `#/results?in=1.${Buffer.concat([bytes, padding]).toString("base64url")}`;
}
