// Opening names at a table, and a member's scores in them.

import assert from "node:assert/strict";
import { addMembers, enter } from "./club.js";
import { PHONE, scene } from "./harness.js";

/** Plays first moves against the computer, resigning each game, on a socket of the page's own. */
function loseGames(person, games) {
  return person.page.evaluate(async (games) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    await new Promise((resolve) => (socket.onopen = resolve));
    const ask = (request, status) =>
      new Promise((resolve) => {
        socket.onmessage = ({ data }) => JSON.parse(data).status === status && resolve();
        socket.send(JSON.stringify(request));
      });
    for (const moves of games) {
      await ask({ type: "create", game: "chess", opponent: "random", moves: moves.split(" ") }, "playing");
      await ask({ type: "resign" }, "over");
    }
    socket.close();
  }, games);
}

scene("the opening is named in play, at each move and in the page's language", async ({ person }) => {
  const ana = await person({ ...PHONE, viewport: { width: 360, height: 640 }, locale: "pt-BR" });
  await ana.start({ against: "here" });
  for (const move of ["g1f3", "b8c6", "e2e4", "e7e5", "f1c4", "g8f6"]) await ana.play(move);
  await ana.reads(".opening-name", "C55 Abertura Italiana: Defesa dos Dois Cavalos");
  for (const part of [".board", ".opening-name", ".tools"]) assert.ok(await ana.isInView(`.game ${part}`), part);
  await ana.audit("opening-in-play");
  await ana.press("back");
  await ana.reads(".opening-name", /^C50 Abertura Italiana$/);
});

scene("a member's page has their openings, the most played first", async ({ server, person }) => {
  const [member] = await addMembers(server, "Ana");
  const ana = await enter(person, server, member, PHONE);
  const replies = ["c7c5", "c7c5 c2c3 d7d5", "e7e6", "c7c6", "d7d5", "g8f6", "d7d6", "g7g6"];
  await loseGames(
    ana,
    replies.map((reply) => `e2e4 ${reply}`),
  );
  await ana.page.goto(`${server.url}#club/member/${member.id}`);
  await ana.press(ana.find(".openings summary").first());
  await ana.reads(".openings li", "B22 Alapin Variation with 2...d5");
  assert.equal(await ana.find(".openings summary").first().textContent(), "Sicilian Defense0%2 games: 2 lost");
  await ana.audit("member-openings");
  await ana.press("all-openings");
  await ana.reads(".openings summary", "Scandinavian Defense");
});
