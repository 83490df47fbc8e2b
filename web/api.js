// The page's questions over HTTP. A refusal is thrown as an error whose message is ready to show.

import { gameKeys, recall } from "./memory.js";
import { language, say } from "./words.js";

/** The error's `cause` is the status. @param {string} path @param {Blob | object} [body] @param {AbortSignal} [signal] */
export async function request(path, body, signal) {
  const isJson = body && !(body instanceof Blob);
  const secret = recall("secret", "");
  const response = await fetch(`page/${path}${path.includes("?") ? "&" : "?"}lang=${language}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(isJson && { "Content-Type": "application/json" }),
      ...(secret ? { Authorization: `Bearer ${secret}` } : {}),
    },
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw Object.assign(new Error(refusal?.message ?? say("web-no-answer")), { cause: response?.status });
}

function noAnswer() {
  return Promise.reject(new Error(say("web-no-answer")));
}

/** @param {string} path @param {Blob | object} [body] @param {AbortSignal} [signal] */
export async function ask(path, body, signal) {
  return (await request(path, body, signal)).json().catch(noAnswer);
}

/** For an answer that comes bit by bit, as lines of JSON. @param {string} path @param {AbortSignal} signal @param {object} [body] */
export async function* askForLines(path, signal, body) {
  const reader = (await request(path, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader;) {
    const { value, done } = await reader.read().catch(noAnswer);
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const answer of lines.map((line) => JSON.parse(line))) {
      if (answer.message) throw new Error(answer.message);
      yield answer;
    }
  }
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
