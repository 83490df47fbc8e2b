use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use tabuleiro_host::store::{Learner, Store};
use tabuleiro_puzzles::{Answer, Library, Theme};
use tabuleiro_rules::{Game, Match, Setup};

use crate::{
    Attempt, Kind, Request, Standing, Topic, Training, Verdict, add_wins_in_one, hung_pieces, rating, repeats::DAY,
};

struct Solver {
    store: Store,
    learner: Learner,
    now: i64,
    dice: Rng,
}

impl Solver {
    fn new() -> Solver {
        let (store, learner) = (Store::in_memory().unwrap(), Learner::Browser("ana".into()));
        Solver { store, learner, now: 1000 * DAY, dice: Rng::with_seed(1) }
    }

    fn training(&self) -> Training<'_> {
        Training::new(&self.store, &self.learner, self.now)
    }

    fn standing(&self) -> Standing {
        self.training().standing(Game::Chess).unwrap()
    }

    fn ask(&mut self, topic: Topic, offset: i16, instead_of: Option<i64>) -> Option<Attempt> {
        let (request, mut dice) = (Request { game: Game::Chess, topic, offset, instead_of }, self.dice.fork());
        self.training().next(&Library::new(None), &request, &mut dice).unwrap()
    }

    fn next(&mut self, topic: Topic) -> Attempt {
        self.ask(topic, 0, None).unwrap()
    }

    fn solve(&self, Attempt { id, puzzle, .. }: &Attempt) -> Attempt {
        let play = |ply: usize| {
            let answer = puzzle.judge(&puzzle.solution[..ply], puzzle.solution[ply], None).unwrap();
            self.training().record(*id, ply, &answer).unwrap().unwrap()
        };
        (0..puzzle.solution.len()).step_by(2).map(play).collect::<Vec<_>>().pop().unwrap()
    }

    /// Solves the next puzzle, or gives it up.
    fn try_next(&mut self, topic: Topic, solves: bool) -> Attempt {
        let attempt = self.next(topic);
        if solves { self.solve(&attempt) } else { self.training().give_up(attempt.id).unwrap().unwrap() }
    }
}

fn theme(code: &str) -> Topic {
    Topic::Theme(Theme::of(code).unwrap())
}

#[test]
fn the_first_wrong_move_settles_the_result_once() {
    let mut ana = Solver::new();
    let attempt = ana.next(Topic::Mixed);
    let answers = attempt.puzzle.position.legal_moves().into_iter().map(|next| attempt.puzzle.judge(&[], next, None));
    let wrong = answers.flatten().find(|answer| matches!(answer, Answer::Wrong(_))).unwrap();
    let missed = ana.training().record(attempt.id, 0, &wrong).unwrap().unwrap();
    assert_eq!((missed.result, missed.is_over, missed.work.wrong.len()), (Some(Verdict::Missed), false, 1));
    assert_eq!(Some(ana.standing().rating - 500), missed.change.filter(|&change| change < 0));

    let standing = ana.standing();
    assert_eq!(ana.training().record(attempt.id, 0, &wrong).unwrap().as_ref(), Some(&missed));
    assert_eq!(ana.ask(Topic::Mixed, -300, Some(attempt.id)).as_ref(), Some(&missed));
    let finished = ana.solve(&attempt);
    assert_eq!((finished.result, finished.is_over, ana.standing()), (Some(Verdict::Missed), true, standing));
    assert_eq!(ana.training().attempts_since(ana.now).unwrap(), [finished]);
    assert_eq!(Training::new(&ana.store, &Learner::Browser("bia".into()), 0).give_up(attempt.id), Ok(None));
}

#[test]
fn a_solution_that_is_sent_twice_counts_once() {
    let mut ana = Solver::new();
    let attempt = ana.next(theme("mateIn2"));
    let (solved, standing) = (ana.solve(&attempt), ana.standing());
    assert!(solved.result == Some(Verdict::Solved) && standing.rating > 500 && standing.streak == 1);
    assert_eq!(ana.solve(&attempt), solved);
    assert_eq!((ana.training().give_up(attempt.id).unwrap(), ana.standing()), (Some(solved), standing));
}

#[test]
fn a_hint_gains_nothing_and_keeps_the_streak_until_it_shows_the_move() {
    let mut ana = Solver::new();
    ana.try_next(Topic::Mixed, true);
    for (step, result, streak) in [(1, Verdict::Helped, 1), (2, Verdict::Helped, 1), (3, Verdict::Missed, 0)] {
        let attempt = ana.ask(Topic::Mixed, 900, None).unwrap();
        ana.training().hint(attempt.id, 0, step).unwrap();
        let done = ana.solve(&attempt);
        assert_eq!((done.result, ana.standing().streak), (Some(result), streak));
        assert!(done.change.unwrap() <= 0);
    }
}

#[test]
fn an_untouched_puzzle_makes_way_for_a_harder_one_once() {
    let mut ana = Solver::new();
    let easy = ana.next(Topic::Mixed);
    let hard = ana.ask(Topic::Mixed, 900, Some(easy.id)).unwrap();
    assert!(hard.puzzle.rating > easy.puzzle.rating + 300, "{easy:?} {hard:?}");
    assert_eq!(ana.ask(Topic::Mixed, 900, Some(easy.id)), Some(hard));
}

