// Pawn wars, for which the page has no code of its own, and the page of the kit for bots.

import assert from "node:assert/strict";
import { PHONE, scene } from "./harness.js";

scene("pawn wars is played to the far rank, and edited", async ({ person, server }) => {
  const ana = await person({ ...PHONE, locale: "pt-BR" });
  await ana.start({ game: "pawns", against: "here" });
  await ana.waitFor(".player [data-symbol='♙']");
  for (const move of "a2a4 b7b5 a4b5 c7c5 b5c6 h7h5 c6c7 h5h4 c7c8".split(" ")) await ana.play(move);
  await ana.sees("c8", "white-pawn");
  await ana.reads("main", "Um peão chegou");
  await ana.audit("pawns-won");

  await ana.page.goto(`${server.url}#editor`);
  await ana.named("editor-game").selectOption("pawns");
  await ana.waitForNo(".palette [name=white-king]");
  await ana.find(".editor [name=turn][value=black]").check({ force: true });
  await ana.page.waitForFunction(() => document.querySelector(".position").value.includes("PPPPPPPP/8 b - -"));
  assert.equal(await ana.named("editor-game").inputValue(), "pawns");
  await ana.audit("pawns-editor");
});

scene("a student gets the kit, and the command for this server", async ({ person, server }) => {
  const bia = await person({ at: `${server.url}#bots` });
  await bia.reads(".bots-command", `bot.py --host 127.0.0.1 --port ${server.socketPort} --game pawns`);
  const [file] = await Promise.all([bia.page.waitForEvent("download"), bia.find("a[download]").first().click()]);
  assert.deepEqual([file.suggestedFilename(), await file.failure()], ["tabuleiro.py", null]);
  await bia.audit("bots");
});
