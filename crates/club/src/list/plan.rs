//! Compares a list with the members, so that nobody is added twice and two pupils may still share a name.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;

use super::{
    pupils::{Answers, Choice, Pupil},
    vocabulary::{group_key, name_key},
};
use crate::member::Details;

/// A member as they are called now, or once were.
pub(crate) struct Known {
    pub(crate) id: i64,
    pub(crate) details: Details,
    pub(crate) is_former: bool,
    pub(crate) archived: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ListVerdict")]
pub enum Verdict {
    New,
    Known,
    Archived,
    /// A member, of whom the list says something new.
    Changed,
    /// A member has this name and another group or birth date: the same pupil, or another.
    Namesake,
    /// An earlier line says the same.
    Repeated,
    /// Has left, and is no member.
    Left,
    /// Has left, and is a member.
    Leaving,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub verdict: Verdict,
    /// The member whom the pupil is, or may be.
    pub member: Option<(i64, Details)>,
    /// `None` until someone says.
    pub choice: Option<Choice>,
}

impl Verdict {
    pub(crate) fn code(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What may be done with such a pupil, the usual thing first.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Verdict::New => &[Choice::Add, Choice::Skip],
            Verdict::Known | Verdict::Archived => &[Choice::Skip],
            Verdict::Changed => &[Choice::Update, Choice::Skip],
            Verdict::Namesake => &[Choice::Update, Choice::Add, Choice::Skip],
            Verdict::Repeated | Verdict::Left => &[Choice::Skip, Choice::Add],
            Verdict::Leaving => &[Choice::Archive, Choice::Skip],
        }
    }
}

/// How alike two people of one name are, from 0, the most alike, to [`UNLIKE`].
fn distance(one: &Details, other: &Details) -> u8 {
    let born = one.born.zip(other.born).map(|(one, other)| one == other);
    let group = one.group.as_ref().zip(other.group.as_ref()).map(|(one, other)| group_key(one) == group_key(other));
    match (born, group) {
        (Some(true), Some(true)) => 0,
        (Some(true), _) => 1,
        (None, Some(true)) => 2,
        (None, None) => 3,
        (None, Some(false)) | (Some(false), Some(true)) => DOUBTFUL,
        (Some(false), _) => UNLIKE,
    }
}
const DOUBTFUL: u8 = 4;
const UNLIKE: u8 = 5;

/// Whether nothing tells these two apart.
pub(crate) fn may_be_one(one: &Details, other: &Details) -> bool {
    name_key(&one.name) == name_key(&other.name) && distance(one, other) < DOUBTFUL
}

/// One step for each pupil.
pub(crate) fn plan(pupils: &[Pupil], known: &[Known], answers: &Answers) -> Vec<Step> {
    let mut by_name: HashMap<String, (Vec<usize>, Vec<&Known>)> = HashMap::new();
    for (at, pupil) in pupils.iter().enumerate() {
        by_name.entry(name_key(&pupil.details.name)).or_default().0.push(at);
    }
    for member in known {
        by_name.entry(name_key(&member.details.name)).and_modify(|(_, members)| members.push(member));
    }
    let mut steps = vec![Step { verdict: Verdict::New, member: None, choice: None }; pupils.len()];
    for (mut lines, members) in by_name.into_values() {
        // A pupil who has moved is often listed twice: as gone from one group, and as present in another.
        lines.sort_by_key(|&at| pupils[at].has_left);
        let matched = pair_off(&lines, pupils, &members);
        for (place, &at) in lines.iter().enumerate() {
            let Pupil { details, has_left, .. } = &pupils[at];
            let repeats = |&earlier: &usize| distance(&pupils[earlier].details, details) < DOUBTFUL;
            steps[at].member = matched.get(&at).map(|(member, _)| (member.id, member.details.clone()));
            steps[at].verdict = match matched.get(&at) {
                None if *has_left => Verdict::Left,
                None | Some((_, DOUBTFUL)) if lines[..place].iter().any(repeats) => Verdict::Repeated,
                None => Verdict::New,
                Some((_, DOUBTFUL)) => Verdict::Namesake,
                Some((member, _)) if member.archived => Verdict::Archived,
                Some(_) if *has_left => Verdict::Leaving,
                Some((member, _)) if !member.is_former && says_more(details, &member.details) => Verdict::Changed,
                Some(_) => Verdict::Known,
            };
        }
    }
    for (at, step) in steps.iter_mut().enumerate() {
        let choices = step.verdict.choices();
        let usual = if step.verdict == Verdict::Namesake { answers.namesakes } else { Some(choices[0]) };
        step.choice = answers.pupils.get(&at).copied().filter(|choice| choices.contains(choice)).or(usual);
    }
    steps
}

/// Gives each line at most one member and each member at most one line, the most alike first.
fn pair_off<'a>(lines: &[usize], pupils: &[Pupil], members: &[&'a Known]) -> HashMap<usize, (&'a Known, u8)> {
    let (mut matched, mut taken) = (HashMap::new(), HashSet::new());
    let passes = (0..DOUBTFUL).map(|near| (false, near)).chain((0..DOUBTFUL).map(|near| (true, near)));
    for (has_left, near) in passes.chain([(false, DOUBTFUL)]) {
        for &at in lines.iter().filter(|&&at| pupils[at].has_left == has_left) {
            // Former names do not use a member up: two lines of an old list may have been merged into one member.
            let fits = |it: &&&Known| {
                !taken.contains(&(it.id, it.is_former.then_some(&it.details)))
                    && distance(&pupils[at].details, &it.details) == near
                    && !(it.is_former && (near == DOUBTFUL || has_left && taken.contains(&(it.id, None))))
            };
            if let Some(&member) = members.iter().find(fits).filter(|_| !matched.contains_key(&at)) {
                taken.insert((member.id, member.is_former.then_some(&member.details)));
                matched.insert(at, (member, near));
            }
        }
    }
    matched
}

fn says_more(listed: &Details, kept: &Details) -> bool {
    let key = |details: &Details| details.group.as_deref().map(group_key);
    (listed.group.is_some() && key(listed) != key(kept))
        || (listed.born.is_some() && kept.born.is_none())
        || (listed.sex.is_some() && kept.sex.is_none())
}
