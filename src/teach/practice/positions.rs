//! Random games and positions, in the notation, that get harder with the level.

use crate::games::joined;
use crate::teach::dice::Dice;

pub fn heaps(dice: &mut Dice, count: u64, least: u64, most: u64) -> String {
    joined(&dice.distinct(count, least, most), " ")
}

pub fn bash(dice: &mut Dice) -> String {
    format!("bash({})", dice.between(2, 5))
}

/// A subtraction game with `count` takes that is not Bash's game in disguise.
pub fn subtraction(dice: &mut Dice, count: u64, most: u64) -> String {
    loop {
        let takes = dice.distinct(count, 1, most);
        if takes.last() != Some(&count) {
            return format!("sub({})", joined(&takes, ","));
        }
    }
}

pub fn splitting(dice: &mut Dice) -> String {
    dice.draw(&mut vec!["kayles", "grundy", "dawson", "lasker"]).to_string()
}

/// Level 0 is one heap. Then come Nim, Bash heaps, two games, three games, and a game that splits.
pub fn sum(dice: &mut Dice, level: u32) -> String {
    let terms = match level {
        0 => vec![(bash(dice), heaps(dice, 1, 7, 15))],
        1 => vec![("nim".to_string(), heaps(dice, 3, 1, 7))],
        2 => vec![(bash(dice), heaps(dice, 3, 3, 12))],
        3 => vec![(bash(dice), heaps(dice, 2, 5, 13)), ("nim".to_string(), heaps(dice, 1, 1, 6))],
        4 => vec![
            (subtraction(dice, 2, 4), heaps(dice, 1, 4, 9)),
            (format!("bash({})", dice.between(2, 3)), heaps(dice, 1, 5, 13)),
            (format!("bash({})", dice.between(4, 6)), heaps(dice, 1, 7, 14)),
        ],
        _ => vec![
            (splitting(dice), heaps(dice, 1, 4, 7)),
            (bash(dice), heaps(dice, 1, 7, 14)),
            ("nim".to_string(), heaps(dice, 1, 1, 5)),
        ],
    };
    terms.iter().map(|(game, pieces)| format!("{game}: {pieces}")).collect::<Vec<_>>().join(" + ")
}

/// Nim, often with only single stones, where the misère rule differs; or Kayles, where that rule may fail.
pub fn misere(dice: &mut Dice, nim: bool) -> String {
    let (game, count, most) = match nim {
        true => ("nim", dice.between(2, 4), if dice.one_in(3) { 1 } else { 4 }),
        false => ("kayles", dice.between(1, 2), 5),
    };
    let sizes: Vec<_> = (0..count).map(|_| dice.between(1, most)).collect();
    format!("misere {game}: {}", joined(&sizes, " "))
}

/// A graph and its vertices. Arrows lead at most four letters back, so no value is above 4.
pub fn graph(dice: &mut Dice, size: u64) -> (String, Vec<String>) {
    let name = |vertex: u64| char::from(b'a' + vertex as u8).to_string();
    let mut arrows = Vec::new();
    for from in 2..size {
        let count = dice.between(1, 3);
        arrows
            .extend(dice.distinct(count, from.saturating_sub(4), from - 1).into_iter().map(|to| (from, to)));
    }
    for to in 0..size - 1 {
        if arrows.iter().all(|arrow| arrow.1 != to) {
            arrows.push((dice.between((to + 1).max(2), (to + 3).min(size - 1)), to));
        }
    }
    let arrows: Vec<_> = arrows.iter().map(|&(from, to)| format!("{}>{}", name(from), name(to))).collect();
    (format!("graph({})", arrows.join(", ")), (0..size).map(name).collect())
}
