use super::*;
use crate::Outcome;
use crate::teach::play::opponent::{Strength, choose_move};
use crate::teach::play::record::Record;
use fastrand::Rng;

fn reply(position: &Position, strength: Strength, seed: u64) -> Option<Position> {
    solve(async |solver| {
        let legal = choose_move(&position.solve(solver).await?, strength, &mut Rng::with_seed(seed)).await?;
        Ok(legal.map(|legal| position.after(legal.piece, &legal.parts)))
    })
}

/// Fails unless the computer, to move, wins against every line of play.
fn assert_wins(position: &Position, tried: &mut HashSet<String>) {
    if !tried.insert(position.to_string()) {
        return;
    }
    let Some(next) = reply(position, Strength::Perfect, tried.len() as u64) else {
        return assert!(position.misere, "the computer has no move in {position}");
    };
    assert!(successors(position).contains(&next));
    let answers = successors(&next);
    assert!(!(position.misere && answers.is_empty()), "the computer moved last in {position}");
    answers.iter().for_each(|answer| assert_wins(answer, tried));
}

#[test]
fn the_perfect_computer_wins_every_small_won_position_against_every_reply() {
    let mut tried = HashSet::new();
    for game in ["nim", "bash(2)", "bash(3)", "sub(1,3,4)", "kayles", "misere nim", "misere bash(2)"] {
        for heaps in 0..7 * 7 * 4 {
            let position = parse(&format!("{game}: {} {} {}", heaps % 7, heaps / 7 % 7, heaps / 49));
            if position.outcome().unwrap() == Outcome::Win {
                assert_wins(&position, &mut tried);
            }
        }
    }
    assert!(tried.len() > 1000);
}

fn replies(text: &str, strength: Strength) -> HashMap<String, u32> {
    let mut counts = HashMap::new();
    for seed in 0..60 {
        *counts.entry(reply(&text.parse().unwrap(), strength, seed).unwrap().to_string()).or_default() += 1;
    }
    counts
}

#[test]
fn a_lost_computer_varies_its_play_and_avoids_easy_answers() {
    assert_eq!(replies("bash(3): 12", Strength::Perfect).len(), 3);
    let counts = replies("nim: 2 5 7", Strength::Perfect);
    assert!(counts.len() > 1);
    for text in counts.keys() {
        let answers = parse(text).winning_moves().unwrap().positions;
        let [answer] = &answers[..] else { panic!("{text} has several answers") };
        assert!(
            answer.pieces.iter().all(|(_, heap)| heap.number() != Some(0)),
            "{text} is answered by a mirror"
        );
    }
    assert!(replies("nim: 1e18 1e18", Strength::Perfect).len() > 1);
}

#[test]
fn the_careless_computer_sometimes_misses_the_win() {
    let winning = replies("nim: 3 4 5", Strength::Careless)["nim: 1 4 5"];
    assert!((15..50).contains(&winning), "{winning}");
}

#[test]
fn the_review_names_the_move_that_threw_the_win_away() {
    let codes = [2, 1, 2, 1, 3, 1].map(|take| format!("0.{take}"));
    let blunder = solve(async |solver| {
        Record::replay(solver, "bash(3): 10".parse()?, &codes).await?.find_blunder(solver).await
    });
    let blunder = blunder.unwrap();
    assert_eq!((blunder.index, blunder.better.leads_to.as_deref()), (2, Some("bash(3): 4")));
}
