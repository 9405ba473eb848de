//! The questions that the page can ask, each listed once with its arguments and its answer.

use super::answers::{Analysis, Numbers, Periodicity, analyze, to_page};
use super::failure::Failure;
use crate::base::{Cause, Nimber, Reader, Result, limits};
use crate::contest::check::{Checked, Claim};
use crate::contest::codegen::{Language, Program, Purpose};
use crate::contest::export::{ExportForm, TextChunk};
use crate::contest::judge::{BashTask, CaseForm, Judged};
use crate::contest::views::{Block, Frame, Zeros};
use crate::contest::{
    check, codegen, compare, compare::Comparison, edges, edges::Reading, export, findings,
    findings::Findings, judge, queries, views,
};
use crate::games::Working;
use crate::rules::Rule;
use crate::solve::{Pieces, Position, Solver};
use crate::teach::explain::summary::{Setting, Sum};
use crate::teach::explain::{
    calculator, calculator::SetMex, chart, chart::Chart, prediction, prediction::Marked, summary, trace,
    trace::Trace,
};
use crate::teach::play::moves::{Change, Hint, Turn, Wins};
use crate::teach::play::record::{Moves, Record};
use crate::teach::play::{board, board::Board, deal, moves, opponent, opponent::Strength};
use crate::teach::practice::{Attempt, Exercise, Marking, Ticket, Topic};
use crate::teach::proofs::{bracketed::ProofSetUp, proof_match::ProofMatch};
use crate::teach::{explain, practice, proofs};
use fastrand::Rng;
use serde::{Deserialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

/// Arguments are read one by one, which takes far less code than a derived reader for every call.
#[derive(Deserialize)]
pub struct Call {
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    args: JsValue,
}

impl Call {
    /// The page's types leave one way for this to fail: a number from a link that is too large for its type.
    fn argument<T: DeserializeOwned>(&self, name: &str) -> Result<T, Failure> {
        let given = js_sys::Reflect::get(&self.args, &name.into()).unwrap_or_default();
        serde_wasm_bindgen::from_value(given).map_err(|_| (Cause::NumberTooLarge.into(), "").into())
    }
}

/// Each line is `name(arguments) -> answer, about text => body`, where `text` is the argument that
/// an error's span points into.
macro_rules! calls {
    ($solver:ident; $($name:ident($($argument:ident: $type:ty),*) -> $answer:ty, about $text:expr => $body:expr;)*) => {
        impl Call {
            pub async fn answer(self, $solver: &Solver) -> Result<JsValue, Failure> {
                match self.name.as_str() {
                    $(stringify!($name) => {
                        $(let $argument: $type = self.argument(stringify!($argument))?;)*
                        let answer: Result<$answer> = Box::pin(async { Ok($body) }).await;
                        answer.map(|answer| to_page(&answer)).map_err(|error| (error, &$text[..]).into())
                    })*
                    name => unreachable!("the page's types have no call named {name}"),
                }
            }

            #[cfg(feature = "_typescript")]
            pub fn declare(types: &mut super::typescript::Types) {
                $(
                    let arguments = [$((stringify!($argument), types.name::<$type>())),*];
                    let answer = types.name::<$answer>();
                    types.call(stringify!($name), &arguments, &answer);
                )*
            }
        }
    };
}

calls! { solver;
    analyze(text: String) -> Analysis, about text => analyze(solver, &text.parse()?).await?;
    values(game: String, last: u64) -> Numbers, about game =>
        Numbers(queries::copy_table(&queries::solver_for(solver, &game)?, 0, last).await?);
    period(game: String, last: u64) -> Option<Periodicity>, about game =>
        queries::find_periodicity(&queries::solver_for(solver, &game)?, last).await?.map(Periodicity::from);
    judge(game: String, input: String) -> Judged, about input =>
        judge::judge(solver, &Position::read(&game, Pieces::Optional)?, &input).await?;

    number(text: String) -> u64, about text => Reader::lone_number(&text)?;
    numbers(text: String) -> Vec<u64>, about text => {
        let mut reader = Reader::new(&text)?;
        let numbers = reader.numbers()?;
        reader.end().map(|()| numbers)?
    };
    vertex(text: String) -> String, about text => {
        let mut reader = Reader::new(&text)?;
        let name = reader.vertex()?;
        reader.end().map(|()| name.into())?
    };
    clauses(text: String) -> Option<String>, about text => Rule::read_clauses(&text)?.power;
    describe(text: String) -> Setting, about text => summary::describe(&Position::read(&text, Pieces::Optional)?);
    catalogue() -> Vec<Setting>, about "" => summary::describe_catalogue()?;
    random(text: String, seed: u32) -> String, about text => deal::deal_random(solver, &text, seed.into()).await?.to_string();

    board(moves: Moves, page: u32) -> Board, about moves.start =>
        board::board(solver, Record::replay(solver, &moves).await?, page).await?;
    preview(position: String, turn: Turn) -> Change, about position => {
        let position: Position = position.parse()?;
        let solved = position.solve(solver).await?;
        moves::change(&solved, &moves::legal_play(&solved, &turn).await?).await?
    };
    reply(position: String, strength: Strength, seed: u32) -> Option<Change>, about position => {
        let position: Position = position.parse()?;
        let solved = position.solve(solver).await?;
        match opponent::choose(&solved, strength, &mut Rng::with_seed(seed.into())).await? {
            Some(play) => Some(moves::change(&solved, &play).await?),
            None => None,
        }
    };
    wins(position: String) -> Wins, about position =>
        moves::wins(&position.parse::<Position>()?.solve(solver).await?).await?;
    hint(position: String) -> Hint, about position =>
        moves::hint(&position.parse::<Position>()?.solve(solver).await?).await?;
    proof(setup: ProofSetUp, turns: Vec<Turn>) -> ProofMatch, about "" =>
        proofs::proof_match::replay_proof(solver, &setup, &turns).await?;

    tabulate(game: String, last: u64) -> (), about game => queries::solver_for(solver, &game)?.tabulate(last).await?;
    findings(game: String, last: u64) -> Findings, about game =>
        findings::find_patterns(&queries::solver_for(solver, &game)?, last).await?;
    block(game: String, last: u64, frame: Frame, repeat: Option<(u32, u32, u32)>) -> Block, about game =>
        views::block(&queries::solver_for(solver, &game)?, last, &frame, repeat).await?;
    plot(game: String, first: u64, last: u64, size: (u32, u32)) -> (u32, Numbers), about game => {
        let (top, dots) = views::plot(&queries::solver_for(solver, &game)?, first..last + 1, size).await?;
        (top, Numbers(dots))
    };
    zeros(game: String, last: u64, skip: u32, count: u32) -> Zeros, about game =>
        views::list_zeros(&queries::solver_for(solver, &game)?, last, skip, count).await?;
    heat(game: String, side: u32) -> Numbers, about game => {
        let values = trace::grid(&queries::solver_for(solver, &game)?, side.min(limits::GRID_SIDE)).await?;
        Numbers(values.iter().map(|value| value.map_or(u32::MAX, |value| value.get() as u32)).collect())
    };
    check(game: String, last: u64, formula: String, claim: Claim) -> Checked, about formula =>
        Checked { checked: last, miss: check::find_first_miss(&queries::solver_for(solver, &game)?, last, &formula, claim).await? };
    tabulatedPiece(game: String, heap: u64) -> String, about game =>
        queries::solver_for(solver, &game)?.game.tabulated_piece(heap);

    sum(position: String) -> Sum, about position => summary::add_values(solver, &position.parse()?).await?;
    cells(game: String, first: u64, count: u32) -> Vec<Option<Nimber>>, about game =>
        trace::cells(&queries::solver_for(solver, &game)?, first, count).await?;
    grid(game: String, side: u32) -> Vec<Option<Nimber>>, about game =>
        trace::grid(&queries::solver_for(solver, &game)?, side).await?;
    options(game: String, piece: String) -> Vec<Vec<String>>, about game => {
        let (game_solver, piece) = explain::find(solver, &game, &piece)?;
        trace::list_first_options(&game_solver, &piece).await?
    };
    chart(text: String, whole: bool, most: u32) -> Chart, about text => match whole {
        true => chart::unfold_position(solver, &deal::read_or_deal(solver, &text).await?, most as usize).await?,
        false => chart::unfold_pieces(solver, &Position::read(&text, Pieces::Optional)?, most as usize).await?,
    };
    edges(text: String) -> Vec<Reading>, about text => edges::read(&text)?;
    traces(game: String, pieces: Vec<String>) -> Vec<Trace>, about game => {
        let mut traces = Vec::new();
        for piece in &pieces {
            let (game_solver, piece) = explain::find(solver, &game, piece)?;
            traces.push(trace::trace(&game_solver, &piece).await?);
        }
        traces
    };
    working(game: String, piece: String) -> Option<Working>, about game => {
        let (game_solver, piece) = explain::find(solver, &game, &piece)?;
        game_solver.game.working(&piece)
    };
    mark(game: String, piece: String, guess: String) -> Marked, about guess => {
        let (game_solver, piece) = explain::find(solver, &game, &piece)?;
        prediction::mark(&game_solver, &piece, &guess).await?
    };
    mex(text: String) -> SetMex, about text => calculator::mex_of_text(&text)?;

    exerciseSet(topics: Vec<Topic>, count: u32, level: u32, seed: u32) -> Vec<Ticket>, about "" =>
        practice::make_set(&topics, count, level, seed);
    exercise(ticket: Ticket) -> Exercise, about "" => practice::make_exercise(ticket)?;
    markExercise(ticket: Ticket, attempt: Attempt) -> Marking, about "" =>
        practice::mark(&practice::make_exercise(ticket)?, &attempt)?;

    write_program(game: String, last: u64, language: Language, purpose: Purpose) -> Program, about game =>
        codegen::write_program(solver, &game, last, language, purpose).await?;
    exported(game: String, form: ExportForm, first: u64, last: u64) -> TextChunk, about game =>
        export::export_chunk(&queries::solver_for(solver, &game)?, form, first, last).await?;
    caseForm(game: String) -> CaseForm, about game => CaseForm::of(Position::read(&game, Pieces::Optional)?.only_game()?);
    bash(input: String) -> BashTask, about input => judge::read_bash_input(&input)?;
    compare(game: String, input: String, reading: u32) -> Comparison, about input =>
        compare::compare(&queries::solver_for(solver, &game)?, &input, reading).await?;
}
