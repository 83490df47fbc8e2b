//! Holds the levels against people: how much do their moves lose, by the program's own review?

use std::{collections::HashMap, fmt, sync::atomic::AtomicBool};

use fastrand::Rng;
use tabuleiro_engine::{
    chess::{
        Control, Engine, Limits, Root,
        levels::{Style, Turn},
    },
    human::Scene,
    review::{Judgement, Verdict, judge},
};
use tabuleiro_rules::{Match, Move};

use crate::games::{self, Failure, Played};

/// People this near to a rating stand for it.
const NEAR: u16 = 150;
/// Far less than a user's review spends, so that thousands of moves can be judged.
const REVIEW_NODES: u64 = 4000;
/// Of a level's own games, one ply in so many is judged. Neighbours would tell much the same.
const EVERY: usize = 5;

pub(crate) struct Comparison {
    games: Vec<Played>,
    positions: usize,
    /// By the game's moves. The same ones come up again as a style is tuned.
    verdicts: HashMap<Vec<Move>, Verdict>,
}

/// A rating, which may be followed by a temperature, ideas, nodes and care to try in place of its own.
pub(crate) fn read_style(words: &[&str]) -> Result<Style, Failure> {
    match words {
        [rating] => Ok(Style::of(rating.parse()?)),
        [rating, temperature, ideas, nodes, care] => Ok(Style {
            rating: rating.parse()?,
            temperature: temperature.parse()?,
            ideas: ideas.parse()?,
            nodes: nodes.parse()?,
            care: care.parse()?,
        }),
        _ => Err("a style is RATING [TEMPERATURE IDEAS NODES CARE]".into()),
    }
}

impl Comparison {
    pub(crate) fn new(games: Vec<Played>, positions: usize) -> Comparison {
        Comparison { games, positions, verdicts: HashMap::new() }
    }

    /// The level moves in positions that people of its rating met.
    pub(crate) fn in_their_places(&mut self, style: &Style) -> Result<String, Failure> {
        let mut turns = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let plies = (0..game.moves.len()).filter(|ply| game.ratings[ply % 2].abs_diff(style.rating) <= NEAR);
            turns.extend(plies.map(|ply| (index, ply)));
        }
        Rng::with_seed(1).shuffle(&mut turns);
        let (mut people, mut level) = (Losses::default(), Losses::default());
        for (seed, (index, ply)) in (0..).zip(turns).take(self.positions) {
            let mut game = games::start();
            self.games[index].moves[..ply].iter().try_for_each(|&next| game.replay(next).map(drop))?;
            people.add(self.verdict(&game, self.games[index].moves[ply])?);
            level.add(self.verdict(&game, choose(style, &game, &mut Rng::with_seed(seed))?)?);
        }
        Ok(format!("people {people}\nlevel  {level}"))
    }

    /// The level plays itself, for as long as people's games lasted: they resign, and it does not.
    pub(crate) fn in_its_own_games(&mut self, style: &Style) -> Result<String, Failure> {
        let near = self.games.iter().filter(|game| game.ratings[0].abs_diff(style.rating) <= NEAR);
        let lengths: Vec<_> = near.map(|game| game.moves.len()).filter(|&length| length > EVERY).collect();
        let (mut dice, mut level) = (Rng::with_seed(1), Losses::default());
        while level.drops.len() < self.positions {
            let length = dice.choice(&lengths).ok_or("no games near that rating")?;
            let mut game = games::start();
            while game.plies() < *length && game.outcome().is_none() {
                let next = choose(style, &game, &mut dice)?;
                if dice.usize(..EVERY) == 0 {
                    level.add(self.verdict(&game, next)?);
                }
                game.play(next)?;
            }
        }
        Ok(format!("level  {level}"))
    }

    fn verdict(&mut self, before: &Match, next: Move) -> Result<&Verdict, Failure> {
        let mut game = before.clone();
        game.replay(next)?;
        let review = || judge(&game, before.plies()..game.plies(), REVIEW_NODES, None, &AtomicBool::new(false));
        let moves = game.changes().iter().map(|change| change.played()).collect();
        Ok(self.verdicts.entry(moves).or_insert_with(|| review().expect("nothing stops it").remove(0)))
    }
}

fn choose(style: &Style, game: &Match, dice: &mut Rng) -> Result<Move, Failure> {
    let (root, scene) = &Root::of(game).zip(Scene::of(game)).ok_or("not chess")?;
    let turn = Turn { engine: &mut Engine::for_nodes(style.most_nodes()), root, scene, control: Control::NONE };
    Ok(root.position.coordinates(style.play(turn, &Limits::default(), dice).best().ok_or("no move")?))
}

#[derive(Default)]
struct Losses {
    /// In points of winning chance.
    drops: Vec<f64>,
    blunders: u32,
}

impl Losses {
    fn add(&mut self, verdict: &Verdict) {
        self.drops.push(verdict.drop());
        self.blunders += u32::from(verdict.judgement == Some(Judgement::Blunder));
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.drops.len() as f64;
        let loss = self.drops.iter().sum::<f64>() / count;
        let margin = 1.96 * self.drops.iter().map(|drop| (drop - loss).powi(2)).sum::<f64>().sqrt() / count;
        let share = f64::from(self.blunders) / count;
        let [blunders, doubt] = [share, 1.96 * (share * (1.0 - share) / count).sqrt()].map(|share| 100.0 * share);
        write!(f, "loss {loss:.2} ± {margin:.2}, blunders {blunders:.1}% ± {doubt:.1}, in {count} moves")
    }
}
