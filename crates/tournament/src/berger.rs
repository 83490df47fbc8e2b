//! Round robins, by Berger's tables.

use crate::model::{Bye, Number, Round, System, Tournament};

/// White and Black of each board. In an odd field, whoever meets `players + 1` rests.
fn table(players: usize, round: usize) -> impl Iterator<Item = [Number; 2]> {
    let last = players.next_multiple_of(2);
    let wrapped = move |number: usize| number % (last - 1) + 1;
    let centre = (round - 1) * last / 2 + last - 1;
    let top = if round % 2 == 1 { [wrapped(centre), last] } else { [last, wrapped(centre)] };
    [top].into_iter().chain((1..last / 2).map(move |step| [wrapped(centre + step), wrapped(centre - step)]))
}

pub(crate) fn pair(tournament: &Tournament, is_away: impl Fn(Number) -> bool) -> Round {
    let (players, next) = (tournament.players, tournament.rounds.len() + 1);
    let cycle = System::RoundRobin.rounds_for(players);
    // Swapping the first cycle's last two rounds spares everyone three games running with one colour.
    let swaps = tournament.system == System::DoubleRoundRobin && cycle > 1;
    let row = match next {
        _ if next > cycle => next - cycle,
        _ if swaps && next + 1 >= cycle => 2 * cycle - 1 - next,
        _ => next,
    };
    let mut round = Round::default();
    for [first, second] in table(players, row) {
        if first.max(second) > players {
            round.byes.push((first.min(second), Bye::Rest));
        } else {
            let [white, black] = if next > cycle { [second, first] } else { [first, second] };
            round.boards.push(tournament.board(white, black, &is_away));
        }
    }
    round
}
