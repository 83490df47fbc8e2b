// Players who leave the table, and links that are cut at the worst moment.

import assert from "node:assert/strict";
import { OUTAGE, PHONE, scene } from "./harness.js";

/** Stands between a page and the server. Each direction can be made to lose messages in silence. */
class Wire {
  losesRequests = false;
  losesAnswers = false;
  #sockets = [];

  before = (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      this.#sockets.push(socket, server);
      socket.onMessage((message) => this.losesRequests || server.send(message));
      server.onMessage((message) => this.losesAnswers || socket.send(message));
    });

  /** Ends the connection, and lets the next one work. */
  async mend() {
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
    this.losesRequests = this.losesAnswers = false;
  }
}

scene("a host who left the waiting table is called back, also after a reload", async ({ person, server }) => {
  const ana = await person(PHONE);
  const code = await ana.start({ against: "friend", side: "1", clock: "5+3", name: "Ana" });
  await ana.find("nav a").last().click();
  await ana.reads(".call", `Your table ${code} is waiting`);
  const bia = await person({ at: `${server.url}#${code}` });
  await bia.join("Bia");
  await ana.reads(".call.urgent", "Your game against Bia has begun.");
  await bia.reads(".news", "The clock waits until both players are here. Missing: Ana.");
  await ana.page.goto(server.url);
  await ana.reads(".call.urgent", "Bia");
  await ana.audit("phone-called-back");
  await ana.press(ana.find(".call a"));
  await bia.play("e2e4");
  await ana.reads(".headline", "Your turn");
  assert.equal(await ana.find(".call").count(), 0);

  await ana.find("nav a").first().click();
  await ana.reads(".call.urgent", "your clock is running");
  await ana.press(`dismiss-${code}`);
  await ana.waitForNo(".call");
});

scene("a rematch is declined, and one that is wanted calls back whoever asked and left", async ({ person, server }) => {
  const ana = await person();
  const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}` });
  await bia.join("");
  await bia.press("resign");
  await bia.press("resign-black");
  await bia.press("rematch");
  await ana.press("decline-rematch");
  await bia.reads(".news", "The rematch was declined.");

  await ana.press("rematch");
  await bia.waitFor("[name=decline-rematch]");
  await ana.find("nav a").last().click();
  await ana.reads(".call", "You asked for a rematch.");
  await bia.press("rematch");
  await ana.reads(".call.urgent", "You are offered a rematch");
  await ana.press(ana.find(".call a"));
  await ana.press("rematch");
  await bia.reads(".score", "You 0 – Opponent 1");
  await ana.find("nav a").last().click();
  await bia.play("e2e4");
  await ana.reads(".call", "It is your turn against your opponent.");
  await ana.press(ana.find(".call a"));
  await ana.play("e7e5");
});

scene("a waiting table is cancelled, and whoever was about to join is told", async ({ person, server }) => {
  const ana = await person();
  const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}` });
  await bia.waitFor("[name=join]");
  await ana.press("cancel");
  await ana.waitFor(".new-game");
  await bia.reads("main [role=alert]", "This table was cancelled.");
  assert.equal(await ana.find(".call, .rows .tag").count(), 0);
});

for (const recovery of ["reconnecting", "reloading"]) {
  scene(`a friend whose join was not answered gets the seat by ${recovery}`, async ({ person, server }) => {
    const [ana, wire] = [await person(), new Wire()];
    const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}`, before: wire.before });
    bia.expected = OUTAGE;
    await bia.waitFor("[name=join]");
    wire.losesAnswers = true;
    await bia.press("join");
    await ana.play("e2e4");
    if (recovery === "reloading") await bia.page.goto("about:blank");
    await wire.mend();
    if (recovery === "reloading") await bia.page.goto(ana.page.url());
    await bia.play("e7e5");
  });
}

scene("a move made during a cut says so, and is sent again or explained", async ({ person, server }) => {
  const wire = new Wire();
  const ana = await person({ before: wire.before });
  const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}` });
  await bia.join("Bia");
  const moveInCut = async (from, to) => {
    await ana.reads(".headline", "Your turn");
    wire.losesRequests = wire.losesAnswers = true;
    await ana.click(from, to);
    await ana.reads(".unsent .news", "has not reached the server");
    await ana.sees(to, "white-pawn");
  };
  await moveInCut("e2", "e4");
  await wire.mend();
  await bia.play("e7e5");

  await moveInCut("d2", "d4");
  await bia.press("resign");
  await bia.press("resign-black");
  await bia.waitFor("[name=rematch]");
  await wire.mend();
  await ana.reads(".news.fault", /your last move was not played.*Bia resigned/);
  await ana.sees("d2", "white-pawn");
});
