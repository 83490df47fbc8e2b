//! Whether some players can all be paired (C4), and how low the bye can go (C5).

use integer_blossom::max_weight_matching;

use super::field::Field;
use crate::error::Leeway;

/// Those whom a quick try leaves without an opponent. Finding none is a proof; finding some is not.
pub(super) fn left_over(field: &Field, players: &[usize]) -> Vec<usize> {
    let (mut waiting, mut pairs, mut left) = (players.to_vec(), Vec::new(), Vec::new());
    // The bye has the fewest takers, so it chooses first, from the bottom.
    if let Some(bye) = waiting.pop_if(|last| *last == field.players.len()) {
        match waiting.iter().rposition(|&other| field.allows(bye, other)) {
            Some(at) => pairs.push([bye, waiting.remove(at)]),
            None => left.push(bye),
        }
    }
    waiting.reverse();
    while let Some(one) = waiting.pop() {
        if let Some(at) = waiting.iter().rposition(|&other| field.allows(one, other)) {
            pairs.push([one, waiting.remove(at)]);
            continue;
        }
        // Two who are stuck may split a pair between them.
        let split = left.iter().enumerate().take(4).find_map(|(stuck, &other)| {
            let ways = pairs.iter().enumerate().flat_map(|(at, &[a, b])| [(at, a, b), (at, b, a)]);
            ways.rev().find(|&(_, a, b)| field.allows(one, a) && field.allows(other, b)).map(|way| (stuck, way))
        });
        match split {
            Some((stuck, (at, a, b))) => {
                pairs[at] = [one, a];
                pairs.push([left.remove(stuck), b]);
            }
            None => left.push(one),
        }
    }
    left
}

/// The players are in order of rank.
pub(super) fn completes(field: &Field, players: &[usize]) -> bool {
    left_over(field, players).is_empty() || cheapest(field, players).is_some()
}

/// Finds the bye's score under a leeway. False if the field cannot be paired with it.
pub(super) fn settle(field: &mut Field, leeway: Leeway) -> bool {
    let (everyone, bye): (Vec<_>, _) = ((0..field.size()).collect(), field.players.len());
    let lowest = field.players.iter().rfind(|player| !player.had_free_point).filter(|_| bye % 2 == 1);
    (field.leeway, field.bye_score) = (leeway, lowest.map(|player| player.score));
    if leeway == Leeway::None && left_over(field, &everyone).is_empty() {
        return true;
    }
    field.bye_score = None;
    let Some(opponents) = cheapest(field, &everyone) else { return false };
    field.bye_score = opponents.get(bye).map(|&taker| field.players[taker].score);
    true
}

/// Each one's opponent, by position, in a whole pairing with the fewest faults and then the lowest bye.
fn cheapest(field: &Field, players: &[usize]) -> Option<Vec<usize>> {
    // Room for a sum over 1,000 pairs of each kind of fault, above 11 bits for the bye's rank.
    const SHIFTS: [u32; 4] = [32, 31, 21, 11];
    const PAIR: i64 = 1 << 51;
    let count = players.len();
    let mut weights = vec![0; count * count];
    for (row, &higher) in players.iter().enumerate() {
        for (column, &lower) in
            players.iter().enumerate().skip(row + 1).filter(|&(_, &lower)| field.allows(higher, lower))
        {
            let faults: i64 =
                field.faults(higher, lower).iter().zip(SHIFTS).map(|(&n, shift)| i64::from(n) << shift).sum();
            let height = if lower == field.players.len() { lower - higher } else { 0 };
            weights[row * count + column] = PAIR - faults - height as i64;
        }
    }
    max_weight_matching(&weights, count).into_iter().collect()
}
