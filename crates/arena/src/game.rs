//! One game of a tournament. A player that fails loses it, and nothing worse happens.

use std::{
    sync::atomic::Ordering,
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tabuleiro_engine::{Choice, Computer, ComputerError, ProgramError, Thinking};
use tabuleiro_files::{date_of, record_of_played};
use tabuleiro_host::{
    Bout, Refusal, Token,
    protocol::{Request, Update},
    store::Played,
};
use tabuleiro_rules::{Letters, Outcome, Side, pgn::Record};
use tabuleiro_words::{into_update, say};

use super::{
    Plan, Tournament,
    bot::{Bot, Wire},
    fault::Fault,
    plan::{Kind, Pairing},
};

/// Messages that a bot may send in one turn without moving.
const CHATTER: usize = 200;
/// Added to a bot's time for its first move, since it has to start up.
const START_UP: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub number: usize,
    /// By side.
    pub players: [usize; 2],
    pub result: Outcome,
    /// Who did what wrong, and the end of its error output.
    pub fault: Option<(Side, Fault)>,
    pub error_output: String,
    pub pgn: String,
}

enum Seat {
    Computer(Box<Computer>),
    Bot(Box<dyn Wire>),
    /// It is not there, and loses when its turn comes: why, and the end of its error output.
    Absent(Fault, String),
}

struct Game<'a> {
    tournament: &'a Tournament,
    plan: &'a Plan,
    pairing: Pairing,
    bout: Bout,
    seats: [Seat; 2],
    /// What else explains a fault in this turn: a dead engine's error output, or the last error that a bot was sent.
    last_words: String,
}

/// `None` if the tournament was stopped first.
pub(crate) fn play(
    tournament: &Tournament,
    plan: &Plan,
    names: &[String],
    pairing: Pairing,
) -> Result<Option<Finished>, Refusal> {
    let names = pairing.players.map(|player| names[player].as_str());
    let start = plan.start(pairing.round)?;
    let public = plan.public(tournament.context.language).names();
    let bout = Bout::new(
        &start,
        pairing.players.map(|player| public[player].as_str()),
        tournament.code,
        pairing.number as i64,
    )?;
    let seats = [seat(tournament, plan, &bout, pairing, 0)?, seat(tournament, plan, &bout, pairing, 1)?];
    let mut game = Game { tournament, plan, pairing, bout, seats, last_words: String::new() };
    let first_ply = game.bout.game().plies();
    let mut fault = None;
    let mut error_output = String::new();

    while game.bout.outcome().is_none() {
        let turn = game.bout.game().position().turn();
        game.last_words.clear();
        game.bout.start_clock();
        game.show();
        fault = game.take_turn(turn, game.bout.game().plies() < first_ply + 2).err().map(|fault| (turn, fault));
        if tournament.stop.load(Ordering::Relaxed) {
            return Ok(None);
        }
        if fault.is_some() {
            game.bout.forfeit();
            error_output = (game.seats[turn.index()].error_output() + &game.last_words).trim().to_owned();
        }
        thread::sleep(tournament.pace);
    }
    game.show();

    let result = game.bout.outcome().ok_or(Refusal::Internal)?;
    let record = record(tournament, pairing, names, &game.bout.into_played(), result, fault.as_ref());
    Ok(Some(Finished {
        number: pairing.number,
        players: pairing.players,
        result,
        fault,
        error_output,
        pgn: record.write(Letters::English),
    }))
}

fn seat(tournament: &Tournament, plan: &Plan, bout: &Bout, pairing: Pairing, side: usize) -> Result<Seat, Refusal> {
    let start = &bout.game().positions()[0];
    let player = pairing.players[side];
    let context = &tournament.context;
    let wire: Result<Box<dyn Wire>, _> = match tournament.players.get(player).map(|player| &player.kind) {
        Some(Kind::Computer(strength)) => {
            let seed = fastrand::Rng::with_seed(plan.seed ^ (2 * pairing.number + side) as u64).u64(..);
            return Ok(Seat::Computer(Box::new(Computer::new(
                strength.clone(),
                start,
                seed,
                context.folder().ok().as_deref(),
            )?)));
        }
        Some(Kind::Bot(words)) => {
            let deadline = Instant::now() + plan.rules.move_time + START_UP;
            Bot::start(words, &plan.code, context.language, deadline, &tournament.stop).map(|bot| Box::new(bot) as _)
        }
        None => match tournament.remote(player).filter(|remote| remote.is_here()) {
            Some(remote) => Ok(Box::new(remote)),
            None => return Ok(Seat::Absent(Fault::Absent, String::new())),
        },
    };
    Ok(wire.map_or_else(Seat::not_started, |mut wire| {
        wire.send(&Update::Seat { code: plan.code.clone(), side: start.game().sides()[side], token: Token::new("") });
        Seat::Bot(wire)
    }))
}

