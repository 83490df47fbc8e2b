//! An event to and from a TRF file.

use std::collections::HashMap;

use chrono::{DateTime, Local};
use tabuleiro_club::{Club, Member, Sex};
use tabuleiro_host::is_invisible;
use tabuleiro_rules::Game;
use tabuleiro_tournament::{
    Scoring, TieBreak,
    trf::{Player, Trf},
};
use tabuleiro_words::{Language, fold};

use crate::{
    entrant::{Entrant, Kind, Person},
    event::{Event, Imported},
    fault::Fault,
    settings::Settings,
};

impl Event {
    /// It holds years of birth and sexes, so it is for the teacher alone.
    pub fn to_trf(&self, language: Language) -> Trf {
        let player = |entrant: &Entrant| Player {
            name: entrant.name(language),
            is_female: entrant.person.sex.map(|sex| sex == Sex::Female),
            rating: u16::try_from(entrant.rating).ok().filter(|&rating| rating > 0),
            birth_year: entrant.person.born_in.and_then(|year| year.try_into().ok()),
            group: entrant.person.group.clone(),
            ..Player::default()
        };
        let planned = self.entrants.iter().zip(1..).flat_map(|(entrant, number)| {
            entrant.away.range(self.rounds.len() + 1..).map(move |(&round, &bye)| (round, number, bye))
        });
        let day =
            |ms| DateTime::from_timestamp_millis(ms).map(|at| at.with_timezone(&Local).format("%Y/%m/%d").to_string());
        let slots = self.rounds.iter().flat_map(|round| &round.boards).flat_map(|board| &board.games);
        let end = slots.filter_map(|slot| slot.played).max().filter(|_| self.finished);
        let mut tournament = self.tournament();
        if self.finished {
            tournament.planned_rounds = self.rounds.len();
        }
        Trf {
            start: day(self.created).unwrap_or_default(),
            end: end.and_then(day).unwrap_or_default(),
            tie_breaks: self.settings.tie_breaks.clone(),
            planned_byes: planned.collect(),
            ..Trf::new(self.settings.name.clone(), self.entrants.iter().map(player).collect(), tournament)
        }
    }

    /// An event that goes on from where the file stops, for [`crate::Director::create`]. A player whose name is that
    /// of exactly one member is that member, and anyone else is a guest. It is unrated, since the file may have come
    /// from an event of this club. The file must have a name.
    pub fn from_trf(trf: &Trf, game: Game, club: Club<'_>, now: i64) -> Result<Event, Fault> {
        let tournament = &trf.tournament;
        let settings = Settings {
            system: tournament.system,
            rounds: tournament.planned_rounds.max(tournament.rounds.len()).max(1),
            games_per_pairing: tournament.games_per_pairing,
            draw_rule: tournament.draw_rule,
            rated: false,
            tie_breaks: if trf.tie_breaks.is_empty() {
                TieBreak::usual(tournament.system)
            } else {
                trf.tie_breaks.clone()
            },
            ..Settings::suggested(&trf.name.chars().take(100).collect::<String>(), game, tournament.players)
        };
        let mut event =
            Event { seed: tournament.seed, initial_colour: tournament.initial_colour, ..Event::new(settings, now)? };
        let Scoring { win, draw, loss, pairing_bye } = tournament.scoring;
        let acceleration =
            tournament.acceleration.iter().map(|each| (each.players.clone(), each.rounds.clone(), each.halves));
        event.imported =
            Some(Imported { scoring: [win, draw, loss, pairing_bye], acceleration: acceleration.collect() });

        let members = club.members()?;
        let mut namesakes: HashMap<_, Vec<&Member>> = HashMap::new();
        for member in members.iter().filter(|member| !member.archived) {
            namesakes.entry(words_of(&member.name)).or_default().push(member);
        }
        for (player, number) in trf.players.iter().zip(1..) {
            let member = take_member(&mut namesakes, player);
            let (kind, person) =
                member.map_or_else(|| (Kind::Guest, guest(player)), |each| (Kind::Member, each.into()));
            let away = trf.planned_byes.iter().filter(|(_, who, _)| *who == number);
            let entrant = Entrant {
                member: member.map(|member| member.id),
                rating: player.rating.unwrap_or(0).into(),
                withdrawn: tournament.withdrawn.contains(&number),
                away: away.map(|&(round, _, bye)| (round, bye)).collect(),
                ..Entrant::new(event.new_id(), kind, person)
            };
            event.entrants.push(entrant);
        }
        for apart in &tournament.apart {
            let ids = apart.players.iter().map(|&number| event.id_of(number)).collect();
            event.apart.push((ids, apart.rounds.clone()));
        }
        for paired in &tournament.rounds {
            let mut round = event.round_of(paired, now);
            round.started = Some(now);
            event.rounds.push(round);
        }
        Ok(event)
    }
}

/// In any order, so that "Silva, João" is "Joao Silva".
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<_> = fold(name).split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    words.sort_unstable();
    words
}

/// Between namesakes the group decides. A member is given out once.
fn take_member<'a>(namesakes: &mut HashMap<Vec<String>, Vec<&'a Member>>, player: &Player) -> Option<&'a Member> {
    let members = namesakes.get_mut(&words_of(&player.name))?;
    let fits = |&at: &usize| members.len() == 1 || (player.group.is_some() && members[at].group == player.group);
    let [only] = (0..members.len()).filter(fits).collect::<Vec<_>>()[..] else { return None };
    Some(members.remove(only))
}

fn guest(player: &Player) -> Person {
    let tidy = |text: &String| text.chars().filter(|&c| !is_invisible(c)).take(100).collect::<String>();
    Person {
        name: Some(tidy(&player.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("#{}", player.listed_as)),
        group: player.group.as_ref().map(tidy),
        born_in: player.birth_year.map(i32::from),
        sex: player.is_female.map(|is_female| if is_female { Sex::Female } else { Sex::Male }),
    }
}
