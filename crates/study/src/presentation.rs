//! A presentation: the teacher's board, who follows it, and their answers to her question. None of it is stored.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    time::{Duration, Instant},
};

use tabuleiro_host::Code;
use tabuleiro_rules::{Move, Position};

use crate::{StudyError, limits};

/// A follower asks for the board at least every few seconds, and counts as present for this long.
const PRESENCE: Duration = Duration::from_secs(20);
/// How long a presentation outlives the teacher's page, which may be in a background tab or on a laptop that dozed off.
const ABSENCE: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pupil {
    Member(i64),
    Browser(u128),
}

/// The teacher's page numbers the questions, so that one can be put again after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub number: u64,
    /// The answers are on show, and no more are taken.
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub struct Follower {
    /// What someone who is no member typed.
    pub name: Option<String>,
    pub answer: Option<Move>,
    seen: Instant,
    /// What this device shows, for the teacher to type if it is hers.
    code: Option<Code>,
    is_teachers: bool,
}

/// `B` is the board as followers are shown it. It is all that a presentation knows of the study, so no later move can leak.
pub struct Presentation<B> {
    board: B,
    position: Position,
    question: Option<Question>,
    followers: BTreeMap<Pupil, Follower>,
    teacher_seen: Instant,
}

impl<B> Presentation<B> {
    pub fn new(board: B, position: Position, question: Option<Question>, now: Instant) -> Presentation<B> {
        Presentation { board, position, question, followers: BTreeMap::new(), teacher_seen: now }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// Answers last for as long as the position and the question do.
    pub fn show(&mut self, board: B, position: Position, question: Option<Question>) {
        if position != self.position || question.map(|new| new.number) != self.question.map(|old| old.number) {
            self.followers.values_mut().for_each(|follower| follower.answer = None);
        }
        (self.board, self.position, self.question) = (board, position, question);
    }

    pub fn see_teacher(&mut self, now: Instant) {
        self.teacher_seen = now;
    }

    pub fn is_abandoned(&self, now: Instant) -> bool {
        now.duration_since(self.teacher_seen) > ABSENCE
    }

    /// Notes that someone is following.
    pub fn see(&mut self, pupil: Pupil, now: Instant) -> Result<&mut Follower, StudyError> {
        if self.followers.len() >= limits::FOLLOWERS && !self.followers.contains_key(&pupil) {
            self.followers.retain(|_, follower| follower.counts(now) || follower.is_teachers);
            if self.followers.len() >= limits::FOLLOWERS {
                return Err(StudyError::FullPresentation);
            }
        }
        let newcomer = Follower { name: None, answer: None, seen: now, code: None, is_teachers: false };
        let follower = self.followers.entry(pupil).or_insert(newcomer);
        follower.seen = now;
        Ok(follower)
    }

    /// Takes a pupil's move, in place of any earlier one.
    pub fn answer(&mut self, pupil: Pupil, number: u64, played: Move, now: Instant) -> Result<(), StudyError> {
        if self.question != Some(Question { number, is_closed: false }) {
            return Err(StudyError::QuestionClosed);
        }
        let played = self.position.play(played).map_err(StudyError::Move)?.1.played();
        self.see(pupil, now)?.answer = Some(played);
        Ok(())
    }

    /// Those who are following, or who answered before their screen went to sleep.
    pub fn pupils(&self, now: Instant) -> impl Iterator<Item = (Pupil, &Follower)> {
        self.followers.iter().filter(move |(_, it)| it.counts(now)).map(|(&pupil, follower)| (pupil, follower))
    }

    /// How many chose each move, the most chosen first.
    pub fn tally(&self, now: Instant) -> Vec<(Move, usize)> {
        let mut counts = BTreeMap::new();
        for answer in self.pupils(now).filter_map(|(_, follower)| follower.answer) {
            *counts.entry(answer).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// The code that names a device. It opens nothing, so it does no harm on a projector.
    pub fn code_of(&mut self, device: Pupil, now: Instant) -> Result<Code, StudyError> {
        Ok(*self.see(device, now)?.code.get_or_insert_with(Code::random))
    }

    /// Lets the device with this code see the names, in place of any other, until the presentation ends.
    pub fn admit(&mut self, code: Code) -> Result<(), StudyError> {
        self.followers.values().find(|follower| follower.code == Some(code)).ok_or(StudyError::NoSuchDevice)?;
        self.followers.values_mut().for_each(|follower| follower.is_teachers = follower.code == Some(code));
        Ok(())
    }

    pub fn is_teachers(&self, device: Pupil) -> bool {
        self.followers.get(&device).is_some_and(|follower| follower.is_teachers)
    }
}

impl Follower {
    fn counts(&self, now: Instant) -> bool {
        !self.is_teachers && (self.answer.is_some() || now.duration_since(self.seen) <= PRESENCE)
    }
}
