// Deleting a saved game or, when it is not this browser's alone, taking it off the list.

import { ask, messageOf } from "../api.js";
import { el } from "../dom.js";
import { openDialog } from "../parts/dialog.js";
import { gameFacts, gameTitle } from "../parts/game-row.js";
import { iconButton } from "../parts/icons.js";
import { say } from "../words.js";
import { forgetGame, proofOf } from "./holdings.js";

/** @param {ListedGame} game @param {(message: string) => void} onGone */
export function deleteButton(game, onGone) {
  const proof = () => ({ token: proofOf(game) });
  let isBusy = false;

  /** @param {string} messageKey */
  const forget = (messageKey) => {
    forgetGame(game);
    onGone(say(messageKey));
  };

  const onPress = async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      if (!(await ask(`games/${game.key}/may-delete`, proof()))) {
        if (await confirm("remove", game)) forget("library-removed");
      } else if (await confirm("delete", game)) {
        await ask(`games/${game.key}/delete`, proof());
        forget("library-deleted");
      }
    } catch (error) {
      const isGoneAlready = error instanceof Error && error.cause === 404;
      if (isGoneAlready) forget("library-deleted");
      else openDialog(gameTitle(game), el("p", { class: "fault" }, messageOf(error)));
    } finally {
      isBusy = false;
    }
  };
  return iconButton("delete", say("library-delete-game", { game: gameTitle(game) }), onPress);
}

/** @param {"delete" | "remove"} action @param {ListedGame} game @returns {Promise<boolean>} */
function confirm(action, game) {
  const dialog = openDialog(
    say(`library-${action}-title`),
    el("p", { class: "chosen-game" }, el("strong", {}, gameTitle(game)), el("small", {}, gameFacts(game).join(" · "))),
    el("p", {}, say(`library-${action}-about`)),
    // The harmless answer is on the side of the button that opened the dialog.
    el(
      "div",
      { class: "row" },
      el("button", { name: `confirm-${action}`, value: "yes", class: "danger" }, say(`library-${action}`)),
      el("button", { name: "keep", autofocus: true }, say("library-keep")),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
