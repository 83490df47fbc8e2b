// What this browser remembers: settings, seats, and the keys to its games.

/** As many keys as fit in one request for a list. */
const MOST = 1400;
/** Stands in where storage is forbidden or full. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(`tabuleiro.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`tabuleiro.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

const seats = () => recall("seats", /** @type {[code: string, token: string][]} */ ([]));

/** @param {string} code */
export const tokenFor = (code) => seats().find(([table]) => table === code)?.[1];

/** @param {string} code @param {string | null} token `null` forgets the seat. */
export function keepSeat(code, token) {
  const others = seats().filter(([table]) => table !== code);
  remember("seats", (token ? [...others, [code, token]] : others).slice(-MOST));
}

export const gameKeys = () => recall("games", /** @type {string[]} */ ([]));

/** @param {string[]} keys */
export function keepGames(keys) {
  remember("games", [...new Set([...gameKeys(), ...keys])].slice(-MOST));
}
