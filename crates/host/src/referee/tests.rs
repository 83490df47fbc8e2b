use tabuleiro_rules::{
    Game, Reason,
    Side::{Black, White},
};

use super::*;
use crate::{
    Code, Refusal, Token,
    opening::Opening,
    protocol::{Create, TimeControl},
    store::Store,
};

/// A game between two people apart, with time that the test moves by hand.
struct Bench {
    referee: Referee,
    now: Instant,
}

fn opening(create: Create) -> Opening {
    let clock = Some(TimeControl { initial_ms: 60_000, increment_ms: 2000 });
    let token = Token::new("secret");
    let (mut opening, _) = Opening::create(&Create { clock, ..create }, &token).unwrap();
    if let Some(side) = opening.referee.free_side() {
        opening.events.push(Event::Seated { side, occupant: Occupant::person(Some("Bia"), &token).unwrap() });
        opening.referee.apply(opening.events.last().unwrap()).unwrap();
    }
    opening
}

impl Bench {
    fn chess(position: Option<&str>) -> Bench {
        let referee = opening(Create { position: position.map(str::to_owned), ..Create::new(Game::Chess) }).referee;
        let mut bench = Bench { referee, now: Instant::now() };
        bench.referee.start_clock(bench.now);
        bench
    }

    fn ask(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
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
    assert_eq!(bench.ask(Black, Command::Accept(Offer::Takeback)), Err(Refusal::NoOffer));
    bench.ask(White, Command::Accept(Offer::Takeback)).unwrap();
    assert_eq!((bench.referee.notation.as_str(), bench.referee.version), ("e4", 4));
    assert_eq!(bench.referee.clocks(bench.now), Some([57_000, 60_000]));
    assert_eq!(bench.ask(Black, Command::Offer(Offer::Takeback)), Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_draw_offer_outlives_its_makers_move_but_not_the_opponents() {
    let mut bench = Bench::chess(None);
    bench.ask(White, Command::Offer(Offer::Draw)).unwrap();
    bench.play("e2e4");
    assert_eq!(bench.referee.offers.draw, Some(White));
    bench.play("e7e5");
    assert_eq!(bench.ask(Black, Command::Accept(Offer::Draw)), Err(Refusal::NoOffer));
}

#[test]
fn a_draw_can_be_claimed_with_the_move_that_brings_it_about() {
    let mut bench = Bench::chess(None);
    bench.play("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    assert_eq!(bench.ask(Black, Command::Claim(None)), Err(Refusal::NoClaim));
    assert_eq!(bench.ask(Black, Command::Claim("e7e5".parse().ok())), Err(Refusal::NoClaim));
    assert_eq!(bench.ask(White, Command::Claim("f6g8".parse().ok())), Err(Refusal::NotYourTurn));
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
    let moves = to_and_fro.into_iter().cycle().take(crate::limits::PLIES - 2).collect();
    let create = Create { first: Some(Side::Plus), moves: Some(moves), ..Create::new(Game::Cruzes) };
    let mut bench = Bench { referee: opening(create).referee, now: Instant::now() };
    bench.play("a2a1");
    assert_eq!(bench.referee.outcome, None);
    bench.play("b4a5");
    assert_eq!(bench.referee.outcome, Some(Outcome::new(None, Reason::MoveLimit)));
}

#[test]
fn a_rematch_swaps_players_and_keeps_the_score() {
    let mut bench = Bench::chess(None);
    bench.ask(Black, Command::Resign).unwrap();
    let next = Opening::rematch(&bench.referee).unwrap().referee;
    assert_eq!((next.name(White), next.score(White), next.score(Black)), (Some("Bia"), 0, 2));
}

#[test]
fn replaying_stored_events_gives_the_live_state() {
    let folder = tempfile::tempdir().unwrap();
    let mut dice = fastrand::Rng::with_seed(5);
    let store = Store::open(folder.path()).unwrap().into_owner().unwrap();
    let library = Store::open(folder.path()).unwrap();
    for round in 0..30 {
        let Opening { mut referee, events } =
            opening(Create { seed: Some(round), ..Create::new(Game::ALL[round as usize % 2]) });
        let mut now = Instant::now();
        let id = store.commit(|batch| {
            let id = batch.insert(Code::random().unwrap(), &referee, &events)?;
            for _ in 0..dice.usize(..300) {
                referee.start_clock(now);
                now += Duration::from_millis(dice.u64(..2500));
                let offer = [Offer::Draw, Offer::Takeback, Offer::Takeback, Offer::Rematch][dice.usize(..4)];
                let others =
                    [Command::Offer(offer), Command::Accept(offer), Command::Decline(offer), Command::Claim(None)];
                let next = dice.choice(referee.game.legal_moves()).filter(|_| dice.u8(..4) > 0);
                let command = next.map_or(others[dice.usize(..4)], Command::Move);
                let events = referee.decide(referee.sides()[dice.usize(..2)], command, now).unwrap_or_default();
                batch.append(id, &referee, &events)?;
                events.iter().try_for_each(|event| referee.apply(event))?;
            }
            let pause = Vec::from_iter(referee.pause(now));
            batch.append(id, &referee, &pause)?;
            pause.iter().try_for_each(|event| referee.apply(event)).map(|()| id)
        });
        let id = id.unwrap();
        assert_eq!(store.claim(id).unwrap(), referee);
        let summary = library.summary(id).unwrap();
        let live = (referee.game.plies(), referee.game.position().to_string(), referee.outcome);
        assert_eq!((summary.plies, summary.position, summary.result), live);
    }
}
