// The characters, "My match", the coach, and the arrows that show a check or a refusal.

import assert from "node:assert/strict";
import { PHONE, scene } from "./harness.js";

const arrows = (person, layer) =>
  person.find(`.game ${layer} path`).evaluateAll((all) => all.map((each) => each.dataset.move));

scene("a character is chosen in one tap, and My match follows a loss", async ({ person }) => {
  const ana = await person({ ...PHONE, locale: "pt-BR" });
  await ana.reads(".caption", "Força agora: 700");
  await ana.audit("phone-characters");
  await ana.choose({ level: "rated" });
  await ana.named("rating").fill("1850");
  await ana.reads(".caption", "1850");
  await ana.start();
  await ana.reads("[data-side=black] .name", "Camu (1850)");

  await ana.page.goBack();
  await ana.start({ level: "2" });
  await ana.waitFor("[data-side=black] img[src*=capybara]");
  await ana.play("g1f3 b1c3", "tap");
  await ana.reads(".news", "Lance de Capi");
  await ana.find(".moves button").nth(3).waitFor();
  await ana.press("resign");
  await ana.press("resign-white");
  await ana.reads(".news", "Vitória de Capi");

  await ana.page.goBack();
  await ana.choose({ level: "match" });
  await ana.reads(".caption", "Força agora: 440");
  await ana.reads(".rows li:has(img[src*=chameleon])", "Camu (1850)");
});

scene("the coach shows the reply to a blunder, through a reload, and takes the move back", async ({ person }) => {
  const ana = await person({ ...PHONE, viewport: { width: 360, height: 640 } });
  const position = "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2";
  await ana.start({ level: "7", coach: true, position });
  await ana.play("d1h5", "tap");
  await ana.reads(".warns", "This loses the queen");
  await ana.page.reload();
  await ana.reads(".warns", "Nxh5");
  assert.deepEqual(await arrows(ana, ".arrows"), ["f6h5"]);
  assert.ok(await ana.isInView("[name=play-on]"));
  await ana.audit("phone-coach");
  await ana.press("try-again");
  await ana.sees("d1", "white-queen");
  await ana.waitForNo(".arrows path");

  await ana.play("d1h5", "tap");
  await ana.press("play-on");
  await ana.sees("h5", "black-knight");
  await ana.press(ana.named("coach"));
  await ana.waitFor("[name=coach]:not(:checked)");
});

scene("an arrow comes from the piece that checks, pins or guards", async ({ person }) => {
  const ana = await person({ reducedMotion: "reduce" });
  await ana.start({ against: "here", position: "4kr2/8/8/8/1b6/8/3N4/4K2R w K - 0 1" });
  const shows = async (move) => {
    await ana.waitFor(`.game .causes [data-move=${move}]`);
    assert.deepEqual(await arrows(ana, ".causes"), [move]);
  };
  await ana.click("e1", "g1");
  await shows("f8f1");
  await ana.click("d2");
  await shows("b4e1");
  assert.equal(await ana.find(".causes path").evaluate((arrow) => arrow.getAnimations().length), 0);
  await ana.audit("desktop-pin");
  await ana.type("Kf2");
  await shows("f8f2");
  await ana.type("Rh8");
  await ana.waitForNo(".causes path");
  await ana.play("b4d2");
  await shows("d2e1");
});
