//! How a computer behaves towards a person: when it hesitates, resigns, or takes a draw.

use std::time::Duration;

use tabuleiro_rules::{Match, Move, Position, Role, Side};

use crate::{Analyser, Choice, Computer, ComputerError, Interrupt, Score, Strength, Thinking, human};

/// From this rating a player has no need to practise mating.
const STRONG: u16 = 1300;
/// Before this many plies it is too early to resign, or to agree a draw in a level game.
const EARLY: usize = 30;
/// In centipawns.
const HOPELESS: i32 = -800;
/// A mate within this many plies is left for the opponent to enjoy.
const NEAR_MATE: u32 = 4;
/// The nodes of a first glance, and of a look at how things stand.
const GLANCE: u64 = 200;
const LOOK: u64 = 4000;
const LONGEST_HESITATION: Duration = Duration::from_millis(2500);
/// Hesitating never takes a clock below this.
const RESERVE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Manners {
    pub strength: Strength,
    /// The person's rating, if it is known.
    pub opponent: Option<u16>,
    pub is_helped: bool,
    /// A position that was set up is there to be played out, and has no opening.
    pub is_set_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    Move(Move),
    ClaimDraw,
    Resign,
}

impl Manners {
    /// Resigns a hopeless game against a strong player. Anyone else may deliver mate, however long they look for it.
    pub fn choose(&self, computer: &mut Computer, thinking: Thinking<'_>) -> Result<Conduct, ComputerError> {
        let position = thinking.game.position();
        let is_behind = is_far_behind(position, position.turn());
        if is_behind && !self.faces_strong_player() {
            return computer.play(thinking).map(Conduct::Move);
        } else if is_behind && self.strength != Strength::Random && is_hopeless(thinking.game, thinking.stop) {
            return Ok(Conduct::Resign);
        }
        Ok(match computer.choose(thinking)? {
            Choice::Move(next) => Conduct::Move(next),
            Choice::ClaimDraw => Conduct::ClaimDraw,
        })
    }

    /// Accepts when it stands worse, and in a level game that has had its chance.
    pub fn accepts_draw(&self, computer: &Computer, thinking: Thinking<'_>, side: Side) -> bool {
        let game = thinking.game;
        let is_early = !self.is_set_up && game.plies() < EARLY && game.claim().is_none();
        (!is_early || is_far_behind(game.position(), side)) && !computer.stands_better(thinking, side)
    }

    /// How much longer than usual a person would take over this move. It stays well within the clock.
    pub fn hesitation(&self, thinking: Thinking<'_>) -> Duration {
        let game = thinking.game;
        if self.strength == Strength::Random || game.legal_moves().len() < 2 {
            return Duration::ZERO;
        }
        let rating = self.strength.rating().unwrap_or(*Strength::RATINGS.end());
        let difficulty = match human::doubt(game, rating) {
            Some(bits) => ((bits - 1.5) / 2.5).clamp(0.0, 1.0),
            None => surprise(game, thinking.stop),
        };
        let is_opening = !self.is_set_up && game.plies() < 12;
        let wanted = LONGEST_HESITATION.mul_f32(difficulty * difficulty) / if is_opening { 4 } else { 1 };
        let side = game.position().turn().index();
        thinking.time.map_or(wanted, |time| wanted.min(time.clocks[side].saturating_sub(RESERVE) / 40))
    }

    /// Whoever has outplayed a strong computer with no help is strong too.
    fn faces_strong_player(&self) -> bool {
        let is_strong =
            self.strength != Strength::Random && self.strength.rating().is_none_or(|rating| rating >= STRONG);
        !self.is_set_up && !self.is_helped && (is_strong || self.opponent >= Some(STRONG))
    }
}

/// Whether a side lacks a tenth of all the material on the board, and more than a pawn.
pub fn is_far_behind(position: &Position, side: Side) -> bool {
    let mut points = [0; 2];
    for (_, piece) in position.pieces() {
        points[piece.side().index()] += piece.role().map_or(1, Role::points);
    }
    let (ours, theirs) = (points[side.index()], points[side.opponent().index()]);
    theirs.saturating_sub(ours) >= ((ours + theirs) / 10).max(2)
}

fn look(game: &Match, nodes: u64, stop: &dyn Interrupt) -> Score {
    Analyser::new(nodes, None).without_solution().analyse(game, None, stop).score
}

/// It was lost at its last turn too, so the opponent has shown that they can keep what they won.
fn is_hopeless(game: &Match, stop: &dyn Interrupt) -> bool {
    let is_lost = |game: &Match| match look(game, LOOK, stop) {
        Score::LossIn(plies) => plies > NEAR_MATE,
        score => score.rank() <= HOPELESS,
    };
    let mut earlier = game.clone();
    game.plies() >= EARLY && is_lost(game) && earlier.undo().and(earlier.undo()).is_some() && is_lost(&earlier)
}

