// The small things that make the form, the table and a replay pleasant.

import assert from "node:assert/strict";
import { PHONE, scene } from "./harness.js";

const SHORT_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, locale: "pt-BR" };
const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

scene("a position gives the side to move, unless a side is picked, and survives a new language", async ({ person }) => {
  const ana = await person();
  await ana.choose({ position: AFTER_E4 });
  await ana.press("language");
  await ana.reads("h1", "Nova partida");
  assert.equal(await ana.named("position").inputValue(), AFTER_E4);
  await ana.start();
  await ana.reads("[data-side=white] .name", "Camu");

  await ana.find("nav a").first().click();
  assert.ok(await ana.find("[name=side][value='0']").isChecked());
  await ana.choose({ position: AFTER_E4 });
  await ana.waitFor("[name=side][value='1']:checked");
  await ana.start({ side: "0" });
  await ana.reads("[data-side=black] .name", "Camu");
});

scene("a finished position starts no game, and the reason shows above Play until it is mended", async ({ person }) => {
  const ana = await person(SHORT_PHONE);
  await ana.choose({ position: "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1" });
  await ana.page.evaluate(() => scrollTo(0, 0));
  await ana.press("play");
  await ana.reads(".new-game .fault", "já acabou");
  const isOnTop = ([x, y]) => document.elementFromPoint(x, y)?.className;
  assert.equal(await ana.page.evaluate(isOnTop, await ana.middle(ana.find(".new-game .fault"))), "fault");
  await ana.audit("short-phone-refused-position");
  assert.equal(new URL(ana.page.url()).hash, "");
  await ana.choose({ position: "" });
  await ana.waitFor(".new-game .fault:empty");

  await ana.named("code").fill("12");
  await ana.press("enter");
  await ana.waitFor(".aside .fault:not(:empty)");
  await ana.named("code").fill("123");
  await ana.waitFor(".aside .fault:empty");
});

scene("a refusal goes with the next good choice, and looking back keeps the turn", async ({ person }) => {
  const ana = await person();
  await ana.start({ against: "here" });
  await ana.click("a1");
  await ana.waitFor(".news.fault");
  await ana.click("e2");
  await ana.waitForNo(".news.fault");
  await ana.click("e4");
  await ana.reads(".headline", "Black's turn");
  await ana.press("back");
  await ana.sees("e2", "white-pawn");
  await ana.reads(".news", "an earlier position");
  assert.equal(await ana.find(".to-move").getAttribute("data-side"), "black");
});

scene("the keyboard is kept through a flip and a typed mate", async ({ person }) => {
  const ana = await person();
  await ana.start({ against: "here" });
  await ana.square("a1").focus();
  await ana.page.keyboard.press("ArrowUp");
  await ana.page.keyboard.press("F");
  await ana.waitFor("[data-side=white].far");
  assert.equal(await ana.focused(), "a2");
  for (const move of ["f3", "e5", "g4", "Qh4"]) {
    await ana.type(move);
    await ana.reads(".moves", move);
  }
  assert.equal(await ana.focused(), "headline");
});

scene("a hint shows that it is coming, and is brought into view", async ({ person, server }) => {
  const ana = await person(PHONE);
  await ana.start({ game: "cruzes", size: "31", first: "0" });
  await ana.square("p16").evaluate((cell) => cell.scrollIntoView({ block: "center", inline: "center" }));
  await ana.button("hint").click({ trial: true });
  server.process.kill("SIGSTOP");
  await ana.press("hint");
  await ana.reads(".news", "Looking for a good move");
  await ana.waitFor("[name=hint][aria-busy]");
  server.process.kill("SIGCONT");
  const [from] = (await ana.find(".arrows path").getAttribute("data-move")).match(/[a-z]+\d+/g);
  await ana.reads(".news", `Hint: ${from}`);
  const squareAt = ([x, y]) => document.elementFromPoint(x, y)?.dataset.square;
  assert.equal(await ana.page.evaluate(squareAt, await ana.middleOf(from)), from);
});

