// Every screen and dialog, in a state worth checking. Selectors name no text, so it suits any language.
const click = (selector) => (app) => app.page.locator(selector).first().click();
const waitFor = (selector) => (app) => app.page.locator(selector).first().waitFor();
const type = (id, text) => (app) => app.page.getByTestId(id).fill(text);

const STOPS = [
  ["#/solve", click(".fold summary")],
  ["#/solve?cards=4,5,5,6", click(".solutions summary"), waitFor(".forms")],
  ["#/solve?cards=1,1,1,1", waitFor(".nearest")],
  ["#/solve?cards=1,2,3,4,5,6", waitFor(".pager")],
  ["#/solve?cards=1,z"],
  ["#/play?cards=3,4,6,8", type("answer-input", "8*3*8"), click(".actions .button"), waitFor(".coach")],
  ["#/play?cards=3,3,8,8", type("answer-input", "8/(3-8/3)"), waitFor(".solutions")],
  [
    "#/play?cards=1,2,3,4,5,6,9999&ops=pow,root,log,sqrt,fact",
    click(".quiet"),
    click("button.card"),
    click(".fold summary"),
  ],
  ["#/play?mode=all", click(".quiet")],
  ["#/play?mode=sprint"],
  ["#/play?mode=daily"],
  ["#/play?mode=review"],
  ["#/table"],
  ["#/table", click("main .primary"), click(".confirm button")],
  ["#/table", click(".buzzer"), waitFor("#answer")],
  ["#/atlas", waitFor(".report")],
  ["#/worksheet", waitFor(".answers")],
  ["#/check", type("batch-input", "1,3,3,8,8\n2,1,1,1,1\n3,z"), waitFor(".report")],
  ["#/progress", click(".confirm button")],
  ["#/more"],
  ["#/nowhere"],
];

export async function tour(app, inspect) {
  for (const [address, ...steps] of STOPS) {
    await app.open(address);
    for (const step of steps) await step(app);
    await inspect(address);
  }
}
