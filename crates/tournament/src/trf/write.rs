//! Writing a file that TRF16 and TRF-2026 programs both read. It is all ASCII, since some count columns in bytes.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::file::{Player, Trf};
use crate::{
    card::{Cell, Mark, points},
    model::{Bye, Colour, DrawRule, MAX_ROUNDS, Number, Scoring, System},
    standings::TieBreak,
};

pub(super) const NAME_WIDTH: usize = 33;
pub(super) const DRAW_RULES: [(DrawRule, &str); 3] =
    [(DrawRule::PlayOff, "play-off"), (DrawRule::HigherSeed, "higher-seed"), (DrawRule::Black, "black")];
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b',').add(b';').add(b'%');

/// Text that can neither end a line nor move a column.
pub(super) fn ascii(text: &str, width: usize) -> String {
    let plain = deunicode::deunicode(&text.replace(char::is_control, " ")).replace(char::is_control, " ");
    plain.trim().chars().take(width).collect::<String>().trim_end().to_owned()
}

/// A pairing of two games takes two of the file's rounds. Lines end in CR LF.
pub fn write(trf: &Trf) -> String {
    let mut lines = headers(trf);
    let cards = trf.tournament.cards();
    let mut table = trf.tournament.standings(&trf.tie_breaks);
    table.sort_by_key(|row| row.number);
    let mut coming = vec![Vec::new(); cards.len()];
    let next = trf.tournament.rounds.len() + 1;
    let withdrawn = trf.tournament.withdrawn.iter().map(|&player| (next, player, Bye::Zero));
    let withdrawn = withdrawn.filter(|_| trf.tournament.system == System::Swiss && next <= trf.tournament.last_round());
    for (round, player, bye) in trf.planned_byes.iter().copied().chain(withdrawn) {
        if let Some(cells) = coming.get_mut(player.wrapping_sub(1)).filter(|_| (next..=MAX_ROUNDS).contains(&round)) {
            cells.resize(cells.len().max(round - next + 1), None);
            cells[round - next] = Some(Cell::Bye(bye));
        }
    }
    for (((row, player), card), coming) in table.iter().zip(&trf.players).zip(&cards).zip(&coming) {
        // Other programs expect planned byes to be counted already.
        let score = points(card.iter().chain(coming.iter().flatten()).map(|cell| trf.tournament.halves(cell)).sum());
        let score = if score < 100.0 { format!("{score:4.1}") } else { format!("{:4}", score.floor().min(9999.0)) };
        let cells = card.iter().map(Some).chain(coming.iter().map(Option::as_ref));
        let cells: String = cells.map(|cell| columns(cell, trf.tournament.games_per_pairing)).collect();
        lines.push(format!("{} {score} {:4}{cells}", head(row.number, player), row.place));
    }
    lines.extend(rules(trf));
    lines.extend(own(trf).into_iter().map(|line| format!("### tabuleiro {line}")));
    lines.iter().flat_map(|line| [line.trim_end(), "\r\n"]).collect()
}

fn headers(trf: &Trf) -> Vec<String> {
    let tournament = &trf.tournament;
    let (kind, code) = match tournament.system {
        System::Swiss => ("Individual: Swiss-System", "FIDE_DUTCH"),
        System::RoundRobin => ("Individual: Round-Robin", "BERGER_ROUNDROBIN"),
        System::DoubleRoundRobin => ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
        System::KnockOut => ("Individual: Knock-Out", "CUSTOM_KNOCKOUT"),
    };
    let rounds = (tournament.last_round().min(MAX_ROUNDS) * tournament.games_per_pairing).to_string();
    let (colour, word) = if tournament.initial_colour == Colour::White { ("W", "white1") } else { ("B", "black1") };
    let Scoring { win, draw, loss, pairing_bye } = tournament.scoring;
    let values = [("W", win), ("D", draw), ("L", loss), ("P", pairing_bye)]
        .map(|(key, halves)| format!("{key}{:4.1}", points(halves.into())));
    let codes: Vec<_> = listed(trf).iter().map(|each| each.code()).collect();
    let records = [
        ("012", trf.name.as_str()),
        ("022", &trf.city),
        ("042", &trf.start),
        ("052", &trf.end),
        ("062", &tournament.players.to_string()),
        ("072", &trf.players.iter().filter(|player| player.rating.is_some()).count().to_string()),
        ("092", kind),
        ("122", &trf.time_control),
        ("142", &rounds),
        ("152", colour),
        ("182", "Tabuleiro"),
        ("192", code),
        ("202", &codes.join(",")),
        ("XXR", &rounds),
        ("XXC", word),
    ];
    let filled = records.iter().filter(|(code, text)| *code == "012" || !text.is_empty());
    let scoring = (tournament.scoring != Scoring::default()).then(|| format!("162  {}", values.join("    ")));
    filled.map(|(code, text)| format!("{code} {}", ascii(text, usize::MAX))).chain(scoring).collect()
}

