// How each game was last on show in this tab, so that a reload, Back or another language loses nobody's place.

/** @typedef {{address: string, isFlipped: boolean}} PlaceOnShow */

/** @param {string} name @returns {PlaceOnShow | null} */
export function placeIn(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`tabuleiro.place.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {PlaceOnShow} place */
export function keepPlace(name, place) {
  try {
    if (name) sessionStorage.setItem(`tabuleiro.place.${name}`, JSON.stringify(place));
  } catch {
    // Where storage is forbidden or full, a game opens at its end.
  }
}