/// From 0 to 1, for a game with no model of people: a position is hard if it is not what it seems at a glance.
fn surprise(game: &Match, stop: &dyn Interrupt) -> f32 {
    let [first, second] = [GLANCE, LOOK].map(|nodes| look(game, nodes, stop).rank().clamp(-1000, 1000));
    (first.abs_diff(second) as f32 / 500.0).min(1.0)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tabuleiro_rules::{Game, Letters, Setup};

    use super::*;
    use crate::TimeLeft;

    static GO_ON: AtomicBool = AtomicBool::new(false);
    /// Black is left with a rook and a knight against everything.
    const ROUT: &str = "e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2 Bh3 Nxh3 e5 Bxb7 Ba3 Bxa8 c6 bxa3 Ne7 O-O O-O d3 a6 Be3 h6 Qd2 Kh7 \
                        Rab1 Kg8 a4 Kh7 a5 Kg8 Rfe1";
    const MIDDLEGAME: &str = "d4 d5 c4 e6 Nc3 Nf6 Nf3 Be7 Bf4 O-O e3 Nbd7 Qc2 c6 h3 a6 Rd1 h6 a3 Re8";

    fn after(moves: &str) -> Match {
        let mut game = Match::new(Setup::new(Game::Chess).start().unwrap());
        for text in moves.split_whitespace() {
            game.play(game.position().read_move(text, Letters::English).unwrap()).unwrap();
        }
        game
    }

    fn of(rating: u16) -> Manners {
        Manners { strength: Strength::Rated(rating), opponent: None, is_helped: false, is_set_up: false }
    }

    fn thinking(game: &Match) -> Thinking<'_> {
        Thinking { game, time: None, stop: &GO_ON }
    }

    fn computer(manners: &Manners, game: &Match) -> Computer {
        Computer::new(manners.strength.clone(), game.position(), 1, None).unwrap()
    }

    fn conduct(manners: &Manners, game: &Match) -> Conduct {
        manners.choose(&mut computer(manners, game), thinking(game)).unwrap()
    }

    #[test]
    fn it_resigns_only_a_hopeless_game_and_only_to_a_strong_player() {
        let (lost, level) = (after(ROUT), after(MIDDLEGAME));
        for (manners, resigns) in [
            (of(1700), true),
            (Manners { opponent: Some(1500), ..of(700) }, true),
            (Manners { opponent: Some(800), ..of(700) }, false),
            (of(700), false),
            (Manners { is_helped: true, ..of(1700) }, false),
            (Manners { is_set_up: true, ..of(1700) }, false),
        ] {
            assert_eq!(conduct(&manners, &lost) == Conduct::Resign, resigns, "{manners:?}");
            assert!(matches!(conduct(&manners, &level), Conduct::Move(_)));
        }
    }

    #[test]
    fn it_claims_no_draw_while_a_beginner_looks_for_the_mate() {
        let game = Match::new(Setup::new(Game::Chess).position("8/8/3k4/8/8/8/8/Q3K3 b - - 100 90").start().unwrap());
        assert!(game.claim().is_some());
        assert!(matches!(conduct(&of(400), &game), Conduct::Move(_)));
        assert_eq!(conduct(&of(2000), &game), Conduct::ClaimDraw);
    }

    #[test]
    fn it_takes_a_draw_when_it_is_worse_or_a_level_game_has_run_its_course() {
        let accepts = |manners: &Manners, game: &Match, side| {
            manners.accepts_draw(&computer(manners, game), thinking(game), side)
        };
        assert!(!accepts(&of(1000), &after("e4 e5"), Side::Black));
        assert!(accepts(&of(1000), &after("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2"), Side::Black));
        assert!(accepts(&of(1000), &after(ROUT), Side::Black));
        assert!(!accepts(&of(1000), &after(ROUT), Side::White));
        let rooks = Match::new(Setup::new(Game::Chess).position("r3k3/8/8/8/8/8/8/1R2K3 w - -").start().unwrap());
        assert!(accepts(&Manners { is_set_up: true, ..of(1000) }, &rooks, Side::Black));
    }

    #[test]
    fn it_hesitates_over_a_wide_choice_but_not_over_a_recapture_nor_short_of_time() {
        let (hard, obvious) = (after(MIDDLEGAME), after(&format!("{MIDDLEGAME} cxd5 exd5 Bd3 Bd6 O-O Bxf4")));
        let manners = of(1400);
        assert!(manners.hesitation(thinking(&hard)) > Duration::from_millis(500));
        assert!(manners.hesitation(thinking(&obvious)) < Duration::from_millis(100));

        let mut left = Duration::from_secs(60);
        for _ in 0..300 {
            let time = Some(TimeLeft { clocks: [left; 2], increments: [Duration::ZERO; 2] });
            left -= manners.hesitation(Thinking { time, ..thinking(&hard) });
        }
        assert!((RESERVE..RESERVE * 2).contains(&left), "{left:?}");
    }
}