/// The tie-breaks before the lot, which has no code and after which nothing matters.
fn listed(trf: &Trf) -> &[TieBreak] {
    trf.tie_breaks.split(|&each| each == TieBreak::Lot).next().unwrap_or_default()
}

/// Up to the points.
fn head(number: Number, player: &Player) -> String {
    let sex = player.is_female.map_or(' ', |is_female| if is_female { 'w' } else { 'm' });
    let (title, name) = (ascii(&player.title, 3), ascii(&player.name, NAME_WIDTH));
    let (federation, id) = (ascii(&player.federation, 3), ascii(&player.id, 11));
    let rating = player.rating.map_or(String::new(), |rating| rating.min(9999).to_string());
    let (month, day) = player.birthday.unwrap_or_default();
    let born = player.birth_year.map_or(String::new(), |year| format!("{year:04}/{month:02}/{day:02}"));
    format!("001 {number:4} {sex}{title:>3} {name:NAME_WIDTH$} {rating:>4} {federation:3} {id:>11} {born:10.10}")
}

fn columns(cell: Option<&Cell>, games: usize) -> String {
    let bye = match cell {
        None => return " ".repeat(10 * games),
        Some(Cell::Bye(Bye::Pairing)) => 'U',
        Some(Cell::Bye(Bye::Full)) => 'F',
        Some(Cell::Bye(Bye::Half)) => 'H',
        Some(Cell::Bye(Bye::Zero | Bye::Rest)) => 'Z',
        Some(cell @ Cell::Paired { opponent, .. }) => return cell.games().map(|each| game(*opponent, each)).collect(),
    };
    format!("  0000 - {bye}").repeat(games)
}

fn game(opponent: Number, (colour, mark): (Colour, Mark)) -> String {
    let result = match mark {
        Mark::Win => '1',
        Mark::Draw => '=',
        Mark::Loss => '0',
        Mark::ForfeitWin => '+',
        Mark::ForfeitLoss => '-',
        Mark::Adjourned | Mark::Awaited => ' ',
    };
    format!("  {opponent:4} {} {result}", if colour == Colour::White { 'w' } else { 'b' })
}

fn numbers(players: &[Number]) -> String {
    players.iter().map(|player| format!(" {player:4}")).collect()
}

/// Who is kept apart, and who has a head start.
fn rules(trf: &Trf) -> Vec<String> {
    let (tournament, games) = (&trf.tournament, trf.tournament.games_per_pairing);
    let span = |first: usize, last: usize| {
        format!("{:3} {:3}", first.saturating_sub(1) * games + 1, last.min(MAX_ROUNDS) * games)
    };
    let apart = tournament.apart.iter().filter(|group| group.players.len() > 1).map(|group| {
        match group.rounds.clone().into_inner() {
            (..=1, MAX_ROUNDS..) => format!("XXP{}", numbers(&group.players)),
            (first, last) => format!("260 {}{}", span(first, last), numbers(&group.players)),
        }
    });
    let accelerated = tournament.acceleration.iter().map(|given| {
        let (rounds, players) =
            (span(*given.rounds.start(), *given.rounds.end()), [*given.players.start(), *given.players.end()]);
        format!("250      {:4.1} {rounds}{}", points(given.halves.into()), numbers(&players))
    });
    apart.chain(accelerated).collect()
}

/// What TRF has no record or no room for.
fn own(trf: &Trf) -> Vec<String> {
    let (tournament, mut lines) = (&trf.tournament, Vec::new());
    let escaped = |text| utf8_percent_encode(text, ESCAPED);
    lines.extend((tournament.games_per_pairing == 2).then(|| "games 2".to_owned()));
    lines.extend((listed(trf) != trf.tie_breaks).then(|| "lot".to_owned()));
    lines.extend((tournament.seed != 0).then(|| format!("seed {}", tournament.seed)));
    lines.extend(
        DRAW_RULES[1..]
            .iter()
            .filter(|(rule, _)| *rule == tournament.draw_rule)
            .map(|(_, name)| format!("draws {name}")),
    );
    lines.extend((!tournament.withdrawn.is_empty()).then(|| format!("withdrawn{}", numbers(&tournament.withdrawn))));
    for (number, round) in (1..).zip(&tournament.rounds) {
        let column = number * tournament.games_per_pairing;
        lines.extend(round.boards.iter().filter_map(|board| Some(format!("decider {column} {}", board.decider?))));
    }
    lines.extend((ascii(&trf.name, usize::MAX) != trf.name).then(|| format!("title {}", escaped(&trf.name))));
    for (number, player) in (1..).zip(&trf.players) {
        lines.extend(
            (ascii(&player.name, NAME_WIDTH) != player.name)
                .then(|| format!("name {number} {}", escaped(&player.name))),
        );
        lines.extend(player.group.as_ref().map(|group| format!("group {number} {}", escaped(group))));
    }
    lines
}
