//! The direct encounter: what tied players did against each other.

use std::collections::BTreeMap;

use super::{
    sums::Sheet,
    tie_break::{Source, TieBreak, Working},
};
use crate::{card::points, model::Number};

/// Sums of averages that differ by less than this are equal.
const NEAR: f64 = 1e-9;

/// The working of each of the tied, in their order.
pub(super) fn workings(sheet: &Sheet<'_>, tied: &[Number]) -> Vec<Working> {
    let tiers = separate(sheet, tied.to_vec());
    let working = |&player: &Number| {
        let below: usize = tiers.iter().rev().take_while(|tier| !tier.contains(&player)).map(Vec::len).sum();
        let terms = sheet.terms(player, |cell| {
            sheet
                .met(cell)
                .filter(|other| tied.contains(other))
                .map(|_| (Source::Scored, sheet.tournament.points(cell)))
        });
        Working { tie_break: TieBreak::DirectEncounter, value: below as f64, terms }
    };
    tied.iter().map(working).collect()
}

/// A player's points against the others, with repeated meetings averaged, and how many of them they have not met.
fn score(sheet: &Sheet<'_>, player: Number, tied: &[Number]) -> (f64, usize) {
    let mut against: BTreeMap<Number, (f64, f64)> = BTreeMap::new();
    for cell in &sheet.cards[player - 1] {
        if let Some(other) = sheet.met(cell).filter(|other| tied.contains(other)) {
            let (sum, meetings) = against.entry(other).or_default();
            (*sum, *meetings) = (*sum + sheet.tournament.points(cell), *meetings + 1.0);
        }
    }
    (
        against.values().fold(0.0, |all, (sum, meetings)| all + sum / meetings),
        (tied.len() - 1).saturating_sub(against.len()),
    )
}

/// The tied in tiers, best first.
fn separate(sheet: &Sheet<'_>, tied: Vec<Number>) -> Vec<Vec<Number>> {
    let mut table: Vec<_> = tied.iter().map(|&player| (player, score(sheet, player, &tied))).collect();
    table.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
    let players = |rows: &[(Number, (f64, usize))]| rows.iter().map(|&(player, _)| player).collect::<Vec<_>>();
    let tiers: Vec<_> = if table.iter().all(|&(_, (_, unmet))| unmet == 0) {
        table.chunk_by(|(_, (a, _)), (_, (b, _))| a - b < NEAR).map(players).collect()
    } else {
        let win = points(sheet.tournament.in_every_game(sheet.tournament.scoring.win));
        let is_out_of_reach = |&at: &usize| {
            table[at + 1..].iter().all(|&(_, (score, unmet))| score + win * unmet as f64 + NEAR < table[at].1.0)
        };
        let clear = (0..table.len() - 1).take_while(is_out_of_reach).count();
        table[..clear].chunks(1).chain([&table[clear..]]).map(players).collect()
    };
    if tiers.len() == 1 { tiers } else { tiers.into_iter().flat_map(|tier| separate(sheet, tier)).collect() }
}
