use tabuleiro_club::{Club, Details};
use tabuleiro_host::store::Store;
use tabuleiro_rules::Game;
use tabuleiro_tournament::{Bye, Leeway, Outcome, System, trf};
use tabuleiro_words::Language;

use crate::{
    Change, Entry, Event, Kind, Place, Settings, Wish, store,
    view::{Card, EventView, Reader, Reasons},
};

const SYSTEMS: [System; 4] = [System::Swiss, System::RoundRobin, System::DoubleRoundRobin, System::KnockOut];
const READER: Reader<'_> =
    Reader { language: Language::Portuguese, is_teacher: true, member: None, key_of: &|_| String::new() };

fn club_with_event(settings: Settings, members: usize, entered: usize) -> (Store, Event) {
    let store = Store::in_memory().unwrap();
    let club = Club::new(store.db());
    let ids: Vec<_> = (0..members).map(|at| club.add(&Details::named(&format!("João Sá {at}"))).unwrap()).collect();
    let mut event = Event {
        seed: members as u64,
        initial_colour: tabuleiro_tournament::Colour::White,
        ..Event::new(settings, 0).unwrap()
    };
    event.apply(&Change::Enter { members: ids[..entered].to_vec() }, club, 0).unwrap();
    let event = store::load(&store, store::insert(&store, "key", event).unwrap()).unwrap();
    (store, event)
}

/// Whatever a teacher might tap, sensible or not. Results come most often, so that rounds do end.
fn any_change(event: &Event, dice: &mut fastrand::Rng) -> Option<Change> {
    let [entrant, other] = [(); 2].map(|()| dice.choice(&event.entrants).map_or(0, |each| each.id));
    let (number, on) = (event.rounds.len() + 1, dice.bool());
    let bye = [Bye::Zero, Bye::Half, Bye::Pairing][dice.usize(..3)];
    let outcomes = [Outcome::WhiteWins, Outcome::BlackWins, Outcome::Draw, Outcome::BothForfeit];
    let outcome = outcomes.get(dice.usize(..9) / 2).copied();
    let round = if dice.u8(..4) == 0 { dice.choice(&event.rounds) } else { event.rounds.last() };
    let board = round.and_then(|round| dice.choice(&round.boards));
    let arrange = |wish| round.map(|round| Change::Arrange { round: round.id, revision: round.revision, wish });
    Some(match dice.u8(..24) {
        0 => Change::Enter { members: vec![dice.i64(1..=10)] },
        1 => Change::Remove { entrant },
        2 => Change::Withdraw { entrant, on: dice.u8(..3) == 0 },
        3 => Change::Attend { entrants: vec![entrant], number, away: on.then_some(bye) },
        4 => Change::KeepApart { entrants: vec![entrant, other], on },
        5 => Change::Undo { round: round?.id, results: round?.results() + dice.usize(..3) },
        6 => arrange(Wish::Meet { players: [entrant, other] })?,
        7 => arrange(if on { Wish::Join { entrant } } else { Wish::SitOut { entrant, bye } })?,
        8 => Change::Move { boards: vec![board?.id], place: if on { Place::Screen } else { Place::Wood } },
        9 => Change::PlayOff { board: board?.id, games: board?.games.len() },
        10 => Change::Decide { board: board?.id, was: board?.decider, entrant: Some(board?.players[usize::from(on)]) },
        11..=14 => Change::Pair { number, leeway: Leeway::Anything, postpone: dice.u8(..3) == 0 },
        _ => {
            let game = dice.usize(..board?.games.len());
            Change::Results {
                entries: vec![Entry { board: board?.id, game, was: board?.games[game].outcome, outcome }],
            }
        }
    })
}

#[test]
fn whatever_is_tapped_the_event_stays_sound_and_a_second_tap_does_nothing() {
    let mut most_rounds = [0; 4];
    for seed in 0..24 {
        let (mut dice, game) = (fastrand::Rng::with_seed(seed as u64), Game::ALL[seed / 4 % Game::ALL.len()]);
        let settings = Settings { system: SYSTEMS[seed % 4], rounds: 5, ..Settings::suggested("Copa", game, 9) };
        let (store, mut event) = club_with_event(settings, 10, 3 + seed % 5);
        let club = Club::new(store.db());
        for step in 0..150 {
            let Some(change) = any_change(&event, &mut dice) else { continue };
            let mut after = event.clone();
            if after.apply(&change, club, step).is_err() {
                continue;
            }
            let mut twice = after.clone();
            assert!(twice.apply(&change, club, step + 1).is_err() || twice == after, "{change:?}");
            store::save(&store, &event, &after).unwrap();
            event = store::load(&store, event.id).unwrap();
            assert_eq!(event, Event { version: event.version, ..after });
            for round in &event.rounds {
                let players: std::collections::HashSet<_> = round.players().collect();
                assert_eq!(players.len(), round.players().count(), "{change:?}");
            }
            let games = event.rounds.iter().flat_map(|round| &round.boards).flat_map(|board| &board.games);
            let played =
                games.filter(|slot| slot.outcome.is_some_and(|each| Outcome::marks(Some(each))[0].is_played()));
            let rated: u32 = store.db().query_row("SELECT count(*) FROM results", [], |row| row.get(0)).unwrap();
            assert_eq!(rated as usize, played.count());
            assert_eq!(EventView::of(&event, None, &[], READER).standings.rows.len(), event.entrants.len());
            if let Some(entrant) = dice.choice(&event.entrants).filter(|_| step % 5 == 0 && !event.rounds.is_empty()) {
                assert_eq!(Card::of(&event, entrant.id, READER).unwrap().rounds.len(), event.rounds.len());
                Reasons::default().explain(&event, dice.usize(1..=event.rounds.len()), entrant.id, READER).unwrap();
            }
            most_rounds[seed % 4] = most_rounds[seed % 4].max(event.rounds.len());
        }
    }
    assert!(most_rounds.iter().all(|&rounds| rounds >= 2), "{most_rounds:?}");
}

#[test]
fn an_event_goes_on_from_its_own_trf_file() {
    for (system, &game) in SYSTEMS.into_iter().flat_map(|system| Game::ALL.iter().map(move |game| (system, game))) {
        let (store, mut event) = club_with_event(Settings { system, ..Settings::suggested("Copa", game, 9) }, 7, 7);
        let club = Club::new(store.db());
        let pair = |event: &mut Event| {
            let number = event.rounds.len() + 1;
            event.apply(&Change::Pair { number, leeway: Leeway::None, postpone: false }, club, 0).unwrap();
        };
        pair(&mut event);
        let slots = event.rounds[0].boards.iter_mut().flat_map(|board| &mut board.games);
        slots.for_each(|slot| slot.outcome = Some(Outcome::BlackWins));
        let mut file = trf::read(&trf::write(&event.to_trf(Language::English))).unwrap();
        file.players[0].name = "Somebody Else".into();
        file.players[1].name = format!("SA {}, Joao", event.entrants[1].person.name.chars().last().unwrap());
        let mut copy = Event::from_trf(&file, game, club, 0).unwrap();
        let members = |event: &Event| event.entrants[1..].iter().map(|each| each.member).collect::<Vec<_>>();
        assert_eq!((&copy.entrants[0].kind, members(&copy)), (&Kind::Guest, members(&event)));
        [&mut event, &mut copy].into_iter().for_each(pair);
        assert_eq!(copy.tournament().rounds, event.tournament().rounds, "{system:?}");
    }
}
