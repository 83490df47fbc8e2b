// Playing the computer, and its advice.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scene } from "./harness.js";

scene("the defaults start a game against the computer, which gives hints", async ({ person }) => {
  const ana = await person();
  await ana.start();
  await ana.reads("[data-side=black] .name", "Camo (700)");
  await ana.press("hint");
  const hint = await ana.find(".arrows path").getAttribute("data-move");
  await ana.audit("desktop-hint");
  await ana.play(hint);
  await ana.find(".moves button").nth(1).waitFor();
  assert.equal(await ana.find(".arrows path").count(), 0);
  await ana.press("offer-takeback");
  await ana.waitForNo(".moves button");
});

scene("a draw is offered to the computer only on second thought", async ({ person }) => {
  const ana = await person();
  await ana.start();
  await ana.press("offer-draw");
  await ana.press("keep-playing");
  await ana.play("e2e4");
  await ana.find(".moves button").nth(1).waitFor();
  await ana.press("offer-draw");
  await ana.press("send-draw");
  await ana.reads(".news", /draw was declined/);
});

scene("a large board stays with the player's pieces when the computer moves far away", async ({ person }) => {
  const ana = await person();
  await ana.start({ game: "cruzes", size: "99", first: "0" });
  await ana.play("a1a2");
  await ana.find(".moves button").nth(1).waitFor();
  await ana.play("a2a3");
  await ana.square("ax50").evaluate((cell) => cell.scrollIntoView({ block: "center", inline: "center" }));
  await ana.waitForNo("[data-square=a1][data-rank]");
  for (const label of ["[data-rank='50']", "[data-file=ax]"]) {
    const { x, y } = await ana.find(label).boundingBox();
    assert.ok(x > 0 && y > 0 && y < ana.page.viewportSize().height, label);
  }
});

scene("the exact values of Cruzes are shown on the board", async ({ person }) => {
  const ana = await person();
  await ana.choose({ game: "cruzes", size: "7" });
  assert.equal(await ana.find("[value=perfect]").count(), 0);
  await ana.start({ size: "5", level: "perfect", first: "0" });
  await ana.named("values").check();
  // The first use solves the game.
  await ana.find(".labels .win").filter({ hasText: "W23" }).first().waitFor({ timeout: 80_000 });
  assert.equal(await ana.find(".labels span").count(), 7);
  await ana.play(await ana.find(".labels .win").filter({ hasText: "W23" }).first().getAttribute("data-move"));
  await ana.reads(".labels .win", "W21");
  await ana.audit("desktop-values");
  await ana.named("values").uncheck();
  await ana.waitForNo(".labels span");
});

const ENGINE = `#!/bin/sh
while read -r command rest; do
  case $command in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) echo bestmove h7h5 ;;
    quit) exit ;;
  esac
done
`;

if (process.platform !== "win32") {
  scene("an engine that the server offers is chosen by its name, and plays", async ({ person, server }) => {
    const path = join(server.folder, "tiny");
    writeFileSync(path, ENGINE, { mode: 0o755 });
    await server.stop();
    await server.start("--engine", path);
    const ana = await person();
    await ana.reads(".characters", "tiny");
    await ana.start({ level: "engine:tiny" });
    await ana.reads("[data-side=black] .name", /^tiny$/);
    await ana.play("e2e4");
    await ana.sees("h5", "black-pawn");
    assert.ok(!(await ana.page.content()).includes(server.folder));
  });
}
