//! `puzzles solve`: puzzles by typed lines, with the rating, streak and repeats that the page has.

use std::{io::Write, time::UNIX_EPOCH};

use fastrand::Rng;
use tabuleiro_console::{
    draw_view,
    front::{self, Look, Pieces},
};
use tabuleiro_files::Context;
use tabuleiro_host::{
    protocol::View,
    store::{Learner, Store, StoreError},
};
use tabuleiro_puzzles::{Answer, JudgeError, Library, Puzzle, Theme};
use tabuleiro_rules::{Game, Match, Move, MoveError};
use tabuleiro_training::{Attempt, Request, Topic, Training, Verdict};
use tabuleiro_words::{Failure, Language, review::numbered, say};

use super::stepper::{ask, wrap};

pub struct Solve {
    /// Unless it is named, the first that has the theme.
    pub game: Option<Game>,
    pub theme: Option<Theme>,
    pub seed: Option<u64>,
    pub pieces: Option<Pieces>,
}

/// It ends with the input. A puzzle that is left unfinished is there the next time.
pub fn solve_puzzles(asked: &Solve, context: &Context) -> Result<(), Failure> {
    let (folder, language) = (context.folder()?, context.language);
    let store = Store::open(&folder).map_err(|error| context.store_failure(&error))?;
    let solver = Solver { store, library: Library::new(Some(&folder)), look: Look::of_terminal(asked.pieces), context };
    let mut dice = asked.seed.map_or_else(Rng::new, Rng::with_seed);
    let topic = asked.theme.map_or(Topic::Mixed, Topic::Theme);
    let has_theme = |&game: &Game| solver.library.themes(game).iter().any(|&(theme, _)| Some(theme) == asked.theme);
    let game = asked.game.or_else(|| Game::ALL.iter().copied().find(has_theme)).unwrap_or(Game::ALL[0]);
    let mut request = Request { game, topic, offset: 0, instead_of: None };
    loop {
        let attempt = solver.train(|training| training.next(&solver.library, &request, &mut dice))?;
        let attempt = attempt.ok_or_else(|| Failure::Because(say!(language, "puzzle-none")))?;
        if request.instead_of.replace(attempt.id).is_none() {
            solver.tell(&solver.help(game))?;
        }
        if !solver.solve(attempt)? {
            return Ok(());
        }
    }
}

struct Solver<'a> {
    store: Store,
    library: Library,
    look: Look,
    context: &'a Context,
}

