//! Who wins, with the value or with why there is none.

use super::{Cause, Error, ErrorCode, Nimber, message::*};

/// Who wins, for the player to move. The crate's public `Outcome` is fixed, and this one may gain a draw.
#[apply(sent)]
#[derive(Copy)]
pub enum Outcome {
    Win,
    Loss,
}

impl Outcome {
    pub fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

#[apply(sent_tagged)]
#[derive(Copy)]
pub enum Evaluation {
    Valued { value: Nimber, outcome: Outcome },
    Misere { outcome: Outcome },
    OutcomeOnly { outcome: Outcome },
    Unknown { why: WhyUnknown },
}

#[apply(sent)]
#[derive(Copy)]
pub enum WhyUnknown {
    TooLarge,
    /// A typed rule overflows, divides by zero or returns.
    RuleFails,
    /// It was not tried, since the rule failed on an earlier piece.
    Unsolved,
    /// A piece with no known value stands beside others that are not lost together.
    UnknownInSum,
    /// In misère play, only a whole position is evaluated.
    PieceInMisere,
}

impl Evaluation {
    /// A piece that the player to move wins, and whose value is out of reach.
    pub const WON: Self = Self::OutcomeOnly { outcome: Outcome::Win };

    pub fn of(value: u64) -> Self {
        Nimber(value).into()
    }

    pub fn value(self) -> Option<Nimber> {
        match self {
            Self::Valued { value, .. } => Some(value),
            _ => None,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Valued { outcome, .. } | Self::Misere { outcome } | Self::OutcomeOnly { outcome } => {
                Some(outcome)
            }
            Self::Unknown { .. } => None,
        }
    }

    pub fn is_win(self) -> bool {
        self.outcome() == Some(Outcome::Win)
    }

    pub fn is_loss(self) -> bool {
        self.outcome() == Some(Outcome::Loss)
    }
}

impl From<Nimber> for Evaluation {
    fn from(value: Nimber) -> Self {
        Self::Valued { value, outcome: Outcome::win_if(value != Nimber::ZERO) }
    }
}

/// For an answer that goes on past something that cannot be solved.
impl From<Error> for Evaluation {
    fn from(error: Error) -> Self {
        let why = match error.cause() {
            Cause::OutcomeOnlyInSum { .. } => WhyUnknown::UnknownInSum,
            _ if error.code() == ErrorCode::TooLarge => WhyUnknown::TooLarge,
            _ => WhyUnknown::RuleFails,
        };
        Self::Unknown { why }
    }
}

/// Pieces in normal play, added up. Each has a value or is [`Evaluation::WON`].
#[derive(Clone, Copy, Default)]
pub struct Tally {
    known: Nimber,
    unvalued: usize,
}

impl Tally {
    pub fn with(self, piece: Evaluation) -> Self {
        match piece.value() {
            Some(value) => Self { known: self.known + value, ..self },
            None => Self { unvalued: self.unvalued + 1, ..self },
        }
    }

    pub fn without(self, piece: Evaluation) -> Self {
        if piece.value().is_some() { self.with(piece) } else { Self { unvalued: self.unvalued - 1, ..self } }
    }

    pub fn total(self) -> Evaluation {
        match self.unvalued {
            0 => self.known.into(),
            // Pieces that are lost together do not change who wins.
            1 if self.known == Nimber::ZERO => Evaluation::WON,
            _ => Evaluation::Unknown { why: WhyUnknown::UnknownInSum },
        }
    }
}
