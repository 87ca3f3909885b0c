// Makes a later release out of the one in dist/, for the tests of updating.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

/** The name of the folder that holds the release's code. */
export const thisRelease = () => String(readdirSync("dist").find((name) => name.startsWith("app-")));

/** Writes a release named `app-next` to `folder`, and returns that. @param {string} folder */
export function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  renameSync(`${folder}/${thisRelease()}`, `${folder}/app-next`);
  for (const file of ["index.html", "service-worker.js"]) {
    writeFileSync(
      `${folder}/${file}`,
      readFileSync(`dist/${file}`, "utf8").replaceAll(thisRelease(), "app-next"),
    );
  }
  return folder;
}
