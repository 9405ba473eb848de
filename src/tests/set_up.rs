use super::solve;
use crate::games::catalogue::CATALOGUE;
use crate::solve::Position;
use crate::teach::play::{deal::find_winning_start, sizes::list_sizes};

#[test]
fn every_game_has_counters_and_each_changes_its_own_number() {
    for example in CATALOGUE.iter().flat_map(|entry| entry.examples) {
        let term: Position = example.parse().unwrap();
        let sizes = list_sizes(&term).unwrap();
        assert!(sizes.iter().any(|size| size.more.is_some()), "{example}");
        for (place, size) in sizes.iter().enumerate() {
            for (pieces, value) in [(&size.less, size.value - 1), (&size.more, size.value + 1)] {
                let Some(pieces) = pieces else { continue };
                let changed: Position = format!("{}: {pieces}", term.games[0].name()).parse().unwrap();
                assert_eq!(list_sizes(&changed).unwrap()[place].value, value, "{changed}");
            }
        }
    }
}

#[test]
fn a_counter_stops_where_the_game_would_refuse() {
    let more = |text: &str| list_sizes(&text.parse().unwrap()).unwrap().swap_remove(1).more;
    assert_eq!([more("silver: 2 3"), more("nim: 10^18"), more("nim: 4 5")], [None, None, Some("5 5".into())]);
}

#[test]
fn a_lost_start_gives_way_to_the_next_that_is_won() {
    let start =
        |text: &str| solve(async |solver| find_winning_start(solver, text.parse()?).await).to_string();
    assert_eq!(start("sub(2,3): 5"), "sub(2,3): 7");
    assert_eq!(start("sub(2,3): 4"), "sub(2,3): 4");
    assert_eq!(start("wythoff: (1,2)"), "wythoff: (3,0)");
    assert_eq!(start("sub(100): 5"), "sub(100): 5");
}
