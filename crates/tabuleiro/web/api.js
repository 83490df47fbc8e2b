// The page's questions over HTTP. A refusal is thrown as an error whose message is ready to show.

import { gameKeys, recall } from "./memory.js";
import { language, say } from "./words.js";

/** @param {string} path @param {Blob | object} [body] */
export async function ask(path, body) {
  const isJson = body && !(body instanceof Blob);
  const secret = recall("secret", "");
  const response = await fetch(`page/${path}?lang=${language}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(secret ? { Authorization: `Bearer ${secret}` } : {}),
    },
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok || !answer) throw new Error(answer?.message ?? say("web-no-answer"));
  return answer;
}

/**
 * @param {{player?: string, before?: number}} [wanted]
 * @returns {Promise<{games: ListedGame[], more: boolean, owner: boolean}>}
 */
export const listGames = (wanted) => ask("games", { keys: gameKeys(), ...wanted });

/** @param {string} key */
export const pgnAddress = (key) => `page/games/${key}/pgn?lang=${language}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
