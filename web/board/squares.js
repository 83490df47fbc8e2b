// Names of squares and moves. Files are a to z, then aa, ab and so on; files and ranks count from 0 here.

/** @param {number} file @returns {string} */
export const fileName = (file) =>
  (file < 26 ? "" : fileName(Math.floor(file / 26) - 1)) + String.fromCharCode(97 + (file % 26));

/** @param {number} file @param {number} rank */
export const squareAt = (file, rank) => `${fileName(file)}${rank + 1}`;

/** @param {string} square @returns {[file: number, rank: number]} */
export function placeOf(square) {
  const letters = square.replace(/\d+/, "");
  const file = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return [file, Number(square.slice(letters.length)) - 1];
}

/** @param {string} move In coordinates, such as `e7e8q`. */
export function partsOf(move) {
  const [, from, to, promotion] = /^([a-z]+\d+)([a-z]+\d+)([a-z]?)$/.exec(move) ?? [];
  return { from, to, promotion };
}