#[test]
fn a_missed_puzzle_comes_back_after_two_days_and_then_a_week_and_is_not_rated() {
    let mut ana = Solver::new();
    let missed = ana.try_next(Topic::Mixed, false);
    let rating = ana.standing().rating;
    for (days, solves) in [(2, true), (7, false), (2, true), (7, true)] {
        ana.now += (days - 1) * DAY;
        assert_eq!((ana.standing().due, ana.ask(Topic::Repeats, 0, None)), (0, None));
        ana.now += DAY;
        assert_eq!(ana.standing().due, 1);
        let again = ana.try_next(Topic::Repeats, solves);
        assert_eq!((&again.puzzle, again.kind, ana.standing().rating), (&missed.puzzle, Kind::Again, rating));
    }
    ana.now += 1000 * DAY;
    assert_eq!(ana.standing().due, 0);
}

#[test]
fn a_mix_spaces_its_repeats_out_and_a_repeat_is_open_in_one_place() {
    let mut ana = Solver::new();
    for _ in 0..2 {
        ana.try_next(Topic::Mixed, false);
    }
    ana.now += 2 * DAY;
    assert_eq!(ana.next(Topic::Repeats).id, ana.next(Topic::Mixed).id);
    let kinds = [(); 5].map(|()| ana.try_next(Topic::Mixed, true).kind);
    assert_eq!(kinds, [Kind::Again, Kind::New, Kind::New, Kind::Again, Kind::New]);
}

#[test]
fn a_theme_that_runs_out_goes_on_unrated() {
    let mut ana = Solver::new();
    let (rarest, count) = Library::new(None).themes(Game::Chess).into_iter().min_by_key(|&(_, count)| count).unwrap();
    let attempts: Vec<_> = (0..count + 3).map(|_| ana.try_next(Topic::Theme(rarest), true)).collect();
    assert!(attempts.iter().all(|attempt| attempt.puzzle.has_theme(rarest.code)));
    assert_eq!(attempts.iter().filter(|attempt| attempt.change.is_some()).count() as u64, count);
}

#[test]
fn progress_has_the_graph_and_the_themes_even_if_the_clock_goes_back() {
    let mut ana = Solver::new();
    for (code, solves) in [("mateIn1", true), ("fork", false)] {
        for _ in 0..3 {
            ana.try_next(theme(code), solves);
            ana.now -= DAY;
        }
    }
    let progress = ana.training().progress(Game::Chess).unwrap();
    assert_eq!((progress.tried, progress.solved, progress.best_streak, progress.standing.streak), (6, 3, 3, 0));
    assert_eq!((progress.first_rating, progress.graph[5].1), (500, progress.standing.rating));
    assert!(progress.graph[..3].is_sorted_by_key(|point| point.1) && progress.graph[5].1 < progress.graph[2].1);
    assert_eq!((progress.strong[0].theme, progress.weak[0].theme), ("mateIn1", "fork"));
}

#[test]
fn a_mate_that_stays_on_the_board_is_one_missed_puzzle() {
    let mut game = Match::new(Setup::new(Game::Chess).start().unwrap());
    for next in "f2f3 e7e5 g2g4 a7a6 a2a3 b7b6 b2b3 d8h4".split(' ') {
        game.play(next.parse().unwrap()).unwrap();
    }
    let mut found = Vec::new();
    for _ in 0..2 {
        add_wins_in_one(&game, &mut found);
        let told: Vec<_> = found.iter().map(|it| (it.ply, it.puzzle.solution[0].to_string(), it.was_missed)).collect();
        assert_eq!(told, [(3, "d8h4".to_owned(), true)]);
    }
}

#[test]
fn a_hung_queen_is_an_exercise_that_any_safe_move_solves() {
    let hung_in = |moves: &str| {
        let mut game = Match::new(Setup::new(Game::Chess).start().unwrap());
        for next in moves.split(' ') {
            game.play(next.parse().unwrap()).unwrap();
        }
        hung_pieces(&game, &[], &AtomicBool::new(false))
    };
    let hung = hung_in("e2e4 e7e5 d1h5 b8c6 h5e5 c6e5");
    assert_eq!(hung.iter().map(|it| it.ply).collect::<Vec<_>>(), [4]);
    let solves = |next: &str| hung[0].puzzle.rest(&[next.parse().unwrap()]).is_some();
    assert_eq!(["f1c4", "h5d1", "a2a3", "h5e5", "h5f7", "f1a6"].map(solves), [true, true, true, false, false, false]);
    // An even trade is no mistake.
    assert!(hung_in("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6").is_empty());
}

#[test]
fn one_slip_costs_at_most_200_points() {
    let before = skillratings::glicko2::Glicko2Rating { rating: 1400.0, ..rating::FIRST };
    assert_eq!(rating::shown(rating::after(before, 0, 600, Verdict::Missed)), 1200);
}

/// The ratings of a solver of some true strength, who is given puzzles 150 points below their rating.
fn simulate(strength: f64, seed: u64) -> Vec<f64> {
    let (mut dice, mut now, mut setbacks) = (Rng::with_seed(seed), rating::FIRST, 0);
    let solve = |_| {
        let puzzle = (now.rating - 150.0).max(400.0);
        let solves = dice.f64() < 1.0 / (1.0 + 10f64.powf((puzzle - strength) / 400.0));
        now = rating::after(now, setbacks, puzzle as u16, if solves { Verdict::Solved } else { Verdict::Missed });
        setbacks += u32::from(!solves);
        now.rating
    };
    (0..20).map(solve).collect()
}

#[test]
fn a_beginner_settles_within_ten_puzzles_and_a_strong_player_within_twenty() {
    for (strength, puzzles) in [(450.0, 10), (800.0, 10), (1400.0, 20), (2000.0, 20)] {
        let near = (0..200).filter(|&seed| (simulate(strength, seed)[puzzles - 1] - strength).abs() < 250.0).count();
        assert!(near >= 160, "{strength}: {near} of 200");
    }
}