scene("two clicks premove a recapture, and otherwise choose another piece", async ({ person, server }) => {
  const ana = await person();
  const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}` });
  await bia.join("Bia");
  await ana.play("e2e4");
  await bia.play("d7d5");
  await bia.click("g8", "a7");
  assert.deepEqual([await bia.marked("selected"), await bia.marked("premove")], [["a7"], []]);
  await bia.click("d8", "d5");
  assert.deepEqual(await bia.marked("premove"), ["d5", "d8"]);
  await ana.play("e4d5");
  await ana.sees("d5", "black-queen");
});

scene("the promotion choice starts on its square, at either edge", async ({ person }) => {
  const ana = await person();
  await ana.start({ against: "here", position: "8/P6k/8/8/8/K7/6p1/8 w - - 0 1" });
  for (const [from, to, piece] of [
    ["a7", "a8", "white-queen"],
    ["g2", "g1", "black-queen"],
  ]) {
    await ana.waitFor(`.own[data-square=${from}]`);
    await ana.click(from, to);
    const [[x, y], [queenX, queenY]] = [await ana.middleOf(to), await ana.middle(ana.button("queen"))];
    assert.ok(Math.hypot(x - queenX, y - queenY) < 5, to);
    await ana.audit(`desktop-promotion-${to}`);
    await ana.press("queen");
    await ana.sees(to, piece);
  }
});

scene("at 360 × 640 a table's buttons and a replay's comment need no scrolling", async ({ person }) => {
  const ana = await person(SHORT_PHONE);
  await ana.start({ game: "cruzes", first: "0", clock: "10+5" });
  await ana.play("c1c2", "tap");
  await ana.waitFor(".moves button + button");
  await ana.audit("short-phone-cruzes");
  for (const selector of [".tools", ".values"]) assert.ok(await ana.isInView(selector), selector);

  await ana.bringIn("1. e4 e5 2. Nf3 {O cavalo sai atacando o peão, e as pretas precisam decidir como defendê-lo.} *");
  await ana.waitFor(".comment");
  await ana.press(ana.find(".call button"));
  await ana.waitForNo(".call");
  await ana.audit("short-phone-replay");
  for (const selector of [".comment", ".steps"]) assert.ok(await ana.isInView(selector), selector);
});

scene("a replay steps through variations, and past a null move", async ({ person }) => {
  const ana = await person();
  await ana.bringIn("1. e4 e5 (1... c5 {Sicilian} 2. Nf3 (2. c3 -- 3. d4) d6) 2. Nf3 Nc6 *");
  await ana.sees("c6", "black-knight");
  assert.deepEqual(await ana.find(".moves li").allTextContents(), [
    "1e4e5",
    "1…c5Sicilian2.Nf32.c3--3.d42…d6",
    "2Nf3Nc6",
  ]);
  await ana.find(".variation button").first().click();
  await ana.reads(".comment", "Sicilian");
  await ana.page.keyboard.press("End");
  await ana.sees("d6", "black-pawn");
  await ana.find(".aside-line button").last().click();
  await ana.sees("d4", "white-pawn");
  await ana.sees("c5", "black-pawn");
  await ana.audit("desktop-variations");
  await ana.press("language");
  await ana.reads(".moves [aria-current]", "d4");
});

scene("a screen's code is loaded when it is first opened", async ({ person }) => {
  const ana = await person();
  const loaded = () =>
    ana.page.evaluate(() => performance.getEntries().flatMap(({ name }) => /screens.([\w-]+)/.exec(name)?.[1] ?? []));
  assert.deepEqual((await loaded()).sort(), ["home", "new-game", "not-found"]);
  await ana.start();
  assert.deepEqual((await loaded()).slice(3), ["table"]);
});

scene("a game that the page has never heard of is offered and drawn from its description", async ({ person }) => {
  const pawns = { north: "♟", south: "♙" };
  const addGame = async (route) => {
    const catalogue = await (await route.fetch()).json();
    const pieces = Object.entries(pawns).map(([side, symbol]) => ({
      piece: `${side}-pawn`,
      side,
      role: "pawn",
      symbol,
    }));
    const [sides, emblems] = [
      ["south", "north"],
      ["south-pawn", "north-pawn"],
    ];
    catalogue.games.push({
      game: "race",
      sides,
      sizes: [8],
      usual_size: 8,
      pieces,
      emblems,
      has_figures: true,
      odds: [],
    });
    for (const key of ["race-name", "web-about-race", "web-position-race"]) catalogue.messages[key] = ["Race"];
    await route.fulfill({ json: catalogue });
  };
  const ana = await person({ before: (page) => page.route("**/words/en.json", addGame) });
  const view = { size: 8, turn: "south", board: { a2: "south-pawn", a7: "north-pawn" } };
  await ana.page.route("**/page/start*", (route) => route.fulfill({ json: { view } }));
  await ana.page.route("**/page/my-match*", (route) => route.fulfill({ json: { rating: 700 } }));
  await ana.choose({ game: "race" });
  const art = (piece) => getComputedStyle(piece, "::before").backgroundImage;
  assert.match(await ana.find(".aside [data-piece=north-pawn]").evaluate(art), /svg/);
  assert.equal(await ana.find("[name=size], [name=chess960], [name=first], .aside .signs").count(), 0);
});
