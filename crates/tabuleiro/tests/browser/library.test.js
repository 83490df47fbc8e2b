// "My games", and who may see which.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { OUTAGE, PROGRAM, scene } from "./harness.js";

const PGN = `[White "<i>Zé</i>"]\n[Black "Lu"]\n\n1. e4 {<script>alert(1)</script> [%clk 0:04:58]} e5?! 2. Nf3 1-0\n`;

scene("games and positions are pasted, opened, replayed and downloaded", async ({ person }) => {
  const ana = await person({ permissions: ["clipboard-read", "clipboard-write"] });
  ana.expected = /status of 4\d\d/;
  await ana.bringIn(PGN);
  await ana.sees("f3", "white-knight");
  assert.deepEqual(await ana.moves(), ["e4", "e5?!", "Nf3"]);
  await ana.find(".moves button").first().click();
  await ana.reads(".comment", /^<script>alert\(1\)<\/script>$/);
  await ana.reads("[data-side=white]", /<i>Zé<\/i>.*4:58/);
  await ana.press("copy-position");
  await ana.reads(".toast", "Copied");
  const position = await ana.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(position, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  const [download] = await Promise.all([ana.page.waitForEvent("download"), ana.find("a[download]").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\[Black "Lu"\][^]*Nf3 1-0/);

  await ana.bringIn(position);
  await ana.start({ against: "here" });
  await ana.reads(".headline", "Black's turn");
  await ana.bringIn(["0 0 0 0 62 0 0 0", ...Array(6).fill("0 0 0 0 0 0 0 0"), "21 0 0 0 61 0 0 0"].join("\n"));
  await ana.start();
  await ana.sees("a1", "white-rook");
  await ana.bringIn("8/8/8/8 w");
  await ana.reads(".outcome", "this one has 4");

  const open = (buffer) => ana.named("file").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await open(Buffer.from(`[White "João"]\n\n1. d4 *\n\n[White "Bad"]\n\n1. Ke5 *\n`, "latin1"));
  await ana.reads(".outcome", /1 game was imported. 1 could not be read.*line 7, game 2/);
  await ana.named("player").fill("JOÃO");
  await ana.waitForNo(".rows li + li");
  await ana.reads(".rows li", "João");
  for (const tooMuch of [
    Buffer.alloc(3 << 20, " "),
    gzipSync(Buffer.alloc(3 << 20, " ")),
    Buffer.from(PGN.repeat(501)),
  ]) {
    await ana.find(".outcome").evaluate((outcome) => outcome.replaceChildren());
    await open(tooMuch);
    await ana.reads(".outcome", "up to 500 games and 2 MB");
  }
});

scene("for a reader of Portuguese, R is the king where a rook will not do", async ({ person }) => {
  const ana = await person({ locale: "pt-BR" });
  await ana.bringIn("1. e4 e5 2. Re2 Re7");
  await ana.sees("e7", "black-king");
});

scene("a browser sees only its own games, and the owner's link sees all", async ({ person, server }) => {
  const terminal = ["play", "chess", "--name", "Vovó", "--data", server.folder, "--lang", "en"];
  execFileSync(PROGRAM, terminal, { input: "d4\n" });
  const [ana, stranger] = [await person(), await person({ at: `${server.url}#games` })];
  stranger.expected = /status of 404/;
  await ana.bringIn(PGN);
  await ana.sees("f3", "white-knight");
  await stranger.page.goto(`${server.url}#owner=${"0".repeat(32)}`);
  await stranger.find("nav a").last().click();
  await stranger.reads(".library", "No games yet");

  const [id, signature] = ana.page.url().split("/").at(-1).split("-");
  for (const key of [id, `${id}-`, `${id - 1}-${signature}`]) {
    for (const part of ["", "/pgn", "/views/0"])
      assert.equal((await fetch(`${server.url}page/games/${key}${part}`)).status, 404);
  }
  await stranger.page.goto(`${server.url}#game/${id - 1}-${signature}`);
  await stranger.reads("main", "No saved game has this link.");

  const link = server.link;
  ana.expected = stranger.expected = OUTAGE;
  await server.stop();
  await server.start();
  const owner = await person({ at: link });
  await owner.reads(".rows a", "Vovó");
  assert.equal(owner.page.url(), server.url);
  await owner.find("nav a").last().click();
  await owner.reads(".rows a", "Zé");
  await owner.find(".rows a").filter({ hasText: "Vovó" }).click();
  await owner.play("d7d5");
});
