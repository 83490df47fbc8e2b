// The signs that annotators put after a move, by their numbers in PGN.

/** A move has at most one of each of the first two groups. */
export const GROUPS = { move: [3, 1, 5, 6, 2, 4], position: [18, 16, 14, 10, 13, 15, 17, 19] };
export const OTHERS = [7, 22, 146, 32, 36, 40, 132, 138, 44, 140];

/** From 22 to 139, an odd number says of the second side what the even one before it says of the first. */
const SYMBOLS = new Map(
  `1 ! 2 ? 3 !! 4 ?? 5 !? 6 ?! 7 □ 8 □ 10 = 11 = 12 = 13 ∞ 14 += 15 =+ 16 ± 17 ∓ 18 +− 19 −+ 20 +− 21 −+ 22 ⨀ 26 ○ 32 ↑↑
   36 ↑ 40 → 44 =∞ 132 ⇆ 136 ⊕ 138 ⊕ 140 ∆ 141 ∇ 142 ⌓ 143 ≤ 145 RR 146 N`
    .match(/\S+\s+\S+/g)
    ?.map((pair) => pair.split(/\s+/))
    .map(([nag, symbol]) => [Number(nag), symbol]),
);

/** @param {number} nag */
export const symbolOf = (nag) => SYMBOLS.get(nag > 21 && nag < 140 ? nag - (nag % 2) : nag) ?? `$${nag}`;

/** A move's own sign, and the rest with a space before each. @param {number[]} nags */
export function written(nags = []) {
  const own = nags.find((nag) => GROUPS.move.includes(nag));
  const others = nags.filter((nag) => nag !== own).map((nag) => ` ${symbolOf(nag)}`);
  return { mark: own ? symbolOf(own) : "", signs: others.join("") };
}

/** Adds a sign in place of its rivals, or takes it off. @param {number[]} nags @param {number} nag */
export function toggled(nags, nag) {
  const rivals = Object.values(GROUPS).find((group) => group.includes(nag)) ?? [nag];
  const kept = nags.filter((each) => !rivals.includes(each));
  return nags.includes(nag) ? kept : [...kept, nag].sort((a, b) => a - b);
}