impl Seat {
    fn not_started(error: ProgramError) -> Seat {
        let fault = Fault::from(&error);
        Seat::Absent(fault, if let ProgramError::Died(output) = error { output } else { String::new() })
    }

    fn error_output(&self) -> String {
        match self {
            Seat::Bot(wire) => wire.error_output(),
            Seat::Absent(_, output) => output.clone(),
            Seat::Computer(_) => String::new(),
        }
    }
}

impl Game<'_> {
    /// A state costs more than a random move, so none is made unless someone will read it.
    fn show(&mut self) {
        if self.plan.rules.is_open || self.seats.iter().any(|seat| matches!(seat, Seat::Bot(_))) {
            let states = self.bout.states();
            self.tournament.show_live(self.pairing, &states[0].table);
            for (seat, state) in self.seats.iter_mut().zip(states) {
                if let Seat::Bot(wire) = seat {
                    wire.send(&Update::State(state));
                }
            }
        }
    }

    /// `Err` says why the player loses.
    fn take_turn(&mut self, side: Side, is_first: bool) -> Result<(), Fault> {
        let computer = match &mut self.seats[side.index()] {
            Seat::Computer(computer) => computer,
            Seat::Bot(_) => return self.hear_bot(side, is_first),
            Seat::Absent(fault, _) => return Err(fault.clone()),
        };
        match computer.choose(Thinking {
            game: self.bout.game(),
            time: self.bout.time_left(),
            stop: &self.tournament.stop,
        }) {
            Ok(Choice::Move(next)) => self.bout.play(next).map_err(|_| Fault::CouldNotGoOn),
            Ok(Choice::ClaimDraw) => Err(Fault::CouldNotGoOn),
            Err(ComputerError::Program(_, ProgramError::Died(output))) => {
                self.last_words = output;
                Err(Fault::Died)
            }
            Err(error) => Err(Fault::from(&error)),
        }
    }

    fn hear_bot(&mut self, side: Side, is_first: bool) -> Result<(), Fault> {
        let language = self.tournament.context.language;
        let plies = self.bout.game().plies();
        let allowed = self.plan.rules.move_time + if is_first { START_UP } else { Duration::ZERO };
        let deadline = self.bout.flag_falls_at().unwrap_or(Instant::now() + allowed);
        for _ in 0..CHATTER {
            let Seat::Bot(wire) = &mut self.seats[side.index()] else { break };
            let answer = match wire.receive(deadline, &self.tournament.stop).map_err(|error| Fault::from(&error))? {
                Err(error) => *error,
                // It was seated before it could ask.
                Ok(Request::Create(_) | Request::Join { .. } | Request::Resume { .. } | Request::Hello(_)) => continue,
                Ok(Request::Ping) => Update::Pong,
                Ok(request) => match (self.bout.ask(side, request.clone()), request) {
                    (Ok(None), _) if self.bout.game().plies() > plies || self.bout.outcome().is_some() => return Ok(()),
                    (Ok(None), _) => Update::State(self.bout.states()[side.index()].clone()),
                    (Ok(Some(update)), _) => update,
                    (Err(Refusal::Move(_)), Request::Move(tried)) => {
                        return Err(Fault::illegal_move(&tried.text));
                    }
                    (Err(refusal), _) => into_update(Err(refusal), language),
                },
            };
            if let Update::Error { message, .. } = &answer {
                self.last_words = format!("\n{}", say!(language, "arena-last-told", message = message));
            }
            wire.send(&answer);
        }
        Err(Fault::Flooded)
    }
}

fn record(
    tournament: &Tournament,
    pairing: Pairing,
    names: [&str; 2],
    played: &Played,
    result: Outcome,
    fault: Option<&(Side, Fault)>,
) -> Record {
    let mut record = record_of_played(played, Some(result));
    record.set_tag("Event", &say!(tournament.context.language, "arena-event"));
    record.set_tag("Date", &date_of(chrono::Utc::now().timestamp_millis(), "%Y.%m.%d"));
    record.set_tag("Round", &format!("{}.{}", pairing.round + 1, pairing.number));
    record.set_tag("White", names[0]);
    record.set_tag("Black", names[1]);
    if let Some((culprit, fault)) = fault {
        note_fault(&mut record, &fault.explain(names[culprit.index()], tournament.context.language));
    }
    record
}

/// Says after the last move why the game ends there.
pub fn note_fault(record: &mut Record, why: &str) {
    let line = record.main_line_mut();
    let is_placed = line.plies_mut().next_back().map(|last| last.add_comment(why)).is_some();
    if !is_placed {
        line.add_comment(why);
    }
}
