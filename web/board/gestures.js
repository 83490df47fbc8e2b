// Turns mouse, touch and keys on a board into three things: a square is chosen, a piece is dropped, or neither.

/**
 * @typedef {object} Hand
 * @property {(square: string) => void} choose A click, a tap or Enter.
 * @property {(square: string) => boolean} lift Whether a press here picks a piece up.
 * @property {(from: string, to: string | null) => void} drop
 * @property {(square: string | null) => void} point The square under the pointer or the keyboard's cursor.
 * @property {() => void} cancel
 */

/** Pixels that a press may wander and still be a click. */
const SLACK = 5;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./board.js").Board} board @param {Hand} hand */
export function followPointer(board, hand) {
  /** @type {{square: string, x: number, y: number, isLifted: boolean, isDragged: boolean, wasSelected: boolean} | null} */
  let press = null;
  const abandon = () => {
    if (press) board.pieces.release(press.square);
    press = null;
  };

  board.grid.addEventListener("pointerdown", (event) => {
    const square = board.squareUnder(event);
    abandon();
    if (!square || !event.isPrimary || event.button !== 0) return;
    const wasSelected = board.cell(square)?.classList.contains("selected") ?? false;
    const isLifted = hand.lift(square);
    // A finger may be starting to scroll, so it chooses only when it lifts.
    if (!isLifted && event.pointerType === "mouse") return hand.choose(square);
    press = { square, x: event.clientX, y: event.clientY, isLifted, isDragged: false, wasSelected };
    if (isLifted) board.grid.setPointerCapture(event.pointerId);
  });
  board.grid.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    hand.point(board.squareUnder(event));
    if (!press?.isLifted) return;
    press.isDragged ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLACK;
    const within = (/** @type {number} */ n) => Math.max(0, Math.min(board.size - 1, n - 0.5));
    if (press.isDragged) board.pieces.hold(press.square, board.spotUnder(event).map(within));
  });
  board.grid.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const [{ square, isLifted, wasSelected }, end] = [press, board.squareUnder(event)];
    if (isLifted && end !== square) hand.drop(square, end);
    else if (end === square && (!isLifted || wasSelected)) hand.choose(square);
    abandon();
  });
  board.grid.addEventListener("pointercancel", abandon);
  board.grid.addEventListener("pointerleave", () => hand.point(null));
  board.grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (press?.isLifted && event.button !== 2) return;
    abandon();
    hand.cancel();
  });
  // The mouse takes no focus, so that the arrow keys go on stepping through the moves.
  board.grid.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {import("./board.js").Board} board @param {Hand} hand */
export function followKeys(board, hand) {
  const squareOf = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).dataset.square;
  board.grid.addEventListener("keydown", (event) => {
    const [square, step] = [squareOf(event), STEPS[event.key]];
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const [x, y] = board.spotOf(square);
      const next = board.squareAtSpot(x + step[0], y + step[1]) ?? square;
      board.cell(square)?.removeAttribute("tabindex");
      board.cell(next)?.setAttribute("tabindex", "0");
      board.cell(next)?.focus();
      hand.point(next);
    } else if (event.key === "Enter" || event.key === " ") hand.choose(square);
    else if (event.key === "Escape") hand.cancel();
    else return;
    event.preventDefault();
  });
  // A screen reader's click comes with no press.
  board.grid.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (square && event.detail === 0) hand.choose(square);
  });
}
