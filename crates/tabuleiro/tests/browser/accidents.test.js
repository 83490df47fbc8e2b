// Nothing happens by accident: double presses, controls that change under a finger, and the owner's visits.

import assert from "node:assert/strict";
import { PHONE, scene } from "./harness.js";

/** Records the type of every request that a page sends, but for its pings. */
function listen(sent) {
  const note = ({ payload }) => sent.push(...[JSON.parse(payload).type].filter((type) => !/ping|lobby/.test(type)));
  return (page) => page.on("websocket", (socket) => socket.on("framesent", note));
}

/** Taps a button twice, the second time as soon as something else is on screen. Both taps carry a quick hand's times. */
async function doubleTap(who, name, next) {
  await who.button(name).click({ trial: true });
  const [x, y] = await who.middle(who.button(name));
  await who.pauseAt([x, y]);
  const [finger, start] = [await who.page.context().newCDPSession(who.page), Date.now() / 1000];
  const tap = async (timestamp) => {
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
  await tap(start);
  await who.waitFor(next);
  // Whatever came is put under the finger, so that the test does not depend on the layout.
  const [nextX, nextY] = await who.middle(who.find(next).first());
  const shift = (element, by) =>
    Object.assign(element.style, { translate: by, position: by && "relative", zIndex: by && 50 });
  await who
    .find(next)
    .first()
    .evaluate(shift, `${x - nextX}px ${y - nextY}px`);
  await tap(start + 0.35);
  await who.page.evaluate(() => new Promise(requestAnimationFrame));
  await who.find(next).first().evaluate(shift, "");
}

scene("a double tap never presses the control that comes next", async ({ person }) => {
  const sent = [];
  const ana = await person({ ...PHONE, before: listen(sent) });
  await ana.choose({ against: "here" });
  await doubleTap(ana, "play", "[name=offer-draw]");
  await ana.play("g1f3 g8f6", "tap");
  await doubleTap(ana, "resign", "[name=resign-white]");
  await ana.press("keep-playing");
  await doubleTap(ana, "offer-draw", "[name=accept-draw]");
  await doubleTap(ana, "accept-draw", "[name=rematch]");
  await doubleTap(ana, "rematch", "[name=offer-draw]");
  await ana.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", "tap");
  await doubleTap(ana, "claim-draw", "[name=rematch]");
  await ana.reads(".headline", "½–½");
  const requests = sent.filter((type) => !["hello", "resume", "move"].includes(type));
  assert.deepEqual(requests, ["create", "offer-draw", "accept-draw", "rematch", "claim-draw"]);
});

scene(
  "a button that the opponent brings under the pointer waits, and a question ends with its game",
  async ({ person, server }) => {
    const ana = await person();
    const bia = await person({ at: `${server.url}#${await ana.start({ against: "friend" })}` });
    await bia.join("Bia");
    await ana.waitFor("[data-status=playing]");
    await ana.page.evaluate(() => {
      const pressAtOnce = () => document.querySelector("[name=accept-draw]")?.click();
      window.observer = new MutationObserver(pressAtOnce);
      window.observer.observe(document.querySelector(".status"), { childList: true, subtree: true });
    });
    await bia.press("offer-draw");
    await ana.waitFor("[name=accept-draw]");
    await ana.press("decline-draw");
    await bia.reads(".news", "The draw was declined.");

    await ana.press("resign");
    await ana.waitFor("dialog");
    await bia.press("resign");
    await bia.press("resign-black");
    await ana.waitForNo("dialog");
  },
);

scene("a held Enter does not answer the question that it opened", async ({ person }) => {
  const ana = await person();
  await ana.start({ against: "here", position: "7k/p3P3/8/8/8/8/8/K7 w - - 0 1" });
  await ana.click("e7");
  await ana.square("e8").evaluate((cell) => Object.assign(cell, { tabIndex: 0 }).focus());
  for (let repeats = 0; repeats < 3; repeats++) await ana.page.keyboard.down("Enter");
  await ana.page.keyboard.up("Enter");
  await ana.page.keyboard.press("Tab");
  await ana.page.keyboard.press("Enter");
  await ana.sees("e8", "white-knight");
});

scene("a control that stays takes the new listener and keeps the keyboard", async ({ person }) => {
  const ana = await person();
  const outcome = await ana.page.evaluate(async () => {
    const { el, refill } = await import("./dom.js");
    const [box, heard] = [document.body.appendChild(el("div")), []];
    const button = (word) => el("button", { name: "same", onclick: () => heard.push(word) }, "Same");
    refill(box, button("old"));
    box.firstChild.focus();
    refill(box, el("button", { name: "other" }), button("new"));
    document.activeElement.click();
    return heard;
  });
  assert.deepEqual(outcome, ["new"]);
});

scene("an armed claim can be cancelled, and does not outlive its game", async ({ person }) => {
  const ana = await person();
  await ana.start({ against: "here" });
  const arm = async () => {
    await ana.press("more");
    await ana.press("claim-with-move");
    await ana.reads(".prompt", "Now make the move");
  };
  await arm();
  await ana.press("cancel-claim");
  await ana.play("e2e4");
  await arm();
  await ana.press("resign");
  await ana.press("resign-black");
  await ana.press("rematch");
  await ana.reads(".score", "Player 2 0 – Player 1 1");
  await ana.reads("[data-side=black] .name", "Player 1");
  await ana.play("d2d4");
});

scene("the owner watches a pupil, and may take over a game that nobody is at", async ({ person, server }) => {
  const ana = await person();
  const code = await ana.start({ against: "here" });
  const owner = await person({ ...PHONE, locale: "pt-BR", at: server.link });
  await owner.page.goto(`${server.url}#${code}`);
  await owner.reads("h1", "assistindo");
  await ana.play("e2e4");
  await owner.sees("e4", "white-pawn");
  assert.equal(await owner.find(".own, [name=resign], [name=take-over]").count(), 0);

  await ana.find("nav a").first().click();
  await owner.waitFor("[name=take-over]");
  await owner.audit("phone-owner");
  await owner.press("take-over");
  await owner.play("e7e5", "tap");
});

scene("a wrong owner's link changes nothing, and owner mode can be left", async ({ person, server }) => {
  await (await person()).start({ against: "here", name: "Ana" });
  const owner = await person({ at: server.link });
  await owner.page.goto(`${server.url}#owner=${"0".repeat(32)}`);
  await owner.reads("dialog", "not this server's owner's link");
  await owner.page.reload();
  await owner.find("nav a").last().click();
  await owner.press(owner.find(".rows a").first());
  await owner.reads("h1", "watching");
  await owner.find("nav a").last().click();
  await owner.press("owner");
  await owner.press("leave-owner");
  await owner.reads(".library", "No games yet");
  assert.equal(await owner.named("owner").count(), 0);
});

scene("a browser in a live game between people is offered no computer help", async ({ person, server }) => {
  const ana = await person();
  await ana.bringIn("1. f3 e5 2. g4 Qh4# 0-1");
  await ana.waitFor("[name=review]");
  const replay = ana.page.url();
  await ana.find("nav a").first().click();
  const code = await ana.start({ against: "friend" });
  const bia = await person({ at: `${server.url}#${code}` });
  await bia.join("Bia");
  await ana.play("e2e4");
  await ana.press("more");
  assert.equal(await ana.find("dialog a[href^='#from']").count(), 0);

  await ana.page.goto(replay);
  await ana.reads(".actions", "gives no help");
  await ana.page.goto(replay.replace("#game", "#review"));
  await ana.reads("main [role=alert]", "gives no help");
  await ana.find("nav a").first().click();
  await ana.start({ against: "here" });
  await ana.reads(".news", "gives no help");
  assert.equal(await ana.named("hint").count(), 0);

  // A page that has forgotten its game is refused by the server, and shows why.
  bia.expected = /status of 409/;
  await bia.sees("e4", "white-pawn");
  await bia.page.goto(server.url);
  await bia.waitFor(".call");
  await bia.page.evaluate(() => localStorage.removeItem("tabuleiro.tables"));
  await bia.page.goto(replay.replace("#game", "#review"));
  await bia.reads(".progress [role=alert]", /computer|help/i);
  await bia.page.goto(`${server.url}#${code}`);

  await bia.press("resign");
  await bia.press("resign-black");
  await ana.waitForNo(".call");
  await ana.play("d2d4");
  await ana.press("hint");
  await ana.waitFor(".arrows path");
});
