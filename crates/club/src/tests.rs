use tabuleiro_host::store::Store;
use tabuleiro_rules::Game;

use crate::{Club, ClubError, Details, RatedResult, Trend, now, progress, rating::DAY};

const GAME: Game = Game::Chess;

fn store_with(names: &[&str]) -> Store {
    let store = Store::in_memory().unwrap();
    names.iter().for_each(|name| assert!(Club::new(store.db()).add(&Details::named(name)).is_ok()));
    store
}

fn result(players: [i64; 2], score: u8, played: i64) -> RatedResult {
    RatedResult { game: GAME, players, winner: RatedResult::winner_of(GAME, score), played, saved_game: None }
}

fn graphs(store: &Store, members: &[i64]) -> Vec<Vec<(i64, i32)>> {
    members.iter().map(|&id| Club::new(store.db()).graph(id, GAME).unwrap()).collect()
}

#[test]
fn a_first_win_moves_both_ratings_as_glicko_2_says() {
    let store = store_with(&["Ana", "Bia"]);
    let club = Club::new(store.db());
    club.record("a", &result([1, 2], 2, 0)).unwrap();
    assert_eq!([1, 2].map(|id| club.rating(id, GAME).unwrap().value), [1662, 1338]);
    assert_eq!(club.rating(1, Game::Cruzes).unwrap().games, 0);
    assert_eq!(
        (club.tally(2, GAME), club.past_games(2, true, 9).unwrap()[0].rated.clone().unwrap().change),
        (Ok([0, 0, 1]), -162)
    );
    assert_eq!(club.record("b", &result([1, 1], 2, 0)), Err(ClubError::SameMember));
}

#[test]
fn corrections_give_the_ratings_of_a_history_that_was_right_from_the_start() {
    let mut dice = fastrand::Rng::with_seed(13);
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let (edited, straight) = (store_with(&names), store_with(&names));
    let mut truth = vec![None; 40];
    for _ in 0..200 {
        let (slot, first) = (dice.usize(..truth.len()), dice.i64(0..8));
        let players = [first + 1, (first + dice.i64(1..8)) % 8 + 1];
        truth[slot] = (dice.u8(..5) > 0).then(|| result(players, dice.u8(..3), slot as i64 * 3 * DAY));
        Club::new(edited.db()).record_all([(slot.to_string(), truth[slot].clone())]).unwrap();
    }
    Club::new(straight.db())
        .record_all(truth.into_iter().enumerate().map(|(slot, it)| (slot.to_string(), it)))
        .unwrap();
    let all = [1, 2, 3, 4, 5, 6, 7, 8];
    assert_eq!(graphs(&edited, &all), graphs(&straight, &all));
    let latest = graphs(&edited, &[3])[0].last().unwrap().1;
    assert_eq!(Club::new(edited.db()).ratings(GAME).unwrap()[&3].value, latest);
}

#[test]
fn merging_gives_the_ratings_of_one_member_and_reaches_other_tables() {
    let names = ["Ana", "Bia", "Caio", "Aninha"];
    let (split, whole) = (store_with(&names), store_with(&names));
    for (store, twin) in [(&split, 4), (&whole, 1)] {
        for (at, players) in [[1, 2], [3, twin], [2, 3], [twin, 2]].into_iter().enumerate() {
            Club::new(store.db()).record(&at.to_string(), &result(players, 2, at as i64)).unwrap();
        }
    }
    let sql = "CREATE TABLE badges (member INTEGER REFERENCES members ON DELETE CASCADE, kind, UNIQUE (member, kind));
               INSERT INTO badges VALUES (1, 'a'), (4, 'a'), (4, 'b')";
    split.db().execute_batch(sql).unwrap();
    let club = Club::new(split.db());
    let merge = |kept, gone| club.merge(&split, &club.member(kept)?, &club.member(gone)?);
    assert_eq!(merge(1, 2), Err(ClubError::NotOnePerson));
    merge(1, 4).unwrap();
    assert_eq!(graphs(&split, &[1, 2, 3]), graphs(&whole, &[1, 2, 3]));
    assert_eq!(club.member(4), Err(ClubError::NoSuchMember));
    assert_eq!(split.db().query_row("SELECT count(*) FROM badges WHERE member = 1", [], |row| row.get(0)), Ok(2));
}

#[test]
fn erasing_leaves_the_others_ratings_and_takes_the_name_out_of_other_tables() {
    let store = store_with(&["Ana Sá", "Bia"]);
    let club = Club::new(store.db());
    club.record("a", &result([1, 2], 2, 0)).unwrap();
    store
        .db()
        .execute_batch("CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('Ana Sá x Ana Sánchez')")
        .unwrap();
    let code = club.card(1).unwrap().code;
    club.erase(&store, &[club.member(1).unwrap()]).unwrap();
    assert_eq!((club.members().unwrap().len(), club.holder_of(&code)), (1, Ok(None)));
    assert_eq!((club.member(1).unwrap().name, club.rating(2, GAME).unwrap().value), ("#1".into(), 1338));
    assert_eq!(store.db().query_row("SELECT text FROM notes", [], |row| row.get(0)), Ok("#1 x Ana Sánchez".to_owned()));
}

#[test]
fn progress_tells_who_rises_and_who_is_away_but_holidays_make_nobody_absent() {
    let trends =
        |club| progress(club, GAME, 90).unwrap().into_iter().map(|row| (row.id, row.trend)).collect::<Vec<_>>();
    let store = store_with(&["Ana", "Bia", "Caio", "Davi"]);
    let club = Club::new(store.db());
    club.record("old", &result([3, 4], 1, now() - 60 * DAY)).unwrap();
    assert!(trends(club).iter().all(|&(_, trend)| trend == Trend::Steady));
    (0..3).for_each(|at| club.record(&at.to_string(), &result([2, 1], 2, now() - at * DAY)).unwrap());
    club.enter(4, true).unwrap();
    assert_eq!(trends(club), [(2, Trend::Rising), (3, Trend::Away), (4, Trend::Steady), (1, Trend::Steady)]);
}
