//! A teacher's set as one student gets it, and the marks of the answers that come back.

use super::posed::{Ask, pose_text};
use super::{Attempt, Exercise, Marking, Question, Topic, mark, sets::Subjects, slips::Slip};
use crate::base::{Cause, Result, message::*};
use crate::teach::dice::Dice;

#[apply(received)]
pub struct Homework {
    pub seed: u32,
    /// Whether each name gets its own numbers.
    pub varied: bool,
    pub tasks: Vec<Task>,
}

#[apply(received)]
pub enum Task {
    Drawn {
        topic: Topic,
        level: u32,
    },
    /// A student gets the first of the positions or, in a varied set, any one.
    Posed {
        ask: Ask,
        positions: Vec<String>,
    },
}

#[apply(received)]
pub struct HandIn {
    /// The name, in the form in which names are compared.
    pub student: String,
    pub attempts: Vec<Option<Attempt>>,
}

#[apply(sent_tagged)]
pub enum Grade {
    Right,
    Wrong { slip: Option<Slip> },
    Blank,
}

#[apply(sent)]
pub struct Solution {
    pub exercise: Exercise,
    /// `None` if the attempt does not fit the question.
    pub marking: Option<Marking>,
}

pub fn make_homework(Homework { seed, varied, tasks }: &Homework, student: &str) -> Result<Vec<Exercise>> {
    let mut dice = Dice((*seed).into());
    for byte in student.bytes().filter(|_| *varied) {
        dice = Dice(dice.next() ^ u64::from(byte));
    }
    let (mut used, mut exercises) = (Subjects::default(), Vec::new());
    for task in tasks {
        let dice = &mut Dice(dice.next());
        exercises.push(match task {
            Task::Drawn { topic, level } => used.draw_new(dice, *topic, *level)?.1,
            Task::Posed { positions, .. } if positions.is_empty() => Err(Cause::Empty)?,
            Task::Posed { ask, positions } => {
                let mut left: Vec<_> = positions.iter().collect();
                loop {
                    let position = if *varied { dice.draw(&mut left) } else { left.remove(0) };
                    let exercise = pose_text(position, *ask)?;
                    if used.add(&exercise.question) || left.is_empty() {
                        break exercise;
                    }
                }
            }
        });
    }
    Ok(exercises)
}

/// One question, with the reasons for or against an attempt. Without one, they are those for the right answer.
pub fn solve_question(
    homework: &Homework,
    student: &str,
    place: usize,
    attempt: Option<Attempt>,
) -> Result<Solution> {
    let exercise = make_homework(homework, student)?.into_iter().nth(place).ok_or(Cause::Empty)?;
    // With no move chosen, the marking lists every one that wins.
    let right =
        if let Question::Moves { .. } = exercise.question { &Attempt::default() } else { &exercise.answer };
    let mut marking = mark(&exercise, attempt.as_ref().unwrap_or(right)).ok();
    if let (Some(marking), None) = (&mut marking, attempt) {
        marking.slip = None;
    }
    Ok(Solution { exercise, marking })
}

/// One row for each hand-in. An answer that does not fit its question is wrong.
pub fn grade(homework: &Homework, hand_ins: &[HandIn]) -> Result<Vec<Vec<Grade>>> {
    let (mut exercises, mut rows) = (Vec::new(), Vec::new());
    for HandIn { student, attempts } in hand_ins {
        if homework.varied || rows.is_empty() {
            exercises = make_homework(homework, student)?;
        }
        let grade_one = |(place, exercise)| match attempts.get(place) {
            Some(Some(attempt)) => match mark(exercise, attempt) {
                Ok(marking) if marking.right => Grade::Right,
                marking => Grade::Wrong { slip: marking.ok().and_then(|marking| marking.slip) },
            },
            _ => Grade::Blank,
        };
        rows.push(exercises.iter().enumerate().map(grade_one).collect());
    }
    Ok(rows)
}