impl Solver<'_> {
    /// False once the solver leaves.
    fn solve(&self, mut attempt: Attempt) -> Result<bool, Failure> {
        let (language, id, puzzle) = (self.context.language, attempt.id, attempt.puzzle.clone());
        let (task, mut refuted) = (self.task(&puzzle), None::<Vec<Move>>);
        self.show(&puzzle, &attempt.work.moves, &task)?;
        while !attempt.is_over {
            let Some(typed) = ask("> ")? else { return Ok(false) };
            let (so_far, step) = (attempt.work.moves.clone(), attempt.work.hint + 1);
            let says = |key| Language::any_calls(key, &typed);
            let changed = if says("word-quit") {
                return Ok(false);
            } else if says("word-hint") {
                let changed = self.train(|training| training.hint(id, so_far.len(), step))?;
                self.tell(&puzzle.hint(&so_far, step, language).map(|hint| hint.text).unwrap_or_default())?;
                changed
            } else if says("puzzle-word-solution") || says("word-resign") {
                self.train(|training| training.give_up(id))?
            } else if let Some(line) = refuted.as_ref().filter(|_| says("puzzle-word-why")) {
                self.show(&puzzle, line, &say!(language, "puzzle-why-shown"))?;
                None
            } else if let Some(answer) = self.read(&puzzle, &so_far, typed.trim())? {
                let changed = self.train(|training| training.record(id, so_far.len(), &answer))?;
                refuted = self.answer(&puzzle, &so_far, &answer)?;
                changed
            } else {
                None
            };
            attempt = changed.unwrap_or(attempt);
        }
        self.sum_up(&attempt)?;
        Ok(ask("> ")?.is_some_and(|typed| !Language::any_calls("word-quit", &typed)))
    }

    /// The answer to a move. Anything else is dealt with here.
    fn read(&self, puzzle: &Puzzle, so_far: &[Move], typed: &str) -> Result<Option<Answer>, Failure> {
        let (language, game) = (self.context.language, puzzle.after(so_far));
        let next = game.position().read_move(typed, language.letters()).map_err(JudgeError::Illegal);
        match next.and_then(|next| puzzle.judge(so_far, next, self.library.folder())) {
            Ok(answer) => return Ok(Some(answer)),
            _ if typed.is_empty() || Language::any_calls("word-board", typed) => {
                self.show(puzzle, so_far, &self.task(puzzle))
            }
            _ if Language::any_calls("word-moves", typed) => {
                self.tell(&front::legal_moves(&View::of(&game), self.look.pieces, language))
            }
            Err(JudgeError::Illegal(error)) if error != MoveError::Unreadable => {
                self.tell(&language.move_error(&error))
            }
            Err(_) => self.tell(&self.help(puzzle.game())),
        }?;
        Ok(None)
    }

    /// Returns the moves that show why a move was not the solution.
    fn answer(&self, puzzle: &Puzzle, so_far: &[Move], answer: &Answer) -> Result<Option<Vec<Move>>, Failure> {
        let language = self.context.language;
        let (key, refutation) = match answer {
            Answer::Solved { played } => return self.show(puzzle, &[so_far, &[*played]].concat(), "").map(|()| None),
            Answer::Right { played, reply } => {
                let line = [so_far, &[*played, *reply]].concat();
                let reply = numbered(&puzzle.position, &line, line.len() - 1, language.letters());
                return self.show(puzzle, &line, &say!(language, "puzzle-right", reply = reply)).map(|()| None);
            }
            Answer::AlsoWins(refutation) => ("puzzle-also-wins", refutation),
            Answer::Wrong(refutation) => ("puzzle-wrong", refutation),
        };
        self.tell(&say!(language, key, why = refutation.text(language)))?;
        Ok(Some([so_far, &refutation.line].concat()))
    }

    fn sum_up(&self, attempt: &Attempt) -> Result<(), Failure> {
        let (language, puzzle, line) = (self.context.language, &attempt.puzzle, attempt.whole_line());
        let standing = self.train(|training| training.standing(puzzle.game()))?;
        let result = match attempt.result {
            Some(Verdict::Solved) => "solved",
            Some(Verdict::Helped) => "helped",
            _ => "missed",
        };
        let solution = numbered(&puzzle.position, &line, 0, language.letters());
        let change = attempt.change.map(|change| format!(" ({change:+})")).unwrap_or_default();
        let lines = [
            Some(say!(language, "puzzle-over", result = result, solution = solution)),
            puzzle.moral(language).filter(|_| line == puzzle.solution),
            Some(say!(language, "puzzle-about", rating = puzzle.rating, themes = puzzle.theme_names(language))),
            Some(say!(
                language,
                "puzzle-standing",
                rating = format!("{}{change}", standing.rating),
                streak = standing.streak
            )),
        ];
        self.tell(&lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }

    /// One step of the training, saved before it is told. Whoever uses this terminal is one learner.
    fn train<T>(&self, step: impl FnOnce(Training<'_>) -> Result<T, StoreError>) -> Result<T, Failure> {
        let (learner, now) = (Learner::Browser("terminal".into()), UNIX_EPOCH.elapsed().unwrap_or_default());
        let saved = self.store.begin().and_then(|changes| {
            let done = step(Training::new(&self.store, &learner, now.as_millis() as i64))?;
            changes.commit()?;
            Ok(done)
        });
        saved.map_err(|error| self.context.store_failure(&error))
    }

    fn task(&self, puzzle: &Puzzle) -> String {
        say!(self.context.language, "solving-find", side = puzzle.position.turn().code())
    }

    fn help(&self, game: Game) -> String {
        let language = self.context.language;
        say!(language, "puzzle-help", example = language.of_game(game, "example-move"))
    }

    /// The board after some moves, from the solver's side, with a text under it.
    fn show(&self, puzzle: &Puzzle, moves: &[Move], text: &str) -> Result<(), Failure> {
        let lead_in = puzzle.lead_in.as_ref();
        let mut game = Match::new(lead_in.map_or(&puzzle.position, |lead_in| &lead_in.before).clone());
        let _ = lead_in
            .map(|lead_in| &lead_in.played)
            .into_iter()
            .chain(moves)
            .try_for_each(|&next| game.replay(next).map(drop));
        let board = draw_view(&View::of(&game), puzzle.position.turn(), self.look, self.context.language);
        writeln!(anstream::stdout(), "\n{board}")?;
        if text.is_empty() { Ok(()) } else { self.tell(text) }
    }

    fn tell(&self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(anstream::stdout(), "{}", wrap(text, self.look))?)
    }
}
