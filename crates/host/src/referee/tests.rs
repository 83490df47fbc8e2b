use std::time::{Duration, Instant};

use tabuleiro_rules::{
    Game, Outcome, Reason, Setup, Side,
    Side::{Black, White},
};

use super::*;
use crate::limits;

/// A game between two people apart, with time that the test moves by hand.
struct Bench {
    referee: Referee,
    now: Instant,
}

impl Bench {
    fn chess(position: Option<&str>) -> Bench {
        let setup = Setup::new(Game::Chess);
        Bench::new(position.map_or(setup.clone(), |text| setup.position(text)))
    }

    fn new(setup: Setup) -> Bench {
        let start = setup.start().unwrap();
        let settings = serde_json::json!({
            "game": start.game(), "start": start.to_string(), "chess960": false, "by_lot": false, "seed": 0,
            "clock": {"initial": [60_000, 60_000], "increment": [2000, 2000]},
            "listed": false, "both_seats": false, "earlier_score": [0, 0], "first_version": 0,
        });
        let occupant = Occupant::Person { name: None, token_hash: String::new(), member: None };
        let seated = start.game().sides().map(|side| Event::Seated { side, occupant: occupant.clone() });
        let mut referee = Referee::replay(serde_json::from_value(settings).unwrap(), &seated).unwrap();
        let now = Instant::now();
        referee.start_clock(now);
        Bench { referee, now }
    }

    fn ask(&mut self, side: Side, command: Command) -> Result<(), Objection> {
        for event in self.referee.decide(side, command, self.now)? {
            self.referee.apply(&event).unwrap();
        }
        self.referee.start_clock(self.now);
        Ok(())
    }

    /// Each move takes five seconds.
    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.now += Duration::from_secs(5);
            self.ask(self.referee.turn(), Command::Move(text.parse().unwrap())).unwrap();
        }
    }
}

#[test]
fn a_takeback_restores_the_clocks_and_raises_the_version() {
    let mut bench = Bench::chess(None);
    bench.play("e2e4 e7e5 g1f3");
    assert_eq!(bench.referee.clocks(bench.now), Some([54_000, 57_000]));
    bench.ask(Black, Command::Offer(Offer::Takeback)).unwrap();
    assert_eq!(bench.ask(Black, Command::Accept(Offer::Takeback)), Err(Objection::NoOffer));
    bench.ask(White, Command::Accept(Offer::Takeback)).unwrap();
    assert_eq!((bench.referee.game.plies(), bench.referee.version), (1, 4));
    assert_eq!(bench.referee.clocks(bench.now), Some([57_000, 60_000]));
    assert_eq!(bench.ask(Black, Command::Offer(Offer::Takeback)), Err(Objection::NothingToTakeBack));
}

#[test]
fn a_draw_offer_outlives_its_makers_move_but_not_the_opponents() {
    let mut bench = Bench::chess(None);
    bench.ask(White, Command::Offer(Offer::Draw)).unwrap();
    bench.play("e2e4");
    assert_eq!(bench.referee.offers.draw, Some(White));
    bench.play("e7e5");
    assert_eq!(bench.ask(Black, Command::Accept(Offer::Draw)), Err(Objection::NoOffer));
}

#[test]
fn a_draw_can_be_claimed_with_the_move_that_brings_it_about() {
    let mut bench = Bench::chess(None);
    bench.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    assert_eq!(bench.ask(Black, Command::Claim(None)), Err(Objection::NoClaim));
    assert_eq!(bench.ask(Black, Command::Claim("e7e5".parse().ok())), Err(Objection::NoClaim));
    assert_eq!(bench.ask(White, Command::Claim("f6g8".parse().ok())), Err(Objection::NotYourTurn));
    bench.ask(Black, Command::Claim("f6g8".parse().ok())).unwrap();
    assert_eq!((bench.referee.outcome, bench.referee.game.plies()), (Some(Outcome::new(None, Reason::Repetition)), 8));
}

#[test]
fn a_move_after_the_flag_loses_unless_the_opponent_cannot_mate() {
    for (position, winner) in [("4k3/7p/8/8/8/8/8/Q3K3 w", Some(Black)), ("4k3/8/8/8/8/8/8/Q3K3 w", None)] {
        let mut bench = Bench::chess(Some(position));
        bench.now += Duration::from_secs(55);
        bench.play("a1b1");
        assert_eq!(
            (bench.referee.outcome, bench.referee.game.plies()),
            (Some(Outcome::new(winner, Reason::Timeout)), 0)
        );
    }
}

#[test]
fn a_game_that_reaches_the_limit_is_drawn() {
    let to_and_fro = ["a1a2", "a5b4", "a2a1", "b4a5"].map(|text| text.parse().unwrap());
    let mut bench = Bench::new(Setup::new(Game::Cruzes).first(Side::Plus));
    for played in to_and_fro.into_iter().cycle().take(limits::PLIES - 2) {
        bench.referee.apply(&Event::Moved { played, clocks: None }).unwrap();
    }
    bench.play("a2a1");
    assert_eq!(bench.referee.outcome, None);
    bench.play("b4a5");
    assert_eq!(bench.referee.outcome, Some(Outcome::new(None, Reason::MoveLimit)));
}

#[test]
fn takebacks_cannot_grow_a_game_without_bound_and_it_can_still_be_finished() {
    let mut bench = Bench::chess(None);
    let refusal = (0..limits::OTHER_EVENTS).find_map(|_| {
        bench.play("e2e4");
        let asked = bench.ask(White, Command::Offer(Offer::Takeback));
        asked.and_then(|()| bench.ask(Black, Command::Accept(Offer::Takeback))).err()
    });
    assert_eq!(refusal, Some(Objection::TooManyOffers));
    assert!(bench.referee.events < limits::OTHER_EVENTS + 5);
    bench.play("e7e5");
    bench.ask(White, Command::Resign).unwrap();
}
