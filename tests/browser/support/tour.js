// Every screen and dialog, in a state worth checking. Selectors name no text, so it suits any language.
import { SET, handIn } from "./hand-in.js";

const tap = (selector) => (app) => app.tap(app.page.locator(selector).first());
const waitFor = (selector) => (app) => app.page.locator(selector).first().waitFor();
const type = (id, text) => (app) => app.page.getByTestId(id).fill(text);

const NEXT = tap("[data-testid=next]");
const OPTIONS = tap(".scorebar-end > .button");

const STOPS = [
  ["#/solve", tap(".options"), tap(".fold summary")],
  ["#/solve?cards=4,5,5,6", tap(".working summary"), waitFor(".forms")],
  [
    "#/solve?cards=2,3,5,12&answer=12*2%2B5-3",
    tap("[data-testid=explain]"),
    tap(".replay-controls > :last-child"),
  ],
  ["#/solve?cards=8,9,10,10", tap("[data-testid=explain]"), tap(".proof details summary")],
  ["#/solve", type("hand-input", "3 3 8 8; 1 1 1 1; 2 z"), waitFor(".sheet-of-hands [data-state]")],
  ["#/solve?cards=1,1,1,1", waitFor(".nearest")],
  ["#/solve?cards=1,2,3,4,5,6&page=4", waitFor(".pager"), waitFor("[data-expr]")],
  ["#/solve?cards=1,z"],
  ["#/solve?cards=1/2,0.25,7,3", tap("[data-testid=reach] summary"), waitFor(".reach a")],
  ["#/solve?cards=2,4,x&with=9,12,x", waitFor(".choice [data-expr]")],
  ["#/play?cards=2(x%2B1),4,y&with=9,12,x", waitFor(".unknowns")],
  ["#/play?cards=3,4,6,12", type("answer-input", "6*3*6"), tap("[data-testid=hint]"), waitFor(".coach")],
  ["#/play?cards=3,3,8,8", type("answer-input", "8/(3-8/3)"), waitFor(".medal"), waitFor("[data-expr]")],
  ["#/play?cards=1,2,3,4,5,6,9999&ops=pow,root,log,sqrt,fact", tap(".method"), tap("button.card")],
  ["#/play", OPTIONS, tap("dialog summary"), tap("dialog .stack ~ .fold summary")],
  ["#/play?mode=all", tap(".method"), tap("[data-testid=give-up]"), waitFor("[data-expr]")],
  ["#/play?mode=sprint"],
  ["#/play?mode=review"],
  ["#/play?mode=easy-daily", tap("[data-testid=ways]"), waitFor(".all-ways")],
  ["#/table", tap(".fold summary")],
  ["#/table", tap("[data-testid=table-deal]"), OPTIONS, waitFor("dialog[open]")],
  ["#/table", tap("dialog[open] .square"), tap(".buzzer"), waitFor("#answer")],
  [
    "#/play?mode=sprint&hands=3,3,8,8_1,2,3,4",
    tap(".next"),
    type("answer-input", "8/(3-8/3)"),
    tap("[data-testid=give-up]"),
    waitFor(".laps"),
  ],
  ["#/play?mode=daily", OPTIONS, waitFor(".calendar")],
  ["#/learn"],
  ["#/learn?lesson=partner", tap("[data-testid=next]"), waitFor(".replay-steps li")],
  ["#/learn?lesson=rules", tap("[data-testid=hint]"), waitFor(".coach")],
  ["#/learn?lesson=partner&done=4", (app) => app.solveDealt(), tap(".next"), waitFor(".rest .stars")],
  ["#/atlas", waitFor(".report")],
  ["#/hands", waitFor(".set-hands li"), tap(".stack ~ .fold summary")],
  ["#/worksheet?example=on&versions=on&count=6", waitFor(".example")],
  ["#/worksheet?layout=timed&count=6", waitFor(".answers")],
  ["#/worksheet?layout=cards&count=6", waitFor(".answers")],
  [
    `#/project?${SET}`,
    type("class-answer-input", "8/(3-8/3)"),
    tap("form .button"),
    waitFor(".class-answers"),
  ],
  [
    `#/project?${SET}`,
    tap(".projector-status > button:last-of-type"),
    tap("fieldset + fieldset .chip:last-child"),
  ],
  [`#/project?${SET}`, tap(".switch"), tap("dialog .primary"), waitFor(".slide + .slide"), NEXT, NEXT],
  [`#/assign?${SET}`, waitFor(".qr-code")],
  [`#/set?minutes=5&${SET}`, waitFor(".rest")],
  ["#/set?hands=3,3,8,8", type("pupil-name", "李"), type("answer-input", "3*8")],
  ["#/set?hands=3,3,8,8", tap("[data-testid=give-up]"), NEXT, waitFor(".ticks")],
  [
    handIn("李", ["3*8", "1*2*3*4"]),
    type("batch-input", handIn("王", ["", ""]).slice(0, -9)),
    waitFor("tbody"),
  ],
  [`#/results?${SET}`, tap("tbody button"), waitFor("dialog[open]")],
  [
    "#/class",
    type("roster-input", "李 明\n赵芳"),
    tap(".panel .button"),
    waitFor(".strangers"),
    tap("summary"),
  ],
  ["#/class?pupil=1", waitFor(".pupils-term")],
  ["#/teach", waitFor(".kept-set")],
  ["#/teach", tap(".report > .quiet"), tap("dialog[open] .danger"), waitFor(".toast")],
  [
    "#/check",
    type("batch-input", "1,3,3,8,8\n2,1,1,1,1\n3,z"),
    waitFor(".report"),
    tap("[data-testid=batch-preview] summary"),
  ],
  ["#/progress", waitFor(".plot"), tap(".fold summary"), tap("[data-testid=your-data]")],
  ["#/progress", tap(".roster > .quiet"), tap("dialog[open] form .button"), waitFor("[aria-invalid=true]")],
  ["#/settings", tap(".roster > .quiet + .quiet"), waitFor("dialog[open]")],
  ["#/progress", tap("[data-testid=your-data]"), tap(".row > .quiet"), waitFor("dialog[open]")],
  ["#/settings"],
  ["#/solve", waitFor("[data-testid=today]")],
  ["#/nowhere"],
];

export async function tour(app, inspect) {
  for (const [at, [address, ...steps]] of STOPS.entries()) {
    if (address !== STOPS[at - 1]?.[0]) await app.open(address);
    for (const step of steps) await step(app);
    await app.settle();
    await inspect(`stop ${at + 1}, ${address}`);
  }
}
