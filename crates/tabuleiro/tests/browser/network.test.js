// Several people at one table, and links that break.

import assert from "node:assert/strict";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { LAN_NAME, OUTAGE, scene } from "./harness.js";

const MARKUP = `<img src=x onerror=alert(1)><b>"&amp;`;

scene(
  "two browsers and a spectator: lobby, premove, takeback, draw, rematch, resignation",
  async ({ person, server }) => {
    const [ana, bia] = [await person(), await person()];
    const code = await ana.start({ against: "friend", name: MARKUP, listed: true });
    await ana.reads(".warning", "Whoever started Tabuleiro can let other devices in");
    await ana.audit("desktop-invitation-on-loopback");
    await bia.find(".rows a").click();
    await bia.reads(".headline", `${MARKUP} invites you`);
    await bia.join("Bia");
    const caio = await person();
    await caio.named("code").fill(` ${code.toLowerCase()}`);
    await caio.press("enter");
    await caio.reads("h1", "watching");
    await caio.click("e2");
    assert.deepEqual([await caio.marked("selected"), await caio.named("resign").count()], [[], 0]);

    await bia.click("e7", "e5");
    assert.deepEqual(await bia.marked("premove"), ["e5", "e7"]);
    await ana.play("e2e4");
    await caio.sees("e5", "black-pawn");

    await caio.page.keyboard.press("Home");
    await caio.sees("e2", "white-pawn");
    await ana.play("d2d4");
    await caio.reads(".moves", "d4");
    await caio.sees("e2", "white-pawn");
    await ana.press("offer-takeback");
    await bia.press("accept-takeback");
    await bia.sees("d2", "white-pawn");

    await bia.click("b8", "c6");
    assert.deepEqual(await bia.marked("premove"), ["b8", "c6"]);
    await bia.press("offer-takeback");
    await ana.press("accept-takeback");
    await bia.sees("e7", "black-pawn");
    assert.deepEqual([await bia.marked("premove"), await bia.moves()], [[], ["e4"]]);

    await ana.press("offer-draw");
    await bia.reads(".prompt", `${MARKUP} offers a draw.`);
    await bia.press("decline-draw");
    await ana.reads(".news", "The draw was declined.");
    await bia.press("offer-draw");
    await ana.press("accept-draw");
    await caio.reads(".headline", "½–½");
    await ana.press("rematch");
    await bia.press("rematch");
    await bia.reads(".headline", "Your turn");
    assert.ok((await ana.middleOf("a1"))[1] < (await ana.middleOf("a8"))[1], "the board turns with the seat");
    await ana.press("resign");
    await ana.press("resign-black");
    await caio.reads(".news", `${MARKUP} resigned. Bia wins.`);
    await caio.page.goto(`${server.url}#games`);
    await caio.reads(".rows li + li", `${MARKUP} – Bia`);
    for (const each of [ana, bia, caio]) assert.equal(await each.find("main img, main b").count(), 0);
  },
);

scene("a browser against a bot on the TCP port", async ({ person, server }) => {
  const ana = await person();
  const code = await ana.start({ against: "friend", side: "1" });
  const [bot, moves] = [connect(server.socketPort, "127.0.0.1"), ["f2f3", "g2g4"]];
  const send = (request) => bot.write(`${JSON.stringify(request)}\n`);
  createInterface(bot).on("line", (line) => {
    const update = line.startsWith("{") ? JSON.parse(line) : {};
    if (update.actions?.includes("move")) send({ type: "move", move: moves[update.ply / 2], version: update.version });
  });
  send({ type: "join", code, name: "Robot" });
  await ana.sees("f3", "white-pawn");
  await ana.play("e7e5");
  await ana.sees("g4", "white-pawn");
  await ana.play("d8h4");
  await ana.reads(".news", "Black wins.");
  bot.destroy();
});

scene("a reload, a crash and a silent link all come back to the same game", async ({ person, server }) => {
  const ana = await person();
  ana.expected = OUTAGE;
  await ana.start({ against: "here" });
  await ana.play("e2e4");
  await ana.page.reload();
  await ana.play("e7e5");

  await server.stop();
  await ana.reads("#banner", "Reconnecting");
  await ana.waitFor(".game.stale[inert]");
  await ana.audit("desktop-link-lost");
  await server.start();
  await ana.waitForNo(".stale");
  await ana.play("g1f3");

  // As when a phone wakes: nothing has closed, and nothing answers.
  server.process.kill("SIGSTOP");
  await ana.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ana.waitFor(".game.stale");
  server.process.kill("SIGCONT");
  await ana.waitForNo(".stale");
  await ana.play("b8c6");
  assert.deepEqual([await ana.moves(), await ana.find("#banner").textContent()], [["e4", "e5", "Nf3", "Nc6"], ""]);

  await ana.find("nav a").first().click();
  await ana.find(".rows a").first().click();
  await ana.play("f1b5");
});

scene(
  "on plain HTTP the link is copied, and an invitation never holds the owner's secret",
  async ({ person, server }) => {
    const site = `http://${LAN_NAME}:${server.port}/`;
    await server.stop();
    await server.start("--origin", site);
    const owner = await person({ at: server.link });
    const code = await owner.start({ against: "friend" });
    assert.equal(await owner.find(".invitation input").inputValue(), `${site}#${code}`);
    const drawn = new URL(await owner.find(".invitation img").getAttribute("src"), site).searchParams.get("link");
    assert.equal(drawn, `${site}#${code}`);

    const ana = await person({ at: site });
    assert.equal(await ana.page.evaluate(() => navigator.clipboard ?? crypto.subtle), undefined);
    const other = await ana.start({ against: "friend" });
    await ana.press("copy");
    await ana.reads(".toast", "Copied");
    await ana.find("nav a").first().click();
    await ana.named("code").press("ControlOrMeta+V");
    assert.equal(await ana.named("code").inputValue(), `${site}#${other}`);
  },
);
