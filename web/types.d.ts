// What the server sends, as far as the page reads it. The source is crates/host/src/protocol and src/server/page.

type Game = "chess" | "cruzes";
type Side = "white" | "black" | "plus" | "cross";
type BySide<T> = Record<string, T>;
type Outcome = { winner: Side | null; reason: string };
type Player = { name: string | null; computer: string | null; present: boolean };
type TimeControl = { initial_ms: number; increment_ms: number };

interface View {
  ply: number;
  position: string;
  turn: Side;
  move_number: number;
  size: number;
  board: Record<string, string>;
  legal: string[];
  conversions: Record<string, string[]>;
  check: string | null;
  last: { move: string; captured: string | null; converted: string[] } | null;
  points: BySide<number>;
  captured: BySide<string[]>;
  news?: string[];
}

/** What a table and a saved game have in common. */
interface Sheet {
  id: number;
  key: string;
  game: Game;
  size: number;
  chess960: boolean;
  first: Side;
  first_number: number;
  players: BySide<Player | undefined>;
  result: Outcome | null;
  ending: string | null;
}

interface State extends View, Sheet {
  code: string;
  status: "waiting" | "playing" | "over";
  version: number;
  claim: string | null;
  offers: Record<"draw" | "takeback" | "rematch", Side | null>;
  clock: BySide<number> | null;
  clock_running: boolean;
  time_control: BySide<TimeControl> | null;
  thinking: boolean;
  score: BySide<number>;
  by_lot: boolean;
  notation: string;
  seats: Side[];
  actions: string[];
  /** Sentences for whose turn it is, and for each offer. */
  standing: Record<"turn" | "draw" | "takeback" | "rematch", string>;
  news: string[];
}

type ListedGame = Pick<Sheet, "id" | "key" | "game" | "players" | "result"> & {
  code: string | null;
  networked: boolean;
  plies: number;
  updated: number;
};

interface SavedGame extends ListedGame, Sheet {
  comment: string;
  tags: Record<string, string | undefined>;
  moves: { move: string | null; notation: string; nags: number[]; comment: string; clock: number | null }[];
}

type LobbyTable = Pick<Sheet, "game" | "size" | "chess960"> & {
  code: string;
  name: string | null;
  side: Side;
  clock: TimeControl | null;
};

type Values = Record<string, { value: "win" | "draw" | "loss"; plies: number }>;

interface ReviewedMove {
  ply: number;
  side: Side;
  number: number;
  move: string;
  best: string;
  judgement: "inaccuracy" | "mistake" | "blunder" | null;
  mark: string;
  /** White's or plus's, after the move. */
  chances: number;
  drop: number;
  line: string[];
  notation: string;
  line_notation: string[];
  explanation: string | null;
}
type Reviewed = { accuracy: BySide<number>; moves: ReviewedMove[] };

/** Where other moves lead. `setup` is the part of a `create` request that plays on from there. */
type Branch = { view: View; notation: string[]; result: Outcome | null; setup: object };

interface Opinion {
  chances: number;
  exact: boolean;
  forced: { winner: Side; plies: number } | null;
  line: string[];
  notation: string[];
  values?: Values;
}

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

type Welcome = { owner: boolean; engines: string[] };

type Update =
  | ({ type: "state" } & State)
  | ({ type: "view" } & View)
  | ({ type: "welcome" } & Welcome)
  | { type: "seat"; code: string; side: Side; token: string }
  | { type: "error"; error: string; message: string }
  | { type: "lobby"; tables: LobbyTable[] }
  | { type: "hint"; version: number; move: string; notation: string }
  | { type: "values"; version: number; moves: Values }
  // The link's own word for its loss.
  | { type: "lost" };
