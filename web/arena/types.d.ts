// What crates/server/src/page/arena.rs sends.

type Standing = Record<"games" | "score" | "rating" | "margin", number> & { name: string; against: (number | null)[] };
type FinishedGame = { number: number; key: string; names: string[]; result: Outcome; why: string; forfeit: boolean };
type ArenaResults = { standings: Standing[]; games: FinishedGame[]; more: boolean };
type LiveGame = {
  version: number;
  number: number;
  names: string[];
  clock: BySide<number> | null;
  view: Pick<View, "size" | "board" | "last" | "check" | "turn">;
};

interface Arena {
  code: string;
  game: Game;
  chess960: boolean | null;
  size: number | null;
  clock: TimeControl | null;
  port: number;
  begun: boolean;
  entered: string[];
  done: number;
  total: number;
  playing: number;
  live: LiveGame[];
  /** `null` when they are still those of the `version` that was asked with. */
  results: ArenaResults | null;
  version: string;
}
