//! Homework: the questions that a name gets, what is refused, and the marks.

use super::practice::shown;
use super::*;
use crate::base::Cause;
use crate::teach::explain::summary::describe_catalogue;
use crate::teach::practice::{
    Ask, Attempt, Grade, HandIn, Homework, Slip, Task, Topic, deal_questions, grade, make_homework,
};

fn posed(ask: Ask, positions: &[&str]) -> Task {
    Task::Posed { ask, positions: positions.iter().map(ToString::to_string).collect() }
}

fn alone(task: Task) -> Homework {
    Homework { seed: 1, varied: false, tasks: vec![task] }
}

fn mixed(varied: bool) -> Homework {
    let tasks = vec![
        Task::Drawn { topic: Topic::Sum, level: 2 },
        Task::Drawn { topic: Topic::Move, level: 5 },
        posed(Ask::Outcome, &["nim: 1 2 3", "nim: 1 2 4", "nim: 2 2"]),
        posed(Ask::Table, &["kayles: 6"]),
    ];
    Homework { seed: 2026, varied, tasks }
}

fn questions(homework: &Homework, student: &str) -> Vec<String> {
    make_homework(homework, student).unwrap().into_iter().map(|exercise| shown(exercise.question)).collect()
}

/// Codes in students' hands are marked against these. If this fails, change the code and not the lists.
#[test]
fn a_name_keeps_its_questions() {
    assert_eq!(questions(&mixed(false), "ada"), questions(&mixed(false), "李华"));
    assert_eq!(
        questions(&mixed(false), "ada"),
        ["bash(4): 4 6 11", "kayles: 9 + sub(2,4,5): 9 + nim: 4", "nim: 1 2 3", "kayles below 1"]
    );
    assert_eq!(
        questions(&mixed(true), "李华"),
        ["bash(5): 3 8 10", "lasker: 9 + sub(3,4,5): 9 + nim: 6", "nim: 1 2 3", "kayles below 1"]
    );
}

#[test]
fn answers_are_marked_against_the_questions_of_their_name() {
    let homework = mixed(true);
    let hand_in = |student: &str, solver: &str| HandIn {
        student: student.into(),
        attempts: make_homework(&homework, solver)
            .unwrap()
            .into_iter()
            .map(|made| Some(made.answer))
            .collect(),
    };
    let unfit = HandIn { student: "cy".into(), attempts: vec![Some(Attempt::default()), None] };
    let rows =
        grade(&homework, &[hand_in("ada", "ada"), hand_in("bo", "bo"), hand_in("bo", "ada"), unfit]).unwrap();
    assert_eq!(rows[..2], vec![vec![Grade::Right; 4]; 2]);
    assert_ne!(rows[2], rows[1]);
    assert_eq!(rows[3], [Grade::Wrong { slip: None }, Grade::Blank, Grade::Blank, Grade::Blank]);
}

#[test]
fn a_match_counts_only_if_it_would_have_beaten_the_computer() {
    let wrong = || Grade::Wrong { slip: None };
    for (position, starts, moves, expected) in [
        ("nim: 1 2", 1, "1.1 0.1 1.1", Grade::Right),
        ("nim: 1 2", 1, "1.1 0.1", wrong()),
        ("nim: 1 2", 1, "1.2 0.1", wrong()),
        // The student errs, and the record has the computer err too.
        ("nim: 1 2", 1, "0.1 1.1 1.1", wrong()),
        ("nim: 1 1", 0, "0.1 1.1", Grade::Right),
        ("nim: 1 1", 1, "0.1 1.1", wrong()),
        ("misere nim: 2", 1, "0.1 0.1", Grade::Right),
        ("misere nim: 2", 1, "0.2", wrong()),
        ("bash(2): 7 + nim: 5", 1, "0.2", Grade::Wrong { slip: Some(Slip::XoredHeaps) }),
    ] {
        let attempt = Attempt { numbers: vec![starts], moves: moves.split(' ').map(Into::into).collect() };
        let hand_in = HandIn { student: String::new(), attempts: vec![Some(attempt)] };
        let rows = grade(&alone(posed(Ask::Choose, &[position])), &[hand_in]).unwrap();
        assert_eq!(rows, [[expected]], "{position}: {moves}");
    }
}

#[test]
fn a_question_without_an_answer_is_refused() {
    for (ask, position, cause) in [
        (Ask::Value, "misere nim: 1 2", Cause::QuestionLacksValue),
        (Ask::Move, "nim: 2 2", Cause::QuestionLacksWin),
        (Ask::Beat, "misere nim: 0", Cause::QuestionLacksWin),
        (Ask::Table, "nim: 2 3", Cause::QuestionLacksHeap),
        (Ask::Table, "graph(1>0): 1", Cause::QuestionLacksHeap),
        (Ask::Outcome, "nim: 10^9", Cause::QuestionTooLarge),
        (Ask::Outcome, "moore(3): (9,9,9,9)", Cause::QuestionTooLarge),
    ] {
        assert_eq!(
            *make_homework(&alone(posed(ask, &[position])), "").unwrap_err().cause(),
            cause,
            "{position}"
        );
    }
}

#[test]
fn every_game_of_the_catalogue_can_be_set() {
    for setting in describe_catalogue().unwrap() {
        let game = &setting.terms[0].game;
        let deal =
            |ask| Solver::run(u64::MAX, async |solver| deal_questions(solver, game, ask, 5).await).unwrap();
        assert!(
            deal(Ask::Move).iter().all(|text| !parse(text).winning_moves().unwrap().positions.is_empty()),
            "{game}"
        );
        let outcomes: Vec<_> = deal(Ask::Outcome).iter().map(|text| parse(text).outcome().unwrap()).collect();
        assert!(
            outcomes.contains(&crate::Outcome::Win) && outcomes.contains(&crate::Outcome::Loss),
            "{game}"
        );
    }
}
