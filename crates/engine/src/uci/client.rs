//! Another engine, as an client.

use std::time::{Duration, Instant};

use tabuleiro_rules::Move;

use crate::{CommandLine, ComputerError, Interrupt, Program, ProgramError, Thinking, TimeLeft};

/// For each move of a game without clocks.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// How long past its time an engine may stay silent before it counts as hung.
const GRACE: Duration = Duration::from_secs(5);
/// How long an engine may take to load: a large network comes slowly from an old disk.
const LOADING: Duration = Duration::from_secs(30);

pub(crate) struct Client {
    name: String,
    program: Program,
    /// A search was called off, and its `bestmove` has yet to be thrown away.
    owes_move: bool,
}

/// How long an engine may think before it is told to move. On a clock, how it spends its time is its own business.
fn patience(time: Option<TimeLeft>, side: usize) -> Duration {
    time.map_or(MOVE_TIME * 2, |time| time.clocks[side])
}

impl Client {
    pub(crate) fn start(command: &CommandLine, chess960: bool, stop: &dyn Interrupt) -> Result<Client, ComputerError> {
        let program =
            Program::start(&command.words(), &[]).map_err(|error| ComputerError::Program(command.name(), error))?;
        let client = Client { name: command.name(), program, owes_move: false };
        let mut knows_chess960 = false;
        client.program.send("uci");
        client.wait_for("uciok", LOADING, stop, |line| knows_chess960 |= line.contains("UCI_Chess960"))?;
        if chess960 && !knows_chess960 {
            return Err(ComputerError::NoChess960);
        } else if chess960 {
            client.program.send("setoption name UCI_Chess960 value true");
        }
        client.program.send("ucinewgame");
        client.program.send("isready");
        client.wait_for("readyok", LOADING, stop, |_| {})?;
        Ok(client)
    }

    /// The engine gets the whole history each time, which is how it knows of repetitions and takebacks.
    pub(crate) fn best_move(&mut self, Thinking { game, time, stop }: Thinking<'_>) -> Result<Move, ComputerError> {
        if self.owes_move {
            self.wait_for("bestmove", GRACE, stop, |_| {})?;
        }
        let start = &game.positions()[0];
        let turn = game.position().turn().index();
        let is_usual = tabuleiro_rules::Setup::new(start.game()).start().is_ok_and(|usual| usual == *start);
        let from = if is_usual { "startpos".to_owned() } else { format!("fen {start}") };
        let moves: String = game.changes().iter().map(|change| format!(" {}", change.played())).collect();
        self.program.send(&format!("position {from}{}{moves}", if moves.is_empty() { "" } else { " moves" }));
        self.program.send(&time.map_or(format!("go movetime {}", MOVE_TIME.as_millis()), |time| {
            let [white, black] = time.clocks.map(|left| left.as_millis());
            let [white_gain, black_gain] = time.increments.map(|gain| gain.as_millis());
            format!("go wtime {white} btime {black} winc {white_gain} binc {black_gain}")
        }));

        self.owes_move = true;
        let answer = match self.wait_for("bestmove", patience(time, turn), stop, |_| {}) {
            Err(ComputerError::Program(_, ProgramError::Silent | ProgramError::Stopped)) => {
                self.program.send("stop");
                self.wait_for("bestmove", GRACE, stop, |_| {})?
            }
            answer => answer?,
        };
        self.owes_move = false;
        let text = answer.split_whitespace().nth(1).unwrap_or_default();
        let legal = text.parse().ok().and_then(|next| game.position().play(next).ok());
        legal
            .map(|(_, change)| change.played())
            .ok_or_else(|| ComputerError::IllegalMove(self.name.clone(), text.to_owned()))
    }

    /// The line that starts with this word. `other` sees those before it.
    fn wait_for(
        &self,
        word: &str,
        patience: Duration,
        stop: &dyn Interrupt,
        mut other: impl FnMut(&str),
    ) -> Result<String, ComputerError> {
        let deadline = Instant::now() + patience;
        loop {
            let line = self
                .program
                .receive(deadline, stop)
                .map_err(|error| ComputerError::Program(self.name.clone(), error))?;
            if line.split_whitespace().next() == Some(word) {
                return Ok(line);
            }
            other(&line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_may_use_all_of_a_long_clock() {
        let time = TimeLeft { clocks: [60, 5400].map(Duration::from_secs), increments: [Duration::from_secs(30); 2] };
        assert_eq!(patience(Some(time), 1), Duration::from_secs(5400));
    }
}
