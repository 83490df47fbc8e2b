// Every screen, audited on a desktop in light English and on a phone in dark Portuguese.

import { LAN_NAME, PHONE, scene } from "./harness.js";

const LOOKS = { desktop: {}, phone: { ...PHONE, colorScheme: "dark", locale: "pt-BR" } };

for (const [look, options] of Object.entries(LOOKS)) {
  scene(`every screen is accessible on a ${look}`, async ({ server, person }) => {
    const site = `http://${LAN_NAME}:${server.port}`;
    await server.stop();
    await server.start("--origin", site);
    const ana = await person(options);
    const audit = (screen) => ana.audit(`${look}-${screen}`);
    const dialog = async (button, screen) => {
      await ana.press(button);
      await ana.waitFor("dialog");
      await audit(screen);
      await ana.press("close");
    };
    await ana.waitFor(".aside .piece");
    await audit("start");
    await dialog("how-to-play", "how-to-chess");

    const code = await ana.start({ against: "friend", name: "Ana", clock: "10+5" });
    await ana.waitFor(".invitation img");
    await audit("invitation");
    const bia = await person({ ...options, at: `${site}/#${code}` });
    await bia.waitFor("[name=join]");
    await bia.audit(`${look}-join`);
    await bia.join("Bia");
    for (const [index, move] of "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 c8g4".split(" ").entries()) {
      await (index % 2 ? bia : ana).reads(".headline", /Your turn|Sua vez/);
      await (index % 2 ? bia : ana).play(move);
    }
    await ana.sees("g4", "black-bishop");
    await ana.click("b1");
    await audit("chess");
    await bia.press("offer-draw");
    await ana.waitFor("[name=accept-draw]");
    await dialog("resign", "resign");
    await dialog("more", "menu");
    await audit("offer");
    await ana.press("accept-draw");
    await ana.waitFor("[name=rematch]");
    await audit("over");

    await ana.find("nav a").first().click();
    await ana.choose({ game: "cruzes", against: "here", opponent_name: "Caio", clock: "", first: "0" });
    await dialog("how-to-play", "how-to-cruzes");
    await ana.start();
    await ana.play("c1c2 c5b4 a1a2 e5d4 a2a3 d4e3");
    await ana.click("a3");
    await audit("cruzes");

    await ana.find("nav a").last().click();
    await ana.waitFor(".rows li");
    await audit("games");
    await ana.find(".rows a[href^='#game/']").click();
    await ana.sees("g4", "black-bishop");
    await audit("replay");
    await ana.find("nav a").first().click();
    await ana.waitFor(".rows .tag");
    await audit("start-with-games");
    await ana.page.goto(`${server.url}#ZZZZZZ`);
    await ana.waitFor("[name=retry]");
    await audit("not-found");
  });
}
