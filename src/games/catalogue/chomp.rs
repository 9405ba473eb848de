//! Chomp: eat a square and all above and right of it. The poisoned corner cannot be eaten.

use crate::games::prelude::*;

pub struct Chomp;

/// The lengths of the rows, from the poisoned one up.
type Bar = Vec<u64>;

fn read_bar(reader: &mut Reader) -> Result<Bar> {
    let start = reader.start();
    if reader.eat("[") {
        let rows = reader.items("]", |reader| reader.number_from(1))?;
        return match rows.is_sorted_by(|below, above| below >= above) {
            _ if rows.is_empty() => Err(Cause::ExpectedNumber.at(reader.since(start))),
            true => Ok(rows),
            false => Err(Cause::RowsGrow.at(reader.since(start))),
        };
    }
    let (rows, length) = reader.pair(1)?;
    reader.imply(rows, start)?;
    Ok(vec![length; rows as usize])
}

/// A bar with nothing but its two edges is two Nim heaps: the squares beside and above the corner.
fn arms(bar: &Bar) -> Option<(u64, u64)> {
    (bar.get(1) <= Some(&1)).then(|| (bar[0] - 1, bar.len() as u64 - 1))
}

impl Game for Chomp {
    type Piece = Bar;

    fn read(&self, reader: &mut Reader) -> Result<Vec<Bar>> {
        reader.pieces(read_bar)
    }

    fn write(&self, bar: &Bar) -> String {
        match bar.last() == bar.first() {
            true => pair_text(&(bar.len() as u64, bar[0])),
            false => format!("[{}]", joined(bar, ",")),
        }
    }

    fn view(&self, bar: &Bar) -> View {
        View::Bar { rows: View::clipped(bar.iter().copied()) }
    }

    fn moves(&self, bar: &Bar) -> impl Iterator<Item = Action> {
        (1..)
            .zip(bar)
            .flat_map(|(row, &length)| (1..=length).map(move |column| Action::Bite { row, column }))
            .skip(1)
    }

    fn apply(&self, bar: &Bar, action: &Action) -> Option<Parts<Bar>> {
        let &Action::Bite { row: row @ 1.., column: column @ 1.. } = action else { return None };
        let length = *bar.get(usize::try_from(row - 1).ok()?)?;
        let bitten =
            (1..).zip(bar).map(|(at, &length)| if at < row { length } else { length.min(column - 1) });
        (column <= length && (row, column) != (1, 1))
            .then(|| smallvec![bitten.take_while(|&length| length > 0).collect()])
    }

    fn known(&self, bar: &Bar) -> Option<Evaluation> {
        arms(bar).map(|(beside, above)| Evaluation::of(beside ^ above))
    }

    fn moves_to<'a>(&'a self, bar: &'a Bar, Nimber(target): Nimber) -> Option<Found<'a>> {
        let (beside, above) = arms(bar)?;
        let along = (above ^ target < beside).then(|| Action::Bite { row: 1, column: (above ^ target) + 2 });
        let up = (beside ^ target < above).then(|| Action::Bite { row: (beside ^ target) + 2, column: 1 });
        Found::all(along.into_iter().chain(up))
    }
}
